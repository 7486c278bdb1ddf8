"""What each role starts with."""

from typing import NamedTuple

from engines.games.valoria.content.gear import HEALERS_KIT, armours, weapons
from engines.games.valoria.content.vocabulary import Attribute, Calling, Skill

BODY, MIND, SPIRIT = Attribute


class Kit(NamedTuple):
    about: str
    glyph: str
    armour: tuple[str, ...]
    """The choices, the usual one first."""
    weapons: tuple[tuple[str, ...], ...]
    """The choices for each weapon."""
    items: tuple[str, ...]
    priorities: tuple[Attribute, ...]
    skills: tuple[Skill, ...]
    """Those that a random hero is sure to have."""


def _any_weapon(usual: str) -> tuple[str, ...]:
    return (usual, *(each.name for each in weapons() if each.name != usual))


_LIGHT, _MEDIUM = (tuple(a.name for a in armours() if a.protection == n) for n in (1, 2))
_BOWS = ("Short Bow", "Long Bow", "Light Crossbow", "Heavy Crossbow")
_DAGGER = (("Dagger",),)

KITS = {
    Calling.WARRIOR: Kit(
        "Trusts to steel and strength", "sword-cross", _MEDIUM,
        (_any_weapon("Long Sword"), _any_weapon("Spear")), ("Adventurer’s Pack",),
        (BODY, SPIRIT, MIND), (Skill.MELEE, Skill.REFLEXES, Skill.ATHLETICS),
    ),
    Calling.RANGER: Kit(
        "At home in the wild, deadly at a distance", "bow-arrow", _LIGHT,
        (_BOWS, ("Short Sword",)), ("Survival Kit",),
        (BODY, MIND, SPIRIT), (Skill.RANGED, Skill.SURVIVAL, Skill.PERCEPTION),
    ),
    Calling.ROGUE: Kit(
        "Goes unseen, and finds another way", "domino-mask", _LIGHT,
        _DAGGER, ("Thieves’ Tools", "Climbing Gear"),
        (BODY, SPIRIT, MIND), (Skill.STEALTH, Skill.MELEE, Skill.REFLEXES),
    ),
    Calling.MAGE: Kit(
        "Has studied long for every spell", "wizard-hat", (),
        _DAGGER, ("Spellbook", "Component Pouch", "Scholar’s Pack"),
        (MIND, BODY, SPIRIT), (Skill.MAGIC, Skill.LORE),
    ),
    Calling.CLERIC: Kit(
        "Serves a power, and is answered", "shield-sun", _MEDIUM,
        (("Mace",),), ("Religious Symbol", HEALERS_KIT.name),
        (SPIRIT, BODY, MIND), (Skill.MAGIC, Skill.MEDICINE, Skill.MELEE),
    ),
    Calling.BARD: Kit(
        "Works magic, and rooms, with a song", "guitar-acoustic", _LIGHT,
        _DAGGER, ("Musical Instrument", "Traveller’s Pack"),
        (SPIRIT, BODY, MIND), (Skill.PERFORMANCE, Skill.MAGIC, Skill.DIPLOMACY),
    ),
}  # fmt: skip
