"""Heroes and foes as they are written down, and the ones that ship."""

from collections import Counter
from enum import StrEnum
from functools import cache, cached_property
from typing import Annotated, Self, TypeAlias

from pydantic import AfterValidator, Field, field_validator, model_validator

import assets
from engines.core.records import AnyCase, Name, Prose, Record
from engines.games.valoria.content.abilities import ROLE_ABILITIES, Ability, Power
from engines.games.valoria.content.gear import (
    CONSUMABLES,
    HEALERS_KIT,
    UNARMED,
    AnyArmour,
    AnyWeapon,
    Weapon,
)
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.vocabulary import TOP_RANK, Attribute, Calling, Skill, Tag
from engines.party.foes import AnyFoeRole, FoeAbilities, FoeAbility

STARTING_SKILLS = 5
TOP_ATTRIBUTE = 5
TOP_FOE_ATTRIBUTE = 9
MOST_WEAPONS = 5
MOST_ITEMS = 20
MOST_SILVER = 99_999
MOST_WOUNDS = 40
SPEED = 5
_ITEM_NAMES = {key_of(item.name): item.name for item in (HEALERS_KIT, *CONSUMABLES)}

ItemName = Annotated[Name, AfterValidator(lambda name: _ITEM_NAMES.get(key_of(name), name))]
"""Anything may be carried. What has a rule is known however it is spelt."""


class CharacterSheet(Record):
    name: Name
    glyph: Name = "account"
    """A Material Design icon's name, or a picture's."""
    body: int = Field(default=2, ge=1, le=TOP_FOE_ATTRIBUTE)
    mind: int = Field(default=2, ge=1, le=TOP_FOE_ATTRIBUTE)
    spirit: int = Field(default=2, ge=1, le=TOP_FOE_ATTRIBUTE)
    skills: dict[Annotated[Skill, AnyCase], Annotated[int, Field(ge=1, le=TOP_RANK)]] = Field(
        default_factory=dict
    )
    weapons: tuple[AnyWeapon, ...] = Field(default=(), max_length=MOST_WEAPONS)
    armour: AnyArmour | None = None
    shield: bool = False
    items: tuple[ItemName, ...] = Field(default=(), max_length=MOST_ITEMS)
    abilities: tuple[Ability, ...] = ()
    """Beyond that of a role."""
    tags: tuple[Tag, ...] = ()

    @field_validator("skills")
    @classmethod
    def _in_order(cls, skills: dict[Skill, int]) -> dict[Skill, int]:
        return {skill: skills[skill] for skill in Skill if skill in skills}

    @model_validator(mode="after")
    def _names_its_abilities_apart(self) -> Self:
        names = Counter(key_of(each.name) for each in self.powers)
        if twins := [each.name for each in self.powers if names[key_of(each.name)] > 1]:
            raise ValueError(f"{self.name} already has an ability called {twins[0]}.")
        return self

    def score(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return value

    @cached_property
    def powers(self) -> tuple[Ability, ...]:
        """Every ability, a role's included."""
        return self.abilities

    @cached_property
    def limited_powers(self) -> tuple[Ability, ...]:
        return tuple(each for each in self.powers if each.per)

    @cached_property
    def powers_by_kind(self) -> dict[Power, list[Ability]]:
        """A kind that it lacks has no entry."""
        found: dict[Power, list[Ability]] = {}
        for each in self.powers:
            found.setdefault(each.power, []).append(each)
        return found

    @cached_property
    def arms(self) -> dict[str, Weapon]:
        """By key, bare hands included."""
        return {key_of(each.name): each for each in (UNARMED, *reversed(self.weapons))}

    def count(self, power: Power, subject: str | None = None) -> int:
        found = 0
        for each in self.powers_by_kind.get(power, ()):
            found += each.subject == subject
        return found


class Gain(StrEnum):
    SKILL = "skill"
    ABILITY = "ability"
    ATTRIBUTE = "attribute"


class Milestone(Record):
    """One line of a hero's history."""

    gain: Annotated[Gain, AnyCase]
    subject: Name
    value: int = Field(default=1, ge=1, le=TOP_RANK)
    """The rank or the score that it reached."""
    note: Prose = ""


class Hero(CharacterSheet):
    role: Annotated[Calling, AnyCase]
    body: int = Field(default=2, ge=1, le=TOP_ATTRIBUTE)
    mind: int = Field(default=2, ge=1, le=TOP_ATTRIBUTE)
    spirit: int = Field(default=2, ge=1, le=TOP_ATTRIBUTE)
    silver: int = Field(default=0, ge=0, le=MOST_SILVER)
    bought: tuple[Name, ...] = ()
    """What the shop will take back."""
    used_up: tuple[Name, ...] = ()
    """Every item that has been struck off, in order, so that none is struck off twice."""
    origin: Prose = ""
    motivation: Prose = ""
    connections: Prose = ""
    quirk: Prose = ""
    history: tuple[Milestone, ...] = ()

    @cached_property
    def powers(self) -> tuple[Ability, ...]:
        return (ROLE_ABILITIES[self.role], *self.abilities)

    @property
    def wounds(self) -> int:
        """So many put the hero out of a fight."""
        return self.body + 3 + len(self.abilities)

    @property
    def protection(self) -> int:
        return 0

    @property
    def speed(self) -> int:
        return SPEED

    @property
    def foe_abilities(self) -> tuple[FoeAbility, ...]:
        return ()

    @property
    def is_finished(self) -> bool:
        return len(self.skills) >= STARTING_SKILLS

    @cached_property
    def is_caster(self) -> bool:
        return Skill.MAGIC in self.skills or self.role in _CASTERS

    @property
    def casts_with(self) -> Attribute:
        return Attribute.SPIRIT if self.role in (Calling.CLERIC, Calling.BARD) else Attribute.MIND


class Foe(CharacterSheet):
    wounds: int = Field(default=5, ge=1, le=MOST_WOUNDS)
    protection: int = Field(default=0, ge=0, le=10)
    """Of its hide, beside any armour."""
    speed: int = Field(default=SPEED, ge=1, le=12)
    about: Prose = ""
    family: Name | None = None
    foe_role: AnyFoeRole | None = None
    foe_abilities: FoeAbilities = ()
    own_ability: Prose = ""

    @cached_property
    def is_caster(self) -> bool:
        return Skill.MAGIC in self.skills

    @property
    def casts_with(self) -> Attribute:
        return Attribute.MIND


Sheet: TypeAlias = Hero | Foe
_CASTERS = (Calling.MAGE, Calling.CLERIC, Calling.BARD)


class Roster(Record):
    heroes: tuple[Hero, ...] = ()
    foes: tuple[Foe, ...] = ()


@cache
def ready_heroes() -> tuple[Hero, ...]:
    return Roster.model_validate(assets.read_content("valoria/heroes.json")).heroes


@cache
def ready_foes() -> tuple[Foe, ...]:
    return Roster.model_validate(assets.read_content("valoria/foes.json")).foes
