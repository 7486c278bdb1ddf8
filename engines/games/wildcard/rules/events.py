"""What happens, as data. No event holds a secret: a draw tells only of its Wounds."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engines.core.cards import Pile
from engines.core.performance import immutable
from engines.games.wildcard.content.vocabulary import Emotion, Side
from engines.games.wildcard.rules.board import Check, Gift
from engines.party.foe_events import Cured, Grabbed, Poisoned, Routed, Sickened
from engines.party.foes import FoeAbility
from engines.rulings.moves import Ruled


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


@immutable
class SceneOpened:
    text: str
    kind: Literal["scene-opened"] = "scene-opened"


@immutable
class InitiativeCalled:
    kind: Literal["initiative-called"] = "initiative-called"


@immutable
class InitiativeEnded:
    kind: Literal["initiative-ended"] = "initiative-ended"


@immutable
class RoundBegan:
    number: int
    elapsed: int
    kind: Literal["round-began"] = "round-began"


@immutable
class WentFirst:
    who: str
    kind: Literal["went-first"] = "went-first"


@immutable
class Played:
    who: str
    cards: Pile
    kind: Literal["played"] = "played"


@immutable
class Used:
    who: str
    card: str
    target: str
    is_driven: bool
    kind: Literal["used"] = "used"


@immutable
class Wounded:
    who: str
    wounds: int
    stopped: int
    kind: Literal["wounded"] = "wounded"


@immutable
class CrowdedOut:
    """Wounds have knocked these cards from a hand to the discards, where all can see them."""

    who: str
    cards: Pile
    kind: Literal["crowded-out"] = "crowded-out"


@immutable
class Guarded:
    who: str
    amount: int
    kind: Literal["guarded"] = "guarded"


@immutable
class Healed:
    who: str
    wounds: int
    kind: Literal["healed"] = "healed"


@immutable
class Moved:
    who: str
    start: int
    end: int
    is_forced: bool
    kind: Literal["moved"] = "moved"


@immutable
class Shifted:
    who: str
    ip: int
    kind: Literal["shifted"] = "shifted"


@immutable
class Driven:
    who: str
    emotion: Emotion | None
    kind: Literal["driven"] = "driven"


@immutable
class Passed:
    who: str
    cards: Pile
    kind: Literal["passed"] = "passed"


@immutable
class PushedThrough:
    who: str
    cards: Pile
    kind: Literal["pushed-through"] = "pushed-through"


@immutable
class Spent:
    who: str
    cost: int
    left: int
    kind: Literal["spent"] = "spent"


@immutable
class Reshuffled:
    who: str
    kind: Literal["reshuffled"] = "reshuffled"


@immutable
class Drew:
    who: str
    cards: int
    wounds: int
    kind: Literal["drew"] = "drew"


@immutable
class Fell:
    who: str
    cause: Cause
    kind: Literal["fell"] = "fell"


@immutable
class Fled:
    who: str
    kind: Literal["fled"] = "fled"


@immutable
class AbilityUsed:
    who: str
    ability: FoeAbility
    targets: tuple[str, ...]
    kind: Literal["ability-used"] = "ability-used"


@immutable
class Freed:
    who: str
    kind: Literal["freed"] = "freed"


@immutable
class Attempted:
    check: Check
    kind: Literal["attempted"] = "attempted"


@immutable
class TargetStated:
    number: int
    kind: Literal["target-stated"] = "target-stated"


@immutable
class Gave:
    gift: Gift
    is_help: bool
    kind: Literal["gave"] = "gave"


@immutable
class Checked:
    check: Check
    kind: Literal["checked"] = "checked"


@immutable
class Rested:
    kind: Literal["rested"] = "rested"


@immutable
class Ended:
    winner: Side | None
    reason: Ending
    kind: Literal["ended"] = "ended"


Event: TypeAlias = Annotated[
    SceneOpened | InitiativeCalled | InitiativeEnded | RoundBegan | WentFirst | Played | Used
    | Wounded | Guarded | Healed | Moved | Shifted | Driven | Passed | PushedThrough | Spent
    | Reshuffled | Drew | Fell | Fled | Attempted | TargetStated | Gave | Checked | Ruled
    | Rested | Ended | CrowdedOut | AbilityUsed | Grabbed | Freed | Poisoned | Sickened | Cured
    | Routed,
    Field(discriminator="kind"),
]  # fmt: skip
Log: TypeAlias = list[Event]
