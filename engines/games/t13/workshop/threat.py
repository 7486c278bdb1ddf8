"""A rough measure of a foe. Its factors are fitted to simulated fights at High Stakes."""

from math import prod

from engines.games.t13.content.characters import Character, Layer, Mode, pool_limit
from engines.party.foes import FoeAbility

_ABILITY_FACTORS = {
    FoeAbility.GRABS: 1.14,
    FoeAbility.POISON: 1.3,
    FoeAbility.SECOND_ATTACK: 1.22,
    FoeAbility.AREA_ATTACK: 1.18,
    FoeAbility.REGENERATES: 1.5,
    FoeAbility.FLEES_HURT: 0.62,
    FoeAbility.FLEES_LEADERLESS: 0.9,  # A guess, since it depends on the leader.
}
_HIGHEST_MAIM = 9
"""In Pips. Soaking cards counts only against the higher ones, which put a character out."""


def threat(sheet: Character) -> float:
    boons = sum(each.boon for each in sheet.annexes)
    factors = [_ABILITY_FACTORS.get(each, 1.0) for each in sheet.foe_abilities]
    factors += [boons**0.75, pool_limit(sheet.handicaps, sheet.scale) ** 0.17]
    return prod([*factors, *map(_layer_factor, sheet.defences)])


def _layer_factor(layer: Layer) -> float:
    if layer.mode is Mode.PIPS:
        return 1.03**layer.dice.max_soak
    # Only a Descendant can be broken.
    return (1.15 if layer.descendant else 1.36) ** max(0, layer.dice.max_soak - _HIGHEST_MAIM)
