"""The reveal, and all that follows from it."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from engines.core.cards import Pile
from engines.core.decision import Outcome, results_for
from engines.games.virtue_walker.content.encounter import WORLD, Kind
from engines.games.virtue_walker.rules import events, foe_abilities
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.dealing import deal_hand, refill_world
from engines.games.virtue_walker.rules.events import Ending, Event, Healing, Shown
from engines.games.virtue_walker.rules.holdings import has_dead_hand
from engines.games.virtue_walker.rules.legality import can_regain
from engines.games.virtue_walker.rules.moves import Aim, Side
from engines.games.virtue_walker.rules.offerings import evaluate_offering
from engines.games.virtue_walker.rules.state import (
    DISCARDS,
    State,
    borrowed_by,
    hand_of,
    offered_by,
)
from engines.party.foes import FoeAbility

MOST_ROUNDS = 100

Values: TypeAlias = dict[str, int | None]


def beats(value: int | None, other: int | None) -> bool:
    """Any offering beats none, and none beats nothing."""
    return value is not None and (other is None or value > other)


def meets(value: int | None, needed: int | None) -> bool:
    """A heroic action and a heal succeed on a tie."""
    return value is not None and (needed is None or value >= needed)


def reveal(state: State, log: list[Event]) -> None:
    shown = tuple(_turn_up(state, each) for each in state.board.offerers)
    settle(state, shown, partial(has_dead_hand, state), log)


def settle(
    state: State, shown: tuple[Shown, ...], is_spent: Callable[[Combatant], bool], log: list[Event]
) -> None:
    """`is_spent` says whether what is left of a hand can form no offering."""
    board = state.board
    offerers = board.offerers
    fates = [each.fate for each in board.combatants]
    log.append(events.Revealed(shown, tuple(e.engagement for e in offerers if e.engagement)))
    values = {each.who: each.value for each in shown}

    if board.setting.kind is Kind.HEROIC:
        has_succeeded = _attempt(board, values, log)
    else:
        for each in offerers:
            if needed := each.difficulty:
                value = values[each.id]
                log.append(events.Attempted(each.id, value, needed, meets(value, needed)))
        first = len(log)
        _heal(board, values, log)
        _injure(board, values, log)
        if board.setting.has_foe_abilities:
            foe_abilities.follow_round(board, log[first:], log)
        if not state.cards[hand_of(WORLD)]:
            refill_world(state, log)
    for each in offerers:
        if each.id != WORLD and (values[each.id] is None or is_spent(each)):
            _exhaust(state, each, log)
    for each, fate in zip(board.combatants, fates, strict=True):
        if each.fate is not fate:
            log.append(events.FateChanged(each.id, each.fate))
    if board.setting.has_foe_abilities:
        foe_abilities.flee(board, log)

    _clear_round(board)
    if board.setting.kind is Kind.HEROIC:
        end_scene(state, Side.PARTY if has_succeeded else Side.DEALER, Ending.HEROIC_ACTION, log)
    else:
        _end_round(state, log)


def end_scene(state: State, winner: Side | None, ending: Ending, log: list[Event]) -> None:
    board, cards = state.board, state.cards
    state.sealed = {}
    for each in board.combatants:
        # Offerings are still on the table only when a ruling cuts a round short.
        cards.conceal(cards[offered_by(each.id)], offered_by(each.id), hand_of(each.id))
        cards.conceal(cards[borrowed_by(each.id)], borrowed_by(each.id), hand_of(WORLD))
        if each.is_npc:
            cards.move_all(hand_of(each.id), DISCARDS)
        each.engagement, each.held_by, each.is_poisoned = None, "", False
    _clear_round(board)
    refill_world(state, log)
    fates = {each.id: each.fate.value for each in board.combatants if each.id != WORLD}
    board.outcome = Outcome(results_for(winner, len(Side)), ending.value, fates)
    log.append(events.Ended(winner, ending))


def _turn_up(state: State, combatant: Combatant) -> Shown:
    offered, borrowed = offered_by(combatant.id), borrowed_by(combatant.id)
    cards = state.cards
    if cards[borrowed]:
        cards.move_all(borrowed, offered)
    shown = cards.face_up(offered)
    cards.move_all(offered, DISCARDS)
    return show(combatant, shown)


def show(combatant: Combatant, cards: Pile) -> Shown:
    """It spends any bonus that a ruling gave."""
    bonus, combatant.bonus = combatant.bonus, 0
    if evaluation := evaluate_offering(cards.faces, combatant.archetype, len(combatant.claims)):
        traits = combatant.trait_names(combatant.claims)
        return Shown(combatant.id, cards, traits, evaluation.form, evaluation.value + bonus, bonus)
    return Shown(combatant.id, cards, (), None, None)


def _attempt(board: Board, values: Values, log: list[Event]) -> bool:
    hero = board.setting.hero or ""
    against = values.get(WORLD, board.setting.difficulty)
    has_succeeded = meets(values[hero], against)
    log.append(events.Attempted(hero, values[hero], against, has_succeeded))
    return has_succeeded


def _heal(board: Board, values: Values, log: list[Event]) -> None:
    burdens = {each.id: board.burden_of(each) for each in board.combatants}
    for healer in board.combatants:
        if not (heal := healer.engagement) or not heal.is_heal:
            continue
        patient, value = board[heal.target], values[healer.id]
        held = board.injury_of(patient) if heal.aim is Aim.HEAL_INJURY else patient.exhaustion
        if not meets(value, burdens[patient.id]):
            result = Healing.TOO_LOW
        elif not held or not can_regain(board, patient):
            result = Healing.NOTHING_LEFT
        else:
            result = Healing.DONE
            patient.regained += 1
            if heal.aim is Aim.HEAL_INJURY:
                board.add_injury(patient, -1)
            else:
                patient.exhaustion -= 1
        log.append(
            events.Healed(healer.id, patient.id, heal.aim, value, burdens[patient.id], result)
        )


def _injure(board: Board, values: Values, log: list[Event]) -> None:
    links, spills = board.links(), foe_abilities.spills(board)
    for first, second in links:
        is_upset = beats(values.get(second.id), values.get(first.id))
        winner, loser = (second, first) if is_upset else (first, second)
        high, low = values.get(winner.id), values.get(loser.id)
        if high is None or not beats(high, low) or not board.can_injure(winner):
            log.append(events.Held(winner.id, high, loser.id, low))
            continue
        log.append(_injury(board, loser, low, winner, high))
        if foe_abilities.earns_second_attack(winner, loser, high, low) and loser.is_able:
            log.append(_injury(board, loser, low, winner, high, FoeAbility.SECOND_ATTACK))
    for foe, hero in spills:
        high, low = values[foe.id], values.get(hero.id)
        if high is not None and beats(high, low):
            log.append(_injury(board, hero, low, foe, high, FoeAbility.AREA_ATTACK))


def _injury(
    board: Board,
    loser: Combatant,
    low: int | None,
    winner: Combatant,
    high: int,
    ability: FoeAbility | None = None,
) -> events.Injured:
    """Deal one injury."""
    board.add_injury(loser, 1)
    exhausts = board.injury_of(loser) > loser.limit
    loser.exhaustion += exhausts
    return events.Injured(loser.id, low, winner.id, high, board.injury_of(loser), exhausts, ability)


def _exhaust(state: State, combatant: Combatant, log: list[Event]) -> None:
    combatant.exhaustion += 1
    dead_cards = len(state.cards[hand_of(combatant.id)])
    log.append(events.Exhausted(combatant.id, combatant.exhaustion, dead_cards))
    deal_hand(state, combatant, log)


def _clear_round(board: Board) -> None:
    board.passes, board.revisers, board.is_pass_quiet = 0, (), False
    for each in board.combatants:
        each.has_engaged = each.has_placed = each.is_sealed = False
        each.claims, each.struck, each.last_change, each.difficulty = (), (), None, 0
        if not each.is_able:
            each.engagement = None


def end_if_decided(state: State, log: list[Event]) -> bool:
    standing = [*{each.side for each in state.board.combatants if each.is_able}]
    if not standing:
        end_scene(state, None, Ending.BOTH_OUT, log)
    elif len(standing) == 1:
        end_scene(state, standing[0], Ending.LAST_STANDING, log)
    return len(standing) < len(Side)


def _end_round(state: State, log: list[Event]) -> None:
    if end_if_decided(state, log):
        return
    if state.board.setting.options.round_limit and state.board.round >= MOST_ROUNDS:
        end_scene(state, None, Ending.ROUND_LIMIT, log)
    else:
        state.board.round += 1
