"""The game's own words."""

from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Annotated

from engines.core.records import AnyCase, Name

TOP_RANK = 9


class Side(IntEnum):
    PARTY = 0
    FOES = 1

    @cached_property
    def other(self) -> "Side":
        return Side.FOES if self is Side.PARTY else Side.PARTY


class Attribute(StrEnum):
    BODY = "body"
    MIND = "mind"
    SPIRIT = "spirit"


class Skill(StrEnum):
    """Six physical skills, six mental and six social."""

    ATHLETICS = "athletics"
    STEALTH = "stealth"
    REFLEXES = "reflexes"
    MELEE = "melee"
    RANGED = "ranged"
    SURVIVAL = "survival"
    LORE = "lore"
    MEDICINE = "medicine"
    NATURE = "nature"
    MAGIC = "magic"
    PERCEPTION = "perception"
    CRAFTING = "crafting"
    DIPLOMACY = "diplomacy"
    DECEPTION = "deception"
    INTIMIDATION = "intimidation"
    PERFORMANCE = "performance"
    EMPATHY = "empathy"
    BARGAINING = "bargaining"


ATTRIBUTE_OF = {skill: list(Attribute)[index // 6] for index, skill in enumerate(Skill)}


class Stance(StrEnum):
    """The two kinds of roll that are not named for a skill."""

    ATTACK = "attack"
    DEFENCE = "defence"


class Calling(StrEnum):
    """What the rulebook calls a role."""

    WARRIOR = "warrior"
    RANGER = "ranger"
    ROGUE = "rogue"
    MAGE = "mage"
    CLERIC = "cleric"
    BARD = "bard"


class Harm(StrEnum):
    """A type of damage."""

    SLASHING = "slashing"
    PIERCING = "piercing"
    CRUSHING = "crushing"
    FIRE = "fire"
    COLD = "cold"
    LIGHTNING = "lightning"
    POISON = "poison"
    SHADOW = "shadow"


Tag = Annotated[Name, AnyCase]
"""Any word. Those below have rules of their own."""

UNDEAD = "undead"
ROUGH_GROUND = ("water", "cliffs", "marsh")
VEILS = ("darkness", "fog", "glamour")
PLACES = ("forest", "town", "ruins", "underground", *ROUGH_GROUND, *VEILS)
BREEDS = ("beast", "goblin", "outlaw", UNDEAD, "giant", "fey", "dragon")
