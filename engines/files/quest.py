"""A quest under way, as it is stored. The scene that is being played is in its own autosave."""

from enum import StrEnum

from pydantic import Field

from engines.core.encounter import Wounds
from engines.core.records import Json, Record

TIERS = range(1, 6)


class StopKind(StrEnum):
    FIGHT = "fight"
    ELITE = "elite"
    REST = "rest"
    CHECK = "check"
    EVENT = "event"
    FINAL = "final foe"


class Stage(StrEnum):
    """What the party has to do next."""

    ROAD = "road"
    SCENE = "scene"
    EVENT = "event"
    REWARD = "reward"
    WON = "won"
    LOST = "lost"


class Stop(Record):
    """A place on the map."""

    kind: StopKind
    roads: tuple[int, ...] = ()
    """The stops of the next step that it leads to."""


class Offer(Record):
    """A reward that may be taken."""

    kind: str
    title: str
    text: str
    glyph: str
    party: tuple[Json, ...]


class Quest(Record):
    seed: int
    tier: int = Field(ge=TIERS[0], le=TIERS[-1])
    is_hot_seat: bool = False
    steps: tuple[tuple[Stop, ...], ...]
    """The map."""
    party: tuple[Json, ...]
    path: tuple[int, ...] = ()
    """The stop that was chosen at each step so far."""
    stage: Stage = Stage.ROAD
    wounds: Wounds = Field(default_factory=dict)
    next_foes: float = 1
    """What an event has made of the strength of the next fight's foes."""
    leaders_met: tuple[str, ...] = ()
    """Who led the foes in each fight so far."""
    offers: tuple[Offer, ...] = ()
    rewards_owed: int = 0
    """This choice among the offers, and any that follow it."""
    story: tuple[str, ...] = ()
    """A sentence for each thing that has happened."""
    save: str = ""
    """The name of the autosave in which the scene is being played."""
    is_rated: bool = True

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.WON, Stage.LOST)
