"""How the abilities of foes bear on the choice of a target."""

from collections.abc import Callable

from engines.games.t13.ai.adept_values import Mark
from engines.games.t13.content.characters import Tier
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.foe_abilities import is_holding, standing_leaders
from engines.games.t13.rules.moves import FOES
from engines.party.foes import FoeAbility, FoeRole

_HOLDS_A_FRIEND = 0.4
_FOLLOWER_WOULD_FLEE = 0.3
_POWERS = (Tier.POWER, Tier.SUPER_SKILL)


def _strength(board: Board, hero: Combatant) -> tuple[float, ...]:
    return (sum(each.boon for each in hero.sheet.annexes),)


def _weakness(board: Board, hero: Combatant) -> tuple[float, ...]:
    return Mark.of(board, hero).danger(), -_strength(board, hero)[0]


def _best_power(board: Board, hero: Combatant) -> tuple[float, ...]:
    return (max((each.boon for each in hero.sheet.annexes if each.tier in _POWERS), default=0),)


_APPEALS: dict[FoeAbility, Callable[[Board, Combatant], tuple[float, ...]]] = {
    FoeAbility.PREFERS_WEAKEST: _weakness,
    FoeAbility.PREFERS_STRONGEST: _strength,
    FoeAbility.PREFERS_CASTERS: _best_power,
}


def preferred(board: Board, attacker: Combatant) -> list[Combatant]:
    """Those whom a character would attack. With no preference, that is the whole other side."""
    targets = board.standing(1 - attacker.side)
    for ability in attacker.abilities:
        if appeal := _APPEALS.get(ability):
            most = max(appeal(board, each) for each in targets)
            return [each for each in targets if appeal(board, each) == most]
    return targets


def easiest(board: Board, attacker: Combatant) -> Combatant:
    """Of those whom it would attack, the one who is nearest to falling, whatever the cards."""
    return max(preferred(board, attacker), key=lambda each: _weakness(board, each))


def priority(board: Board, target: Combatant) -> float:
    """A factor on harm to a target: more if that would free a friend, or rout its followers."""
    factor = 1.0
    if target.abilities and is_holding(board, target):
        factor += _HOLDS_A_FRIEND
    if target.sheet.foe_role is FoeRole.LEADER and target.side == FOES:
        timid = [each for each in board.standing(FOES) if each.has(FoeAbility.FLEES_LEADERLESS)]
        if timid and len(standing_leaders(board)) == 1:
            factor += _FOLLOWER_WOULD_FLEE * len(timid)
    return factor
