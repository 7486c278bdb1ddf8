"""An Ordeal as it is written down, and the ones that ship."""

from collections import Counter
from collections.abc import Collection
from enum import StrEnum
from functools import cache
from typing import Annotated, Self

from pydantic import Field, model_validator

import assets
from engines.core.lookup import by_name
from engines.core.pack import Suit
from engines.core.phrases import slug
from engines.core.records import AnyCase, Name, Record
from engines.games.t13.content.characters import Boon, Character, ready_characters
from engines.party.encounter import PartyEncounter

MOST_A_SIDE = 4
MOST_STAGES = 8
MOST_MAIMS = 9
HARDEST = 60
FARTHEST = 12
"""Six prepared cards can always pay this, and six is as many as the AI sets out to prepare."""
REFEREE = "referee"
"""The id of the role that plays the foes."""


class Kind(StrEnum):
    FIGHT = "fight"
    DEBATE = "debate"
    CHASE = "chase"
    TASK = "task"
    INTERLUDE = "interlude"

    @property
    def has_stages(self) -> bool:
        return self is Kind.CHASE or self is Kind.TASK

    @property
    def needs_foes(self) -> bool:
        return self is not Kind.TASK and self is not Kind.INTERLUDE


class Stakes(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Stage(Record):
    name: Name
    difficulty: int = Field(ge=1, le=HARDEST)
    trump: Annotated[Suit, AnyCase] = Suit.DIAMONDS
    phases: int = Field(default=0, ge=0, le=50)
    """How long it may take. With 0 there is no limit."""


class Options(Record):
    opening_boon: Boon = 26
    """What everyone rolls for their cards at the start of a Round."""
    round_phases: int = Field(default=10, ge=0, le=50)
    """With 0, only an empty deck ends a Round."""
    most_phases: int = Field(default=100, ge=1, le=1000)
    carnages: int = Field(default=3, ge=1, le=9)
    trump_bonus: int = Field(default=0, ge=0, le=9)
    grt_for_each_wound: bool = False
    types_by_annex: bool = True
    """A departure. Without it, each attacking card is of any type that its suit can make."""
    may_decline_soak: bool = False
    """A departure. Without it, a layer soaks Pips unasked, even if that costs GRT."""


DEPARTURES = {"types_by_annex": "Types by Annex", "may_decline_soak": "Soaks may be declined"}

Named = Annotated[Character, by_name("ready character", ready_characters)]


class Encounter(PartyEncounter):
    gm_id = REFEREE
    gm_title = "Referee"

    kind: Annotated[Kind, AnyCase] = Kind.FIGHT
    stakes: Annotated[Stakes, AnyCase] = Stakes.HIGH
    tone: int = Field(default=0, ge=-1, le=1)
    range: int = Field(default=0, ge=0, le=FARTHEST)
    """The Pips that every attack must pay."""
    party: tuple[Named, ...] = Field(max_length=MOST_A_SIDE)
    foes: tuple[Named, ...] = Field(default=(), max_length=MOST_A_SIDE)
    stages: tuple[Stage, ...] = Field(default=(), max_length=MOST_STAGES)
    options: Options = Options()

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if not self.party:
            raise ValueError("The party needs at least one character.")
        name, count = Counter(each.name for each in self.party).most_common(1)[0]
        if count > 1:
            raise ValueError(f"Two of the party are called {name}: give each a name of their own.")
        if self.kind.needs_foes and not self.foes:
            raise ValueError(f"A {self.kind} needs at least one foe.")
        if self.kind is Kind.INTERLUDE and self.foes:
            raise ValueError("An interlude has no foes.")
        if self.kind.has_stages and not self.stages:
            raise ValueError(f"A {self.kind} needs at least one Stage.")
        if self.stages and not self.kind.has_stages:
            raise ValueError("Only a chase or a task has Stages.")
        return self

    def most_wounds(self) -> dict[str, dict[str, int]]:
        mortals = 2 * self.options.carnages - 1
        return {
            name: {"maims": MOST_MAIMS, "cripples": len(sheet.annexes) - 1, "mortals": mortals}
            for _, name, sheet, _ in self.participants()
        }

    def _unused_id(self, name: str, taken: Collection[str]) -> str:
        who = slug(name) or "someone"
        while who in taken:
            who += f"-{len(taken)}"
        return who


@cache
def ready_encounters() -> tuple[Encounter, ...]:
    return tuple(map(Encounter.model_validate, assets.read_contents("t13/ordeals")))
