"""What can be ruled on, as data. A game builds it from a view, so it holds no secret of others.

The panel draws it, and a ruling is legal if it fits it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from engines.core.cards import UNTRACKED, Pile
from engines.core.encounter_rules import Sheet
from engines.core.errors import IllegalMove, unknown
from engines.core.phrases import capitalised
from engines.rulings.moves import OFF, ON

_SWITCH = {ON: "On", OFF: "Off"}


@dataclass(frozen=True, slots=True)
class Tracker:
    key: str
    name: str
    """As it stands in a sentence."""
    value: int
    allowed: range
    limit: int | None = None
    """Of wounds or health: the number that it is counted against."""
    sense: str = ""
    """Whether it counts what is "taken" or what is "left", where its name does not tell."""

    @property
    def caption(self) -> str:
        return capitalised(f"{self.name} {self.sense}".strip())


@dataclass(frozen=True, slots=True)
class Status:
    key: str
    name: str
    value: str
    options: Mapping[str, str]
    """Each one's label, by its word."""
    group: str = ""
    """The heading under which a switch stands."""
    tip: str = ""

    @classmethod
    def switch(cls, key: str, name: str, is_on: bool, group: str, tip: str = "") -> "Status":
        return cls(key, name, ON if is_on else OFF, _SWITCH, group, tip)

    @property
    def is_switch(self) -> bool:
        return self.options == _SWITCH


@dataclass(frozen=True, slots=True)
class Blank:
    name: str
    options: Mapping[str, str]
    usual: str = ""
    """With one, the blank may be left off the end of a text form."""


@dataclass(frozen=True, slots=True)
class Form:
    """A ruling of the game's own, such as a check: a verb, and a word for each blank."""

    verb: str
    title: str
    says: str
    """What the GM does, with `{who}` and with `{0}` and so on for the blanks' labels."""
    blanks: tuple[Blank, ...] = ()


@dataclass(frozen=True, slots=True)
class Dice:
    sides: int
    """The most that any of them has."""
    lying: tuple[int, ...] = ()
    """Those on the table that have yet to be counted."""
    loaded: tuple[int, ...] = ()


class Lie(Enum):
    """How a zone's cards lie."""

    OPEN = auto()
    HELD = auto()
    """Known to their holder."""
    STACKED = auto()
    """Known to nobody, and in an order that counts."""


@dataclass(frozen=True, slots=True)
class Zone:
    key: str
    name: str
    """As it stands in a sentence."""
    lie: Lie
    pile: Pile
    names: Mapping[str, str]
    """The name of each face that it might hold."""
    targets: tuple[str, ...] = ()
    """The zones to which its cards may go."""
    discards: str = ""
    deck: str = ""
    """What it draws from, if it is a hand."""
    most: int | None = None


def stack_of(size: int) -> Pile:
    return Pile((UNTRACKED,) * size)


@dataclass(frozen=True, slots=True)
class Subject:
    """A creature, or the scene."""

    id: str
    name: str
    trackers: tuple[Tracker, ...] = ()
    statuses: tuple[Status, ...] = ()
    forms: tuple[Form, ...] = ()
    zones: tuple[str, ...] = ()
    dice: Dice | None = None
    may_leave: bool = False
    owner: str = ""
    """The subject that it belongs to, if it is a card in play."""
    conditions: Mapping[str, str] = field(default_factory=dict)
    """The GM's own: each one's caption, by its name."""


@dataclass(frozen=True, slots=True)
class RulingOptions:
    scene: Subject
    creatures: tuple[Subject, ...]
    zones: tuple[Zone, ...]
    results: Mapping[str, str]
    """The ways to end the scene, by their words: one for each side in order, and then a draw."""
    foes: Mapping[str, Sheet] = field(default_factory=dict)
    """Those that can be brought in by name."""
    no_entry: str = ""
    """Why no foe can be brought in now, if none can."""
    departed: Mapping[str, str] = field(default_factory=dict)
    """The name of each who has been removed, by id."""

    def subject(self, who: str) -> Subject:
        if who == self.scene.id:
            return self.scene
        if found := next((each for each in self.creatures if each.id == who), None):
            return found
        if who in self.departed:
            raise IllegalMove(f"{self.departed[who]} has left the scene.")
        raise IllegalMove(unknown("creature", who, (each.id for each in self.creatures)))

    def zone(self, key: str) -> Zone:
        if found := next((each for each in self.zones if each.key == key), None):
            return found
        raise IllegalMove(unknown("place for cards", key, (each.key for each in self.zones)))


def titled(words: Iterable[object]) -> dict[str, str]:
    return {str(word).replace(" ", "-"): str(word).capitalize() for word in words}
