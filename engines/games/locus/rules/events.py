"""What happens, as data. Cards are named by face, since they may have left play since."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engines.core.cards import Handle
from engines.core.performance import immutable
from engines.games.locus.content.vocabulary import Action, Duration, Stat
from engines.games.locus.rules.board import Score
from engines.rulings.moves import Ruled


class Why(StrEnum):
    """Why a card left play, or a hand."""

    DESTROYED = "destroyed"
    RETURNED = "returned"
    SACRIFICED = "sacrificed"
    DEFLECTED = "deflected"
    LEFT_BEHIND = "left behind"
    REPLACED = "replaced"
    CLASHED = "clashed"
    DROPPED = "dropped"
    DIED = "died"
    CHOSEN = "chosen"
    LAPSED = "lapsed"
    FORCED = "forced"
    MILLED = "milled"
    UNPAID = "unpaid"


class Verdict(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"
    TIE = "tie"
    CRITICAL_HIT = "critical hit"
    PARRIED = "parried"
    """A critical hit that met a critical defence."""
    BROKEN_OFF = "broken off"


class Ending(StrEnum):
    LAST_STANDING = "last standing"
    ALL_OUT = "all out"
    STALL = "stall"
    RULING = "ruling"


@immutable
class Opened:
    text: str
    first: int
    kind: Literal["opened"] = "opened"


@immutable
class TurnBegan:
    player: int
    round: int
    kind: Literal["turn-began"] = "turn-began"


@immutable
class Entered:
    """A character."""

    player: int
    face: str
    is_chosen: bool
    kind: Literal["entered"] = "entered"


@immutable
class Drew:
    player: int
    count: int
    faces: tuple[str, ...]
    """A secret of the player's seat."""
    kind: Literal["drew"] = "drew"


@immutable
class Did:
    """A card was played, or with an `ability`, used."""

    player: int
    handle: Handle
    face: str
    ability: int | None
    target: Handle | None
    target_face: str | None
    fixity: int
    health: int
    retired: tuple[str, ...]
    kind: Literal["did"] = "did"


@immutable
class Affected:
    """An effect landed on a card in play. Damage from combat has no source."""

    source: str | None
    handle: Handle
    face: str
    action: Action
    amount: int
    health: int
    stat: Stat | None = None
    duration: Duration | None = None
    kind: Literal["affected"] = "affected"


@immutable
class Ignored:
    """A card's damage came to nothing, after a critical defence."""

    source: str
    face: str
    amount: int
    kind: Literal["ignored"] = "ignored"


@immutable
class Lost:
    """Cards went face up to the discards, or from play back to the hand."""

    player: int
    faces: tuple[str, ...]
    why: Why
    kind: Literal["lost"] = "lost"


@immutable
class Recovered:
    player: int
    faces: tuple[str, ...]
    kind: Literal["recovered"] = "recovered"


@immutable
class Assigned:
    face: str
    allies: tuple[str, ...]
    against: int | None
    """The player attacked, or none for the defender."""
    kind: Literal["assigned"] = "assigned"


@immutable
class Rolled:
    face: str
    dice: tuple[int, ...]
    is_reroll: bool = False
    kind: Literal["rolled"] = "rolled"


@immutable
class Added:
    face: str
    amount: int
    kind: Literal["added"] = "added"


@immutable
class RoundSettled:
    faces: tuple[str, str]
    scores: tuple[Score, Score]
    kind: Literal["round-settled"] = "round-settled"


@immutable
class CombatDecided:
    faces: tuple[str, str]
    verdict: Verdict
    damage: tuple[int, int]
    kind: Literal["combat-decided"] = "combat-decided"


@immutable
class Claimed:
    ally: str
    equipment: str
    kind: Literal["claimed"] = "claimed"


@immutable
class LocusFell:
    player: int
    locus: int
    kind: Literal["locus-fell"] = "locus-fell"


@immutable
class Ended:
    winner: int | None
    ending: Ending
    kind: Literal["ended"] = "ended"


Event: TypeAlias = Annotated[
    Opened | TurnBegan | Entered | Drew | Did | Affected | Ignored | Lost | Recovered | Assigned
    | Rolled | Added | RoundSettled | CombatDecided | Claimed | LocusFell | Ruled | Ended,
    Field(discriminator="kind"),
]  # fmt: skip
