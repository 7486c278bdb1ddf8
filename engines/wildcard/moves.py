"""Every answer that a seat can give, and the GM's rulings. `str` gives the text form."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from engines.wildcard.vocabulary import Emotion, Side


class Question(StrEnum):
    TIE = "break the tie"
    TURN = "act"
    TARGET = "set the target"
    DISCARD = "discard"
    HELP = "help"


class Deed(NamedTuple):
    """One card on a creature or to a zone; or, with no card, a Move."""

    card: str = ""
    target: str = ""
    zone: int = 0

    def __str__(self) -> str:
        if not self.card:
            return f"move {self.zone}"
        return f"{self.card} on {self.target}" if self.target else f"{self.card} to {self.zone}"


@dataclass(frozen=True, slots=True)
class Play:
    deeds: tuple[Deed, ...]

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple([deed.card for deed in self.deeds if deed.card])

    def __str__(self) -> str:
        deeds = "; ".join(map(str, self.deeds))
        return deeds if len(self.deeds) == 1 and not self.cards else f"play {deeds}"


@dataclass(frozen=True, slots=True)
class Pass:
    cards: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(["pass", *self.cards])


@dataclass(frozen=True, slots=True)
class PushThrough:
    def __str__(self) -> str:
        return "push"


@dataclass(frozen=True, slots=True)
class Flee:
    def __str__(self) -> str:
        return "flee"


@dataclass(frozen=True, slots=True)
class Attempt:
    """Open a skill check."""

    emotion: Emotion
    skill: str
    challenge: int | None = None
    """By its place in the scene, or None for a goal of the checker's own."""
    goal: str = ""
    """That goal, if it is written down."""

    def __str__(self) -> str:
        aim = f" for {self.goal}" if self.goal else ""
        aim = aim if self.challenge is None else f" at {self.challenge + 1}"
        return f"check {self.emotion} {self.skill}{aim}"


@dataclass(frozen=True, slots=True)
class StateTarget:
    number: int

    def __str__(self) -> str:
        return f"target {self.number}"


@dataclass(frozen=True, slots=True)
class Discard:
    """Towards a skill check, as its checker or as a helper."""

    cards: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(["discard", *self.cards])


@dataclass(frozen=True, slots=True)
class GoFirst:
    who: str

    def __str__(self) -> str:
        return f"first {self.who}"


@dataclass(frozen=True, slots=True)
class Drive:
    who: str
    emotion: Emotion | None

    def __str__(self) -> str:
        return f"drive {self.who} {self.emotion or 'none'}"


class Figure(StrEnum):
    """What the GM may raise or lower."""

    WOUNDS = "wounds"
    IP = "ip"
    ZONE = "zone"


@dataclass(frozen=True, slots=True)
class Adjust:
    who: str
    figure: Figure
    by: int

    def __str__(self) -> str:
        return f"adjust {self.who} {self.figure} {self.by:+}"


@dataclass(frozen=True, slots=True)
class SetInitiative:
    is_on: bool

    def __str__(self) -> str:
        return f"initiative {'on' if self.is_on else 'off'}"


@dataclass(frozen=True, slots=True)
class SetMultitasking:
    is_on: bool

    def __str__(self) -> str:
        return f"multitasking {'on' if self.is_on else 'off'}"


@dataclass(frozen=True, slots=True)
class AddFoe:
    name: str
    """Of a foe's deck in the scene, or of a ready one."""

    def __str__(self) -> str:
        return f"add-foe {self.name}"


@dataclass(frozen=True, slots=True)
class Rest:
    def __str__(self) -> str:
        return "rest"


@dataclass(frozen=True, slots=True)
class EndScene:
    winner: Side | None

    def __str__(self) -> str:
        return "end-scene " + ("draw" if self.winner is None else self.winner.name.lower())


Turn: TypeAlias = Play | Pass | PushThrough | Flee | Attempt
Ruling: TypeAlias = Drive | Adjust | SetInitiative | SetMultitasking | AddFoe | Rest | EndScene
Move: TypeAlias = Turn | StateTarget | Discard | GoFirst | Ruling
