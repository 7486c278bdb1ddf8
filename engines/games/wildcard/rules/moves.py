"""Every answer that a seat can give. `str` gives the text form."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from engines.core.performance import immutable
from engines.games.wildcard.content.vocabulary import Emotion
from engines.rulings.moves import Ruling


class Question(StrEnum):
    TIE = "break the tie"
    TURN = "act"
    TARGET = "set the target"
    DISCARD = "discard"
    HELP = "help"


class PlayPart(NamedTuple):
    """One card on a creature or to a zone; or, with no card, a Move."""

    card: str = ""
    target: str = ""
    zone: int = 0

    def __str__(self) -> str:
        if not self.card:
            return f"move {self.zone}"
        return f"{self.card} on {self.target}" if self.target else f"{self.card} to {self.zone}"


@immutable
class Play:
    parts: tuple[PlayPart, ...]

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple([part.card for part in self.parts if part.card])

    def __str__(self) -> str:
        parts = "; ".join(map(str, self.parts))
        return parts if len(self.parts) == 1 and not self.cards else f"play {parts}"


@immutable
class Pass:
    cards: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(["pass", *self.cards])


@immutable
class PushThrough:
    def __str__(self) -> str:
        return "push"


@immutable
class Flee:
    def __str__(self) -> str:
        return "flee"


@immutable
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


@immutable
class StateTarget:
    number: int

    def __str__(self) -> str:
        return f"target {self.number}"


@immutable
class Discard:
    """Towards a skill check, as its checker or as a helper."""

    cards: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(["discard", *self.cards])


@immutable
class GoFirst:
    who: str

    def __str__(self) -> str:
        return f"first {self.who}"


Turn: TypeAlias = Play | Pass | PushThrough | Flee | Attempt
Move: TypeAlias = Turn | StateTarget | Discard | GoFirst | Ruling
