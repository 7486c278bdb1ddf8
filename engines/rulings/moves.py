"""Every ruling, and the event that tells of one. `str` gives the text form."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

SCENE = ""
"""In place of a creature's id: the scene itself."""
TOP, ALL, RANDOM = "top", "all", "random"
"""With a face and `#HANDLE`, the ways to name cards."""
ON, OFF, TOGGLE = "on", "off", "toggle"
PERSON = "person"
WHOLE_SCENE = "scene"


def _text(*words: object) -> str:
    return " ".join(["gm", *filter(None, map(str, words))])


@dataclass(frozen=True, slots=True)
class Set:
    """A tracker to a number, or a status to one of its words."""

    who: str
    what: str
    value: str

    def __str__(self) -> str:
        return _text("set", self.who, self.what, self.value)


@dataclass(frozen=True, slots=True)
class Adjust:
    """A tracker up or down, as far as it will go."""

    who: str
    what: str
    by: int

    def __str__(self) -> str:
        return _text("adjust", self.who, self.what, f"{self.by:+}")


@dataclass(frozen=True, slots=True)
class Order:
    """One of the game's own forms, filled in. If it is for a creature, that is the first word."""

    verb: str
    words: tuple[str, ...] = ()

    def __str__(self) -> str:
        return _text(self.verb, *self.words)


@dataclass(frozen=True, slots=True)
class MoveCard:
    card: str
    source: str
    target: str

    def __str__(self) -> str:
        return _text("move", self.card, "from", self.source, "to", self.target)


@dataclass(frozen=True, slots=True)
class Draw:
    hand: str
    count: int = 1

    def __str__(self) -> str:
        return _text("draw", self.hand, self.count)


@dataclass(frozen=True, slots=True)
class Discard:
    card: str
    zone: str

    def __str__(self) -> str:
        return _text("discard", self.card, "from", self.zone)


@dataclass(frozen=True, slots=True)
class Reveal:
    """Show everyone, and put it back."""

    card: str
    zone: str

    def __str__(self) -> str:
        return _text("reveal", self.card, "in", self.zone)


@dataclass(frozen=True, slots=True)
class Inspect:
    """The GM alone looks. Everyone is told of the look, and not of what it found."""

    zone: str

    def __str__(self) -> str:
        return _text("look", self.zone)


@dataclass(frozen=True, slots=True)
class Shuffle:
    zone: str

    def __str__(self) -> str:
        return _text("shuffle", self.zone)


@dataclass(frozen=True, slots=True)
class SetDie:
    """Turn a die that lies on the table."""

    who: str
    index: int
    face: int

    def __str__(self) -> str:
        return _text("die", self.who, self.index + 1, self.face)


@dataclass(frozen=True, slots=True)
class LoadDice:
    """Say how a creature's next dice will fall."""

    who: str
    faces: tuple[int, ...]

    def __str__(self) -> str:
        return _text("load", self.who, *self.faces)


@dataclass(frozen=True, slots=True)
class BringIn:
    foe: str
    """The name of a foe that the game knows, or a whole sheet as JSON."""

    def __str__(self) -> str:
        return _text("bring", self.foe)


@dataclass(frozen=True, slots=True)
class Reinforce:
    """As `BringIn`, for one foe or several, each of whom rolls for a place in the order."""

    foes: tuple[str, ...]

    def __str__(self) -> str:
        return _text("reinforce", "; ".join(self.foes))


@dataclass(frozen=True, slots=True)
class SetCondition:
    who: str
    lasts: str
    """A number of rounds, `WHOLE_SCENE`, or `OFF` to end it."""
    name: str

    def __str__(self) -> str:
        return _text("condition", self.who, self.lasts, self.name)


@dataclass(frozen=True, slots=True)
class Remove:
    who: str

    def __str__(self) -> str:
        return _text("remove", self.who)


@dataclass(frozen=True, slots=True)
class Recall:
    """Bring back one who was removed."""

    who: str

    def __str__(self) -> str:
        return _text("recall", self.who)


@dataclass(frozen=True, slots=True)
class HandOver:
    seat: int
    level: str
    """An AI's, or `PERSON`."""
    name: str = ""
    """The person's. Seats whose people share a name share their secrets."""

    def __str__(self) -> str:
        return _text("seat", self.seat, self.level, self.name)


@dataclass(frozen=True, slots=True)
class Proclaim:
    """A ruling in words alone."""

    text: str

    def __str__(self) -> str:
        return _text("say", self.text)


@dataclass(frozen=True, slots=True)
class EndScene:
    result: str

    def __str__(self) -> str:
        return _text("end", self.result)


CardRuling: TypeAlias = MoveCard | Draw | Discard | Reveal | Inspect | Shuffle
Ruling: TypeAlias = (
    Set | Adjust | Order | CardRuling | SetDie | LoadDice | BringIn | Remove | Recall | HandOver
    | Reinforce | SetCondition | Proclaim | EndScene
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Ruled:
    """Everyone may know it, so it names no card that is still hidden."""

    text: str
    discloses: bool = False
    kind: Literal["ruled"] = "ruled"
