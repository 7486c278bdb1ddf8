"""A scene as it is written down, and the ones that ship."""

from collections.abc import Collection
from enum import StrEnum
from functools import cache
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

import assets
from engines.core.errors import FacedownError
from engines.core.lookup import by_name
from engines.core.records import AnyCase, Prose, Record
from engines.games.valoria.content.characters import Foe, Hero, ready_foes, ready_heroes
from engines.games.valoria.content.checks import HARDEST, MODERATE, parse_difficulty
from engines.games.valoria.content.departures import USUAL, Departures
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.spells import Spellbook, standard_spells
from engines.games.valoria.content.vocabulary import Attribute, Skill, Tag
from engines.party.encounter import PartyEncounter

MOST_HEROES = 6
MOST_FOES = 12
MOST_CHECKS = 12
LENGTHS = range(5, 41)
GM = "gm"
"""The id of the role that plays every foe."""


class Kind(StrEnum):
    FIGHT = "fight"
    TRIAL = "trial"
    REST = "rest"


def _by_word(value: object) -> object:
    try:
        return parse_difficulty(value) if isinstance(value, str) else value
    except FacedownError as error:
        raise ValueError(str(error)) from None


class Check(Record):
    skill: Annotated[Skill, AnyCase]
    difficulty: Annotated[int, Field(ge=1, le=HARDEST), BeforeValidator(_by_word)] = MODERATE
    attribute: Annotated[Attribute, AnyCase] | None = None
    """Where the GM wants another than the skill's own."""
    wounds: int = Field(default=0, ge=0, le=10)
    """What failing costs whoever tried."""
    text: Prose = ""


NamedHero = Annotated[Hero, by_name("ready hero", ready_heroes)]


class Encounter(PartyEncounter):
    gm_id = GM
    gm_title = "GM"

    kind: Annotated[Kind, AnyCase] = Kind.FIGHT
    party: tuple[NamedHero, ...] = Field(max_length=MOST_HEROES)
    foes: tuple[Annotated[Foe, by_name("ready foe", ready_foes)], ...] = Field(
        default=(), max_length=MOST_FOES
    )
    checks: tuple[Check, ...] = Field(default=(), max_length=MOST_CHECKS)
    """The whole of a trial, or the way into a fight."""
    tags: tuple[Tag, ...] = ()
    length: int = Field(default=25, ge=LENGTHS[0], le=LENGTHS[-1])
    apart: int = Field(default=10, ge=0)
    new_session: bool = False
    """Whether once-a-session abilities come back as it begins."""
    spells: Spellbook = Field(default_factory=standard_spells)
    departures: Departures = USUAL

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        self._require_heroes()
        if lacking := [hero.name for hero in self.party if not hero.is_finished]:
            raise ValueError(f"A hero has at least five skills, and {lacking[0]} has fewer.")
        if (self.kind is Kind.FIGHT) != bool(self.foes):
            raise ValueError(
                "Only a fight has foes." if self.foes else "A fight needs at least one foe."
            )
        if self.kind is Kind.TRIAL and not self.checks:
            raise ValueError("A trial needs at least one check.")
        if self.apart >= self.length:
            raise ValueError(f"The sides cannot start {self.apart} apart on {self.length} spaces.")
        return self

    def most_wounds(self) -> dict[str, dict[str, int]]:
        return {each.name: {"wounds": each.entry.wounds - 1} for each in self.participants()}

    def _unused_id(self, name: str, taken: Collection[str]) -> str:
        who = key_of(name)
        while who in taken:
            who += "-2"
        return who


@cache
def ready_encounters() -> tuple[Encounter, ...]:
    return tuple(map(Encounter.model_validate, assets.read_contents("valoria/encounters")))
