"""What happens, as data. Characters are named by id, and cards by face. All of it is public."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engines.core.performance import immutable
from engines.games.t13.rules.moves import Purpose
from engines.games.t13.rules.strikes import Blow, Strike, StrikeContext
from engines.games.t13.rules.stunts import Attempt
from engines.games.t13.rules.wounds import Snare, Wound
from engines.party.foes import FoeAbility
from engines.rulings.moves import Ruled


class Fate(StrEnum):
    STANDING = "standing"
    BEATEN = "beaten"
    CONCEDED = "conceded"
    LEFT_BEHIND = "left behind"
    FLED = "fled"


class Ending(StrEnum):
    LAST_STANDING = "last standing"
    FINISHED = "finished"
    TOO_SLOW = "too slow"
    STALL = "stall"
    RULING = "ruling"
    RESTED = "rested"


class Why(StrEnum):
    """Why cards were discarded."""

    LIMIT = "limit"
    ROUND = "round"
    FLESH = "flesh"


class Verdict(StrEnum):
    """What came of an attack at one defence."""

    RECOVERING = "recovering"
    GRABBED = "grabbed"
    UNDEFENDED = "undefended"
    PARRIED = "parried"
    BROKEN = "broken"
    TOO_STRONG = "too strong"
    DECLINED = "declined"
    ROLLED = "rolled"
    SWAPPED = "swapped"


@immutable
class Opened:
    text: str
    kind: Literal["opened"] = "opened"


@immutable
class PhaseBegan:
    round: int
    phase: int
    kind: Literal["phase-began"] = "phase-began"


@immutable
class RoundEnded:
    is_deck_spent: bool
    kind: Literal["round-ended"] = "round-ended"


@immutable
class Drew:
    who: str
    count: int
    dice: tuple[int, ...] = ()
    annex: int | None = None
    """The Annex of the Full Action that this begins."""
    layer: int | None = None
    """The defence that rolled for these cards."""
    kind: Literal["drew"] = "drew"


@immutable
class Waited:
    """A pass, or a turn lost to GRT."""

    who: str
    grt_left: int | None = None
    kind: Literal["waited"] = "waited"


@immutable
class Played:
    who: str
    purpose: Purpose
    faces: tuple[str, ...]
    prepared: tuple[str, ...]
    paid: tuple[str, ...]
    cost: int
    targets: tuple[str, ...]
    straight: int = 0
    """The Pips that a Straight counts as. An attack's is told when it strikes."""
    lowered: tuple[tuple[str, int], ...] = ()
    """Each card that a Distract has lowered, with the Pips that it counts as. Likewise."""
    is_area: bool = False
    """A foe's area attack has spared it the cost of its further targets."""
    kind: Literal["played"] = "played"


@immutable
class Tired:
    who: str
    annex: int
    rt: int
    grt: int
    kind: Literal["tired"] = "tired"


@immutable
class Struck:
    """An attack sets out for one target."""

    who: str
    target: str
    blows: tuple[Blow, ...]
    terms: StrikeContext
    strike: Strike | None
    """None for the card of a Kick, or of a second attack."""
    is_blast: bool = False
    pips: int = 0
    """What modifiers add to its total."""
    penetration: int = 0
    is_second: bool = False
    kind: Literal["struck"] = "struck"


@immutable
class Met:
    """An attack meets a defence. `blows` are those that go on."""

    target: str
    layer: int | None
    """None for the active defence."""
    verdict: Verdict
    blows: tuple[Blow, ...]
    faces: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    totals: tuple[int, int] = (0, 0)
    """The Pips of an active defence and of the attack."""
    stopped: int = 0
    """How many blows it cancelled, or soaked something of."""
    damage: int | None = None
    """The new wound on a Descendant."""
    grt: int = 0
    kind: Literal["met"] = "met"


@immutable
class Landed:
    target: str
    wounds: tuple[Wound, ...]
    blows: tuple[Blow, ...] = ()
    """With none, the wounds are from a Snare, poison or a ruling."""
    kind: Literal["landed"] = "landed"


@immutable
class Discarded:
    who: str
    faces: tuple[str, ...]
    why: Why
    kind: Literal["discarded"] = "discarded"


@immutable
class Worsened:
    who: str
    wound: Wound
    kind: Literal["worsened"] = "worsened"


@immutable
class Locked:
    who: str
    annex: int
    level: int
    lost: str = ""
    """The Nimbed or the Umbral that a Maim takes."""
    drops_tier: bool = True
    kind: Literal["locked"] = "locked"


@immutable
class Healed:
    who: str
    before: tuple[Wound, ...]
    after: tuple[Wound, ...]
    raised: int = 0
    """How many of the cards the patient's Distracts have raised."""
    kind: Literal["healed"] = "healed"


@immutable
class SnaresChanged:
    who: str
    snares: tuple[Snare, ...]
    kind: Literal["snares-changed"] = "snares-changed"


@immutable
class Attempted:
    who: str
    stage: int
    attempt: Attempt
    kind: Literal["attempted"] = "attempted"


@immutable
class Tested:
    """A roll outside an Ordeal."""

    who: str
    annex: int
    dice: tuple[int, ...]
    hindrance: int | None
    kind: Literal["tested"] = "tested"


@immutable
class Festered:
    who: str
    boon: int
    kind: Literal["festered"] = "festered"


@immutable
class Afflicted:
    """A foe grabs or poisons a character."""

    who: str
    ability: FoeAbility
    by: str
    kind: Literal["afflicted"] = "afflicted"


@immutable
class Relieved:
    """A grab ends, or poison is cured."""

    who: str
    ability: FoeAbility
    kind: Literal["relieved"] = "relieved"


@immutable
class PoisonWorked:
    who: str
    phases_left: int
    kind: Literal["poison-worked"] = "poison-worked"


@immutable
class Regenerated:
    who: str
    level: int
    """Of the wound, as it was."""
    kind: Literal["regenerated"] = "regenerated"


@immutable
class Fell:
    who: str
    fate: Fate
    ability: FoeAbility | None = None
    """What has made it flee."""
    kind: Literal["fell"] = "fell"


@immutable
class Ended:
    winner: int | None
    ending: Ending
    kind: Literal["ended"] = "ended"


Stop: TypeAlias = Struck | Met | Landed
"""A step of an attack's way to one target."""

AbilityEvent: TypeAlias = Afflicted | Relieved | PoisonWorked | Regenerated

CombatantEvent: TypeAlias = (
    Drew | Waited | Played | Tired | Discarded | Worsened | Locked | Healed | SnaresChanged
    | Attempted | Tested | Festered | Fell
)  # fmt: skip
"""What concerns one character."""

Event: TypeAlias = Annotated[
    Opened | PhaseBegan | RoundEnded | Stop | CombatantEvent | AbilityEvent | Ruled | Ended,
    Field(discriminator="kind"),
]
