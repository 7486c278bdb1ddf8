"""What our foe abilities do, once a round's links have been judged."""

from collections.abc import Sequence

from engines.games.virtue_walker.rules import events
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.events import Event, Healing
from engines.games.virtue_walker.rules.moves import Side
from engines.party import foe_events
from engines.party.foes import FoeAbility, FoeRole

SECOND_ATTACK_MARGIN = 5


def spills(board: Board) -> list[tuple[Combatant, Combatant]]:
    """Each foe with an area attack, and each hero beside its target who is not linked to it."""
    found = []
    for foe in board.offerers if board.setting.has_foe_abilities else ():
        if FoeAbility.AREA_ATTACK in foe.abilities and foe.engagement and not foe.is_healing:
            target = board[foe.engagement.target]
            row = [each for each in board.on_side(Side.PARTY) if each.is_able or each is target]
            at, linked = row.index(target), board.linked_to(foe.id)
            found += [(foe, hero) for hero in row[max(0, at - 1) : at + 2] if hero not in linked]
    return found


def earns_second_attack(foe: Combatant, hero: Combatant, high: int, low: int | None) -> bool:
    if FoeAbility.SECOND_ATTACK not in foe.abilities or not foe.engagement:
        return False
    return foe.engagement.target == hero.id and (low is None or high - low >= SECOND_ATTACK_MARGIN)


def follow_round(board: Board, happened: Sequence[Event], log: list[Event]) -> None:
    """Last round's grabs and poison run their course, and this round's take hold."""
    injuries = [each for each in happened if isinstance(each, events.Injured)]
    heals = [each for each in happened if isinstance(each, events.Healed)]
    healed = {each.patient for each in heals if each.result is Healing.DONE}
    for each in board.combatants:
        each.held_by = ""
        if each.is_poisoned and each.id in healed:
            log.append(foe_events.Cured(each.id))
        elif each.is_poisoned and each.is_able:
            each.exhaustion += 1
            log.append(foe_events.Sickened(each.id))
        each.is_poisoned = False
        is_spared = all(injury.who != each.id for injury in injuries)
        can_mend = FoeAbility.REGENERATES in each.abilities and each.is_able
        if can_mend and is_spared and board.injury_of(each):
            board.add_injury(each, -1)
            log.append(events.Regenerated(each.id))
    for injury in injuries:
        _afflict(board[injury.by], board[injury.who], log)


def flee(board: Board, log: list[Event]) -> None:
    """Nobody runs from a party that is beaten. The hurt go first, since one may be a leader."""
    if not any(each.is_able for each in board.on_side(Side.PARTY)):
        return
    for ability, would_flee in (
        (FoeAbility.FLEES_HURT, _is_badly_hurt),
        (FoeAbility.FLEES_LEADERLESS, _is_leaderless),
    ):
        for foe in board.combatants:
            if ability in foe.abilities and foe.is_able and would_flee(board, foe):
                foe.has_fled = True
                log.append(foe_events.Routed(foe.id, ability))
    tidy(board)


def tidy(board: Board) -> None:
    """A grab ends when either is out, and nobody engages one who has fled."""
    able = {each.id for each in board.combatants if each.is_able}
    for each in board.combatants:
        if not able >= {each.id, each.held_by}:
            each.held_by = ""
        if each.engagement and board[each.engagement.target].has_fled:
            each.engagement, each.has_engaged = None, False


def deserters_without(board: Board, leader: Combatant) -> int:
    """How many foes depend on a leader to stay."""
    if not (leader.is_npc and leader.sheet.foe_role is FoeRole.LEADER):
        return 0
    return sum(FoeAbility.FLEES_LEADERLESS in each.abilities for each in board.active)


def _afflict(foe: Combatant, hero: Combatant, log: list[Event]) -> None:
    if not hero.is_able:
        return
    if FoeAbility.POISON in foe.abilities and not hero.is_poisoned:
        hero.is_poisoned = True
        log.append(foe_events.Poisoned(hero.id))
    is_target = foe.engagement is not None and foe.engagement.target == hero.id
    if FoeAbility.GRABS in foe.abilities and foe.is_able and is_target and not hero.held_by:
        hero.held_by = foe.id
        log.append(foe_events.Grabbed(hero.id, foe.id))


def _is_badly_hurt(board: Board, foe: Combatant) -> bool:
    return 2 * board.injury_of(foe) > foe.limit


def _is_leaderless(board: Board, foe: Combatant) -> bool:
    """One who never had a leader has none to lose."""
    foes = board.with_departed().on_side(Side.DEALER)
    leaders = {e.id for e in foes if e.sheet.foe_role is FoeRole.LEADER and e.id != foe.id}
    return bool(leaders) and not any(each.id in leaders for each in board.active)
