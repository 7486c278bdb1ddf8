"""A scene as it is written down, and the ones that ship."""

from enum import StrEnum
from functools import cache, cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

import assets
from engines.core.errors import unknown
from engines.core.lookup import by_name
from engines.core.records import AnyCase, Name, Record
from engines.games.virtue_walker.content.characters import (
    TRAITS,
    Character,
    Deck,
    Tag,
    ready_foes,
    ready_heroes,
    standard_deck,
)
from engines.games.virtue_walker.content.wheel import Archetype
from engines.party.encounter import PartyEncounter

MOST_HEROES = 6
MOST_FOES = 12
HARDEST = 50
USUAL_DIFFICULTY = 12
WORLD = "world"
"""The id of the Dealer, as a role and as the holder of the world hand."""


class Kind(StrEnum):
    FIGHT = "fight"
    DEBATE = "debate"
    HEROIC = "heroic"
    REST = "rest"

    @cached_property
    def is_combat(self) -> bool:
        return self is Kind.FIGHT or self is Kind.DEBATE


class Options(Record):
    """Our departures from the source. With all of them off, the rules are the author's."""

    heal_cap: bool = True
    pass_limit: bool = True
    round_limit: bool = True
    harmless_healers: bool = False
    patients_offer: bool = False


OPTION_NAMES = {
    "heal_cap": "Two points of healing",
    "pass_limit": "Three passes",
    "round_limit": "A hundred rounds",
    "harmless_healers": "Healers injure no one",
    "patients_offer": "Patients fight on",
}


Named = Annotated[Character, by_name("ready character", lambda: ready_heroes() + ready_foes())]
"""A character in full, or the name of a ready one."""


class Encounter(PartyEncounter):
    gm_id = WORLD
    gm_title = "Dealer"

    kind: Annotated[Kind, AnyCase] = Kind.FIGHT
    party: tuple[Named, ...] = Field(max_length=MOST_HEROES)
    foes: tuple[Named, ...] = Field(default=(), max_length=MOST_FOES)
    tags: tuple[Tag, ...] = ()
    traits: tuple[Name, ...] = ()
    """Traits that apply here by name, whatever their tags."""
    hero: Name | None = None
    """Who attempts a heroic action. By default, the first of the party."""
    difficulty: int | None = Field(default=None, ge=1, le=HARDEST)
    """Of a heroic action. With none, the Dealer makes an offering."""
    archetypes: tuple[Annotated[Archetype, AnyCase], ...] = ()
    """Those that suit a heroic action, for the AI Dealer to declare."""
    level_up: bool = False
    """Whether a rest ends an adventure."""
    options: Options = Options()
    deck: Deck = Field(default_factory=standard_deck)

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        names = [hero.name for hero in self.party]
        self._require_heroes()
        if lacking := [hero.name for hero in self.party if len(hero.traits) < TRAITS]:
            raise ValueError(f"A hero has three traits, and {lacking[0]} has fewer.")
        if self.kind.is_combat and not self.foes:
            raise ValueError(f"A {self.kind} needs at least one foe.")
        if self.foes and not self.kind.is_combat:
            raise ValueError("Only a fight or a debate has foes.")
        if self.hero is not None and self.hero not in names:
            raise ValueError(unknown("hero in the party", self.hero, names))
        return self

    def most_wounds(self) -> dict[str, dict[str, int]]:
        sheets = zip(self.names(), (*self.party, *self.foes), strict=True)
        return {name: dict.fromkeys(("injury", "exhaustion"), s.limit - 1) for name, s in sheets}


@cache
def ready_encounters() -> tuple[Encounter, ...]:
    return tuple(map(Encounter.model_validate, assets.read_contents("virtue_walker/encounters")))
