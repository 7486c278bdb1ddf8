"""What happens, as data. No event holds a secret: a draw tells only of its Wounds."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engines.core.cards import Pile
from engines.core.rulings.moves import Ruled
from engines.wildcard.board import Check, Gift
from engines.wildcard.vocabulary import Emotion, Side


class Ending(StrEnum):
    LAST_STANDING = "last standing"
    BOTH_OUT = "both out"
    CHALLENGES = "challenges"
    TIME_LIMIT = "time limit"
    TURN_LIMIT = "turn limit"
    RULING = "ruling"


class Cause(StrEnum):
    """Of a fall."""

    FULL_HAND = "full hand"
    LIMIT = "limit"


@dataclass(frozen=True, slots=True)
class SceneOpened:
    text: str
    kind: Literal["scene-opened"] = "scene-opened"


@dataclass(frozen=True, slots=True)
class InitiativeCalled:
    kind: Literal["initiative-called"] = "initiative-called"


@dataclass(frozen=True, slots=True)
class InitiativeEnded:
    kind: Literal["initiative-ended"] = "initiative-ended"


@dataclass(frozen=True, slots=True)
class RoundBegan:
    number: int
    elapsed: int
    kind: Literal["round-began"] = "round-began"


@dataclass(frozen=True, slots=True)
class WentFirst:
    who: str
    kind: Literal["went-first"] = "went-first"


@dataclass(frozen=True, slots=True)
class Played:
    who: str
    cards: Pile
    kind: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class Used:
    who: str
    card: str
    target: str
    is_driven: bool
    kind: Literal["used"] = "used"


@dataclass(frozen=True, slots=True)
class Wounded:
    who: str
    wounds: int
    stopped: int
    kind: Literal["wounded"] = "wounded"


@dataclass(frozen=True, slots=True)
class Guarded:
    who: str
    amount: int
    kind: Literal["guarded"] = "guarded"


@dataclass(frozen=True, slots=True)
class Healed:
    who: str
    wounds: int
    kind: Literal["healed"] = "healed"


@dataclass(frozen=True, slots=True)
class Moved:
    who: str
    start: int
    end: int
    is_forced: bool
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class Shifted:
    who: str
    ip: int
    kind: Literal["shifted"] = "shifted"


@dataclass(frozen=True, slots=True)
class Driven:
    who: str
    emotion: Emotion | None
    kind: Literal["driven"] = "driven"


@dataclass(frozen=True, slots=True)
class Passed:
    who: str
    cards: Pile
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True, slots=True)
class PushedThrough:
    who: str
    cards: Pile
    kind: Literal["pushed-through"] = "pushed-through"


@dataclass(frozen=True, slots=True)
class Spent:
    who: str
    cost: int
    left: int
    kind: Literal["spent"] = "spent"


@dataclass(frozen=True, slots=True)
class Reshuffled:
    who: str
    kind: Literal["reshuffled"] = "reshuffled"


@dataclass(frozen=True, slots=True)
class Drew:
    who: str
    cards: int
    wounds: int
    kind: Literal["drew"] = "drew"


@dataclass(frozen=True, slots=True)
class Fell:
    who: str
    cause: Cause
    kind: Literal["fell"] = "fell"


@dataclass(frozen=True, slots=True)
class Fled:
    who: str
    kind: Literal["fled"] = "fled"


@dataclass(frozen=True, slots=True)
class Attempted:
    check: Check
    kind: Literal["attempted"] = "attempted"


@dataclass(frozen=True, slots=True)
class TargetStated:
    number: int
    kind: Literal["target-stated"] = "target-stated"


@dataclass(frozen=True, slots=True)
class Gave:
    gift: Gift
    is_help: bool
    kind: Literal["gave"] = "gave"


@dataclass(frozen=True, slots=True)
class Checked:
    check: Check
    kind: Literal["checked"] = "checked"


@dataclass(frozen=True, slots=True)
class Rested:
    kind: Literal["rested"] = "rested"


@dataclass(frozen=True, slots=True)
class Ended:
    winner: Side | None
    reason: Ending
    kind: Literal["ended"] = "ended"


Event: TypeAlias = Annotated[
    SceneOpened | InitiativeCalled | InitiativeEnded | RoundBegan | WentFirst | Played | Used
    | Wounded | Guarded | Healed | Moved | Shifted | Driven | Passed | PushedThrough | Spent
    | Reshuffled | Drew | Fell | Fled | Attempted | TargetStated | Gave | Checked | Ruled
    | Rested | Ended,
    Field(discriminator="kind"),
]  # fmt: skip
Log: TypeAlias = list[Event]
