"""Drawing and discarding; taking Wounds, healing them, and falling."""

from collections.abc import Sequence

from engines.core.cards import Pile
from engines.games.wildcard.content.vocabulary import FULL_HAND, WOUND
from engines.games.wildcard.rules import events
from engines.games.wildcard.rules.arithmetic import crowded_out, is_full_of_wounds
from engines.games.wildcard.rules.board import Combatant, Fate
from engines.games.wildcard.rules.events import Cause, Log
from engines.games.wildcard.rules.state import DISCARDS, DRAW, HAND, PAIN, SUPPLY, State
from engines.party import foe_events
from engines.party.foes import FoeAbility


def deal_in(state: State, creature: Combatant, log: Log) -> None:
    pile = DRAW + creature.id
    state.cards.create(pile, creature.deck.faces + (WOUND,) * creature.wounds)
    state.cards.shuffle(pile, state.chance)
    draw_up(state, creature, log)


def discard(state: State, who: str, faces: Sequence[str], source: str = HAND) -> Pile:
    """Returns the cards, as everyone now sees them."""
    return state.cards.move_by_face(faces, source + who, DISCARDS + who)


def draw_up(state: State, creature: Combatant, log: Log) -> None:
    """One whose hand is already full of Wounds falls without drawing."""
    cards, who = state.cards, creature.id
    hand, pain, pile = HAND + who, PAIN + who, DRAW + who
    wanted, wounds = FULL_HAND - len(cards[hand]) - len(cards[pain]), 0
    if wanted > 0 and creature.is_standing:
        for _ in range(wanted):
            if not cards[pile]:
                cards.move_all(DISCARDS + who, pile)
                cards.shuffle(pile, state.chance)
                log.append(events.Reshuffled(who))
            if cards.faces[cards[pile][-1]] == WOUND:
                cards.draw(1, pile, pain)
                wounds += 1
            else:
                cards.draw(1, pile, hand)
        log.append(events.Drew(who, wanted, wounds))
    check_fall(state, creature, log)


def wound(state: State, creature: Combatant, count: int, stopped: int, log: Log) -> None:
    who, spare = creature.id, creature.spare
    state.cards.create(PAIN + who, (WOUND,) * count)
    creature.wounds += count
    log.append(events.Wounded(who, count, stopped))
    if spare is not None and creature.is_standing and state.board.setting.has_real_hands:
        hand = state.hand(who)
        if lost := crowded_out(len(hand), count, spare):
            log.append(events.CrowdedOut(who, discard(state, who, state.chance.sample(hand, lost))))
    check_fall(state, creature, log)


def heal(state: State, creature: Combatant, count: int, log: Log) -> None:
    """From the hand first, then the discards, then the draw pile."""
    cards, healed = state.cards, 0
    for zone in (PAIN + creature.id, DISCARDS + creature.id, DRAW + creature.id):
        found = [card for card in cards[zone] if cards.faces[card] == WOUND][: count - healed]
        cards.move(found, zone, SUPPLY)
        healed += len(found)
    creature.wounds -= healed
    log.append(events.Healed(creature.id, healed))


def check_fall(state: State, creature: Combatant, log: Log) -> None:
    if not creature.wounds or not creature.is_standing:
        return
    if is_full_of_wounds(len(state.cards[HAND + creature.id]), state.pain(creature.id)):
        cause = Cause.FULL_HAND
    elif creature.limit is not None and creature.wounds >= creature.limit:
        cause = Cause.LIMIT
    else:
        return
    creature.guard = 0
    if cause is Cause.LIMIT and FoeAbility.FLEES_HURT in creature.abilities:
        creature.fate = Fate.FLED
        log.append(foe_events.Routed(creature.id, FoeAbility.FLEES_HURT))
    else:
        creature.fate = Fate.FALLEN
        log.append(events.Fell(creature.id, cause))
