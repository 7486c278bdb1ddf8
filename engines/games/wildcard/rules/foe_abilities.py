"""What our foe abilities do. All but fleeing when hurt follow an action, before its draw."""

from engines.games.wildcard.content.vocabulary import WOUND, Kind, Side
from engines.games.wildcard.rules import effects, events, hands
from engines.games.wildcard.rules.board import Board, Combatant, Fate
from engines.games.wildcard.rules.events import Log
from engines.games.wildcard.rules.state import DISCARDS, State
from engines.party import foe_events
from engines.party.foes import FoeAbility, FoeRole

EXTRA_WOUNDS = 1
"""Of a second attack, and of an area attack."""
POISON_TURNS = 2
REGENERATION = 1


def follow_action(state: State, actor: Combatant, log: Log) -> None:
    """`log` holds what the action has done, and nothing earlier."""
    board = state.board
    if actor.abilities:
        _use_abilities(state, actor, log)
    wounded = _wounded(log)
    healed = [each.who for each in log if isinstance(each, events.Healed)]
    for each in board.creatures.values():
        if each.held_by in wounded:
            _free(each, log)
        if each.poison and each.id in healed:
            each.poison = 0
            log.append(foe_events.Cured(each.id))
    if actor.poison and actor.is_standing:
        actor.poison -= 1
        actor.wounds += 1
        state.cards.create(DISCARDS + actor.id, (WOUND,))
        log.append(foe_events.Sickened(actor.id))
        hands.check_fall(state, actor, log)
    desert_and_release(board, log)


def desert_and_release(board: Board, log: Log) -> None:
    """The leaderless flee, and a hold ends once the two no longer stand together."""
    for each in board.standing():
        if would_desert(board, each):
            each.fate = Fate.FLED
            log.append(foe_events.Routed(each.id, FoeAbility.FLEES_LEADERLESS))
    for each in board.creatures.values():
        if each.held_by:
            holder = board.creatures.get(each.held_by)
            if not (holder and _stand_together(holder, each)):
                _free(each, log)


def would_desert(board: Board, foe: Combatant) -> bool:
    """One who never had a leader has none to lose."""
    if FoeAbility.FLEES_LEADERLESS not in foe.abilities:
        return False
    leaders = [each for each in board.with_departed().on_side(Side.DEALER) if _leads(each, foe)]
    return bool(leaders) and not any(_leads(each, foe) for each in board.friends_of(foe))


def _leads(leader: Combatant, foe: Combatant) -> bool:
    return leader.deck.foe_role is FoeRole.LEADER and leader.id != foe.id


def _use_abilities(state: State, actor: Combatant, log: Log) -> None:
    board, abilities = state.board, actor.abilities
    used = [each for each in log if isinstance(each, events.Used)]
    attacks = (each for each in used if Kind.WOUND in dict(actor.deck.printed[each.card].effects))
    if attack := next(attacks, None):
        target = board[attack.target]
        if FoeAbility.SECOND_ATTACK in abilities and target.is_standing:
            log.append(events.AbilityUsed(actor.id, FoeAbility.SECOND_ATTACK, (target.id,)))
            effects.strike(state, target, EXTRA_WOUNDS, log)
        if FoeAbility.AREA_ATTACK in abilities:
            _spread(state, actor, target, log)
    hurt = [board[who] for who in _wounded(log) if board[who].is_standing]
    if FoeAbility.POISON in abilities:
        for each in hurt:
            if each.poison < POISON_TURNS:
                each.poison = POISON_TURNS
                log.append(foe_events.Poisoned(each.id))
    if FoeAbility.GRABS in abilities and all(c.held_by != actor.id for c in board.standing()):
        free = (each for each in hurt if _stand_together(actor, each) and not each.held_by)
        if caught := next(free, None):
            caught.held_by = actor.id
            log.append(foe_events.Grabbed(caught.id, actor.id))
    if FoeAbility.REGENERATES in abilities and used and actor.wounds:
        log.append(events.AbilityUsed(actor.id, FoeAbility.REGENERATES, (actor.id,)))
        hands.heal(state, actor, REGENERATION, log)


def _spread(state: State, actor: Combatant, target: Combatant, log: Log) -> None:
    if others := bystanders(state.board, target):
        log.append(
            events.AbilityUsed(actor.id, FoeAbility.AREA_ATTACK, tuple(each.id for each in others))
        )
        for each in others:
            effects.strike(state, each, EXTRA_WOUNDS, log)


def bystanders(board: Board, target: Combatant) -> list[Combatant]:
    """Those on whom an area attack spills."""
    return [c for c in board.friends_of(target) if c.zone == target.zone and c is not target]


def _wounded(log: Log) -> list[str]:
    return [each.who for each in log if isinstance(each, events.Wounded) and each.wounds]


def _stand_together(one: Combatant, other: Combatant) -> bool:
    return one.is_standing and other.is_standing and one.zone == other.zone


def _free(creature: Combatant, log: Log) -> None:
    creature.held_by = ""
    if creature.is_standing:
        log.append(events.Freed(creature.id))
