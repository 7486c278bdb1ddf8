"""What the AI makes of our foe abilities."""

from functools import cache
from math import prod

from engines.games.virtue_walker.content.characters import Character
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.moves import Engagement
from engines.party.foes import PREFERENCES, FoeAbility

_CASTERS = Archetype.MYSTIC, Archetype.SAGE, Archetype.HEALER
_FIERCENESS = {
    FoeAbility.GRABS: 1.1,
    FoeAbility.POISON: 1.2,
    FoeAbility.SECOND_ATTACK: 1.3,
    FoeAbility.AREA_ATTACK: 1.3,
}
_HARDINESS = {FoeAbility.REGENERATES: 1.2, FoeAbility.FLEES_HURT: 0.75}


@cache
def fierceness(abilities: tuple[FoeAbility, ...]) -> float:
    """About how many times as much harm a foe does for having these."""
    return prod(_FIERCENESS.get(each, 1.0) for each in abilities)


@cache
def hardiness(abilities: tuple[FoeAbility, ...]) -> float:
    """About how many times as long a foe lasts for having these."""
    return prod(_HARDINESS.get(each, 1.0) for each in abilities)


def preferred(board: Board, actor: Combatant, options: list[Engagement]) -> list[Engagement]:
    """The options, less the attacks that the actor's preference rules out."""
    preference = next((each for each in actor.abilities if each in PREFERENCES), None)
    if preference is None:
        return options

    def rank(hero: Combatant) -> int:
        if preference is FoeAbility.PREFERS_CASTERS:
            return int(_is_caster(hero.sheet))
        hearts = hero.limit - board.injury_of(hero)
        return hearts if preference is FoeAbility.PREFERS_STRONGEST else -hearts

    ranks = {each.id: rank(each) for each in board.active if each.side is not actor.side}
    best = max(ranks.values())
    return [each for each in options if each.is_heal or ranks.get(each.target) == best]


def _is_caster(sheet: Character) -> bool:
    return sheet.archetype in _CASTERS or any("magic" in trait.tags for trait in sheet.traits)
