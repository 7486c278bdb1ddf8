"""What the abilities of foes do. All of these rules are ours."""

from engines.core.pack import Suit
from engines.games.t13.content.attack_types import CARNAGE, CRIPPLE, DISTRACT, MORTAL
from engines.games.t13.rules import events, injuries
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.events import Event
from engines.games.t13.rules.moves import FOES
from engines.games.t13.rules.state import State
from engines.games.t13.rules.wounds import Wound, count_of, ruin_of
from engines.party.foes import FoeAbility, FoeRole

POISON_PHASES = 3
_POISON = Wound(int(DISTRACT), Suit.SPADES)


def after_wounding(board: Board, foe: Combatant, target: Combatant, log: list[Event]) -> None:
    if (
        foe.has(FoeAbility.GRABS)
        and foe.is_in
        and not (target.grabbed_by or is_holding(board, foe))
    ):
        target.grabbed_by = foe.id
        log.append(events.Afflicted(target.id, FoeAbility.GRABS, foe.id))
    if foe.has(FoeAbility.POISON) and target.poison < POISON_PHASES:
        target.poison = POISON_PHASES
        log.append(events.Afflicted(target.id, FoeAbility.POISON, foe.id))


def is_holding(board: Board, foe: Combatant) -> bool:
    return any(each.grabbed_by == foe.id for each in board.fighters.values())


def end_phase(state: State, fighter: Combatant, log: list[Event]) -> None:
    if fighter.poison:
        fighter.poison -= 1
        log.append(events.PoisonWorked(fighter.id, fighter.poison))
        injuries.inflict(state, fighter, (_POISON,), log)
    if fighter.has(FoeAbility.REGENERATES) and state.board.phase % 2 == 0:
        _regenerate(fighter, log)


def _regenerate(foe: Combatant, log: list[Event]) -> None:
    worst = max(foe.wounds, key=lambda wound: wound.level, default=None)
    if worst is None or worst.level < CRIPPLE:
        return
    wounds = list(foe.wounds)
    at = wounds.index(worst)
    wounds[at : at + 1] = [worst.at(int(MORTAL))] if worst.level == CARNAGE else []
    foe.wounds = tuple(wounds)
    log.append(events.Regenerated(foe.id, worst.level))


def reason_to_flee(board: Board, foe: Combatant) -> FoeAbility | None:
    """The ability that makes a foe flee when its turn comes, if any does."""
    if foe.is_recalled:
        return None
    if foe.has(FoeAbility.FLEES_HURT) and _is_hurt(board, foe):
        return FoeAbility.FLEES_HURT
    if foe.has(FoeAbility.FLEES_LEADERLESS) and _is_leaderless(board):
        return FoeAbility.FLEES_LEADERLESS
    return None


def standing_leaders(board: Board) -> list[Combatant]:
    return [each for each in board.standing(FOES) if each.sheet.foe_role is FoeRole.LEADER]


def _is_hurt(board: Board, foe: Combatant) -> bool:
    has_lost_half = ruin_of(foe.wounds) >= board.setting.options.carnages
    return has_lost_half or 2 * count_of(foe.wounds, CRIPPLE) >= len(foe.rts)


def _is_leaderless(board: Board) -> bool:
    """Foes who never had a leader do not miss one."""
    foes = board.with_departed().on_side(FOES)
    was_led = any(each.sheet.foe_role is FoeRole.LEADER for each in foes)
    return was_led and not standing_leaders(board)
