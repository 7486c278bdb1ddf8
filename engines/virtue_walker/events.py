"""What happens, as data. No event holds a secret: an offering is told only once it is shown."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engines.core.cards import Pile
from engines.core.rulings.moves import Ruled
from engines.virtue_walker.board import Change, Fate
from engines.virtue_walker.moves import Aim, Engagement, Side
from engines.virtue_walker.offerings import Form
from engines.virtue_walker.wheel import Archetype


class Ending(StrEnum):
    LAST_STANDING = "last standing"
    BOTH_OUT = "both out"
    ROUND_LIMIT = "round limit"
    HEROIC_ACTION = "heroic action"
    REST = "rest"
    RULING = "ruling"


class Healing(StrEnum):
    DONE = "done"
    TOO_LOW = "too low"
    NOTHING_LEFT = "nothing left"


@dataclass(frozen=True, slots=True)
class SceneOpened:
    text: str
    kind: Literal["scene-opened"] = "scene-opened"


@dataclass(frozen=True, slots=True)
class DeckAdded:
    cards: int
    decks: int
    kind: Literal["deck-added"] = "deck-added"


@dataclass(frozen=True, slots=True)
class Reshuffled:
    kind: Literal["reshuffled"] = "reshuffled"


@dataclass(frozen=True, slots=True)
class RoundBegan:
    number: int
    kind: Literal["round-began"] = "round-began"


@dataclass(frozen=True, slots=True)
class Donated:
    who: str
    recipients: tuple[str, ...]
    kind: Literal["donated"] = "donated"


@dataclass(frozen=True, slots=True)
class Declared:
    archetype: Archetype
    kind: Literal["declared"] = "declared"


@dataclass(frozen=True, slots=True)
class Engaged:
    """Only when the engagement differs from the one that stood."""

    engagement: Engagement
    kind: Literal["engaged"] = "engaged"


@dataclass(frozen=True, slots=True)
class Mulliganed:
    who: str
    thrown: tuple[str, ...]
    kind: Literal["mulliganed"] = "mulliganed"


@dataclass(frozen=True, slots=True)
class WorldDrew:
    count: int
    was_dead: bool = False
    kind: Literal["world-drew"] = "world-drew"


@dataclass(frozen=True, slots=True)
class Laid:
    """First placements reach the table: how many cards lie before each character."""

    counts: tuple[tuple[str, int], ...]
    kind: Literal["laid"] = "laid"


@dataclass(frozen=True, slots=True)
class Revised:
    who: str
    change: Change
    count: int
    """The offering's size afterwards."""
    kind: Literal["revised"] = "revised"


@dataclass(frozen=True, slots=True)
class Withdrew:
    """A ruling has undone an offering."""

    who: str
    kind: Literal["withdrew"] = "withdrew"


@dataclass(frozen=True, slots=True)
class Struck:
    who: str
    trait: str
    kind: Literal["struck"] = "struck"


@dataclass(frozen=True, slots=True)
class Shown:
    who: str
    cards: Pile
    traits: tuple[str, ...]
    form: Form | None
    value: int | None
    bonus: int = 0


@dataclass(frozen=True, slots=True)
class Revealed:
    offerings: tuple[Shown, ...]
    engagements: tuple[Engagement, ...]
    kind: Literal["revealed"] = "revealed"


@dataclass(frozen=True, slots=True)
class Attempted:
    """A heroic action. `against` is the difficulty or the Dealer's value."""

    who: str
    value: int | None
    against: int | None
    succeeded: bool
    kind: Literal["attempted"] = "attempted"


@dataclass(frozen=True, slots=True)
class Healed:
    who: str
    patient: str
    aim: Aim
    value: int | None
    needed: int
    result: Healing
    kind: Literal["healed"] = "healed"


@dataclass(frozen=True, slots=True)
class Injured:
    who: str
    value: int | None
    by: str
    against: int
    total: int
    exhausts: bool
    kind: Literal["injured"] = "injured"


@dataclass(frozen=True, slots=True)
class Held:
    """A link that injures no one: a tie, or a healer's offering standing above its attacker's."""

    who: str
    value: int | None
    other: str
    against: int | None
    kind: Literal["held"] = "held"


@dataclass(frozen=True, slots=True)
class Exhausted:
    who: str
    total: int
    dead_cards: int
    kind: Literal["exhausted"] = "exhausted"


@dataclass(frozen=True, slots=True)
class FateChanged:
    who: str
    fate: Fate
    kind: Literal["fate-changed"] = "fate-changed"


@dataclass(frozen=True, slots=True)
class Rested:
    level_up: bool
    kind: Literal["rested"] = "rested"


@dataclass(frozen=True, slots=True)
class Ended:
    winner: Side | None
    ending: Ending
    kind: Literal["ended"] = "ended"


Event: TypeAlias = Annotated[
    SceneOpened | DeckAdded | Reshuffled | Ruled | RoundBegan | Donated | Declared | Engaged
    | Mulliganed | WorldDrew | Laid | Revised | Struck | Revealed | Attempted | Healed
    | Injured | Held | Exhausted | FateChanged | Rested | Withdrew | Ended,
    Field(discriminator="kind"),
]  # fmt: skip
