"""The six role abilities, and the fifteen options of advancement."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import model_validator

from engines.core.errors import unknown
from engines.core.records import AnyCase, Name, Prose, Record
from engines.games.valoria.content.departures import USUAL, Departures
from engines.games.valoria.content.vocabulary import (
    ROUGH_GROUND,
    VEILS,
    Calling,
    Harm,
    Skill,
    Stance,
    Tag,
)

EXTRA_DICE = 2
"""What a surge or a favoured place adds."""


class Power(StrEnum):
    """Five of limited use, five constant and five situational; then those of the roles."""

    REROLL = "reroll"
    SURGE = "surge"
    CERTAINTY = "certainty"
    AVOID = "avoid"
    DOUBLE = "double"
    TALENT = "talent"
    DEFENCE = "defence"
    DAMAGE = "damage"
    SPEED = "speed"
    INITIATIVE = "initiative"
    ENVIRONMENT = "environment"
    RESISTANCE = "resistance"
    ENEMY = "enemy"
    MOVEMENT = "movement"
    SENSE = "sense"
    COMBAT_MASTERY = "combat-mastery"
    EAGLE_EYE = "eagle-eye"
    ARCANE_INSIGHT = "arcane-insight"
    DIVINE_FAVOUR = "divine-favour"
    INSPIRATION = "inspiration"


class Period(StrEnum):
    COMBAT = "combat"
    SESSION = "session"
    DAY = "day"


OPTIONS = tuple(Power)[:15]
LIMITED = frozenset({*OPTIONS[:5], Power.COMBAT_MASTERY, Power.DIVINE_FAVOUR, Power.INSPIRATION})

_ROLLS = (*Stance, *Skill)
SUBJECTS: dict[Power, tuple[str, ...]] = {
    Power.REROLL: _ROLLS,
    Power.SURGE: _ROLLS,
    Power.CERTAINTY: tuple(Skill),
    Power.TALENT: _ROLLS,
    Power.RESISTANCE: tuple(Harm),
    Power.MOVEMENT: ROUGH_GROUND,
    Power.SENSE: VEILS,
    Power.DAMAGE: (),
    Power.ENVIRONMENT: (),
    Power.ENEMY: (),
}
"""What each power that needs a subject may have. With none listed, it is a weapon or any tag."""

_WORDING = {
    Power.REROLL: "reroll all the dice of one {} roll",
    Power.SURGE: "add two dice to one {} roll",
    Power.CERTAINTY: "pass one {} check without rolling",
    Power.AVOID: "take no damage from one attack",
    Power.DOUBLE: "deal double damage with one attack",
    Power.TALENT: "one more die on {} rolls",
    Power.DEFENCE: "one more success on every defence",
    Power.DAMAGE: "one more damage with any {}",
    Power.SPEED: "move one space further",
    Power.INITIATIVE: "one more success on initiative",
    Power.ENVIRONMENT: "two more dice on checks in a scene tagged {}",
    Power.RESISTANCE: "take one less {} damage",
    Power.ENEMY: "against anyone tagged {}, roll twice and keep the better",
    Power.MOVEMENT: "never slowed by {}",
    Power.SENSE: "lose no die to {}",
    Power.COMBAT_MASTERY: "reroll all the dice of one attack or defence",
    Power.EAGLE_EYE: "one more die on ranged attacks and Perception checks",
    Power.ARCANE_INSIGHT: "draw one more card each dawn",
    Power.DIVINE_FAVOUR: "cast one Hearts spell without rolling",
    Power.INSPIRATION: "add a die to an ally’s roll",
}
_DEPARTING = {
    Power.DEFENCE: ("plus_one_as_die", "one more defence die"),
    Power.INITIATIVE: ("plus_one_as_die", "one more initiative die"),
    Power.ENVIRONMENT: ("place_on_every_roll", "two more dice in a scene tagged {}"),
    Power.ENEMY: ("advantage_as_dice", "two more dice against anyone tagged {}"),
}


class Ability(Record):
    name: Name
    power: Annotated[Power, AnyCase]
    subject: Tag | None = None
    per: Annotated[Period, AnyCase] | None = None
    """How often a limited power comes back."""
    about: Prose = ""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        allowed = SUBJECTS.get(self.power)
        if (allowed is None) != (self.subject is None):
            verb = "takes no" if allowed is None else "needs a"
            raise ValueError(f"The power '{self.power}' {verb} subject.")
        if allowed and self.subject and self.subject not in allowed:
            raise ValueError(unknown(f"subject of '{self.power}'", self.subject, allowed))
        if self.power in LIMITED and self.per is None:
            raise ValueError(f"The power '{self.power}' needs 'per': combat, session or day.")
        if self.power not in LIMITED and self.per:
            raise ValueError(f"The power '{self.power}' is always on, so it takes no 'per'.")
        return self

    @property
    def effect(self) -> str:
        return self.effect_under(USUAL)

    def effect_under(self, departures: Departures) -> str:
        words = wording(self.power, self.subject or "", departures)
        return f"Once a {self.per}, {words}." if self.per else f"{words[0].upper()}{words[1:]}."


def wording(power: Power, subject: str, departures: Departures = USUAL) -> str:
    option, words = _DEPARTING.get(power, ("", ""))
    words = words if option and getattr(departures, option) else _WORDING[power]
    return words.format(subject.title() if subject in tuple(Skill) else subject)


ROLE_ABILITIES = {
    Calling.WARRIOR: Ability(name="Combat Mastery", power=Power.COMBAT_MASTERY, per=Period.COMBAT),
    Calling.RANGER: Ability(name="Eagle Eye", power=Power.EAGLE_EYE),
    Calling.ROGUE: Ability(
        name="Shadow Step", power=Power.CERTAINTY, subject=Skill.STEALTH, per=Period.SESSION
    ),
    Calling.MAGE: Ability(name="Arcane Insight", power=Power.ARCANE_INSIGHT),
    Calling.CLERIC: Ability(name="Divine Favour", power=Power.DIVINE_FAVOUR, per=Period.DAY),
    Calling.BARD: Ability(
        name="Inspiring Performance", power=Power.INSPIRATION, per=Period.SESSION
    ),
}
