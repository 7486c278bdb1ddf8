"""A line of the log. Besides its sentence it says who acts and what lands, as data.

From that data the log is folded into exchanges, effects are shown on the table, and sounds are
played. A line is made from what its viewer may know, so none of these can tell a secret.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from engines.core.phrases import figured


class Tone(StrEnum):
    PLAIN = "plain"
    QUIET = "quiet"
    HEADING = "heading"
    STORY = "story"
    HARM = "harm"
    RELIEF = "relief"
    RULING = "ruling"
    ASIDE = "aside"
    """No part of play, such as a roll in the dice tray."""


class Sound(StrEnum):
    SLIDE = "slide"
    PLACE = "place"
    FLIP = "flip"
    SHUFFLE = "shuffle"
    DICE = "dice"
    BLOW = "blow"
    BLOCK = "block"
    HEAL = "heal"
    FALL = "fall"
    YOUR_TURN = "your-turn"
    WIN = "win"
    LOSS = "loss"


class Impact(StrEnum):
    """What an effect is to the one on whom it lands."""

    HARM = "harm"
    HINDRANCE = "hindrance"
    FALL = "fall"
    ESCAPE = "escape"
    """A blow that misses, or is stopped."""
    HELP = "help"

    @property
    def is_welcome(self) -> bool:
        return self in (Impact.ESCAPE, Impact.HELP)


class AnyCombatant(Protocol):
    """A combatant of any game."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def side(self) -> int: ...


class Subject(NamedTuple):
    """One who acts or is acted on."""

    id: str
    name: str
    side: int | None = None

    @classmethod
    def of(cls, combatant: AnyCombatant) -> "Subject":
        return cls(combatant.id, combatant.name, combatant.side)


@dataclass(frozen=True, slots=True)
class Act:
    """What opens an exchange. Acts in a row that have the same `words` list their `objects`."""

    actor: str
    words: str
    """Such as "Odo plays"."""
    object: str = ""
    """Such as "Slash on Wolf"."""
    targets: tuple[Subject, ...] = ()
    is_minor: bool = False
    """It is left out of the summary of an exchange in which its actor does more."""
    awaits_effect: bool = False
    """All that follows belongs to it, whoever does it, until an effect has landed."""


class Deed(NamedTuple):
    """What someone does, in words that are the same in every game, so that it can be counted."""

    by: Subject
    words: str = ""
    """Such as "casts Fireball". With none, it only tells who is behind the exchange."""


@dataclass(frozen=True, slots=True)
class Effect:
    """What lands on someone. With no `on`, it lands on the targets of the exchange's last act."""

    impact: Impact
    what: str
    amount: int = 0
    """With one, `what` is its unit, and like effects add up."""
    plural: str = ""
    on: Subject | None = None

    @classmethod
    def of_check(cls, *, is_passed: bool) -> "Effect":
        return cls(Impact.HELP, "success") if is_passed else cls(Impact.HINDRANCE, "failure")

    def __str__(self) -> str:
        return figured(self.amount, self.what, self.plural) if self.amount else self.what


@dataclass(frozen=True, slots=True)
class LogLine:
    text: str
    rule: str = ""
    tone: Tone = Tone.PLAIN
    from_sheet: tuple[str, str] | None = None
    """A creature's id, and the part of the text that only its sheet could tell."""
    act: Act | None = None
    effect: Effect | None = None
    deed: Deed | None = None
    sound: Sound | None = None
    """With none, an effect makes the sound of its impact."""
    starts_exchange: bool = False
    """For an effect that follows from a whole round, and not from the act before it."""
