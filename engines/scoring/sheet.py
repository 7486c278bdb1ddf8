"""What the GM fills in, and what the GM is shown, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from engines.core.errors import IllegalMove
from engines.core.log import LogLine


class FieldKind(StrEnum):
    ONE = "one"
    SEVERAL = "several"
    TYPED = "typed"


@dataclass(frozen=True, slots=True)
class Field:
    key: str
    title: str
    kind: FieldKind
    value: str
    """What was typed, or the words of the options chosen."""
    options: Mapping[str, str] = field(default_factory=dict)
    """Each one's label, by its word."""
    hint: str = ""
    """What to type. A choice that has one may be typed as well as chosen."""
    note: str = ""
    """What the answer comes to."""
    fault: str = ""
    is_wanting: bool = False
    """The entry cannot be made until more is put here."""
    rolled: str = ""
    """What Facedown has rolled for a foe. It is the value until something is typed."""
    typed: str = ""
    """Of a choice: the text from which its value was found, if it was not chosen."""
    candidates: tuple[str, ...] = ()
    """The options that the end of that text might mean."""
    is_suggestion: bool = False
    """Of several that cannot be none: nothing has been chosen yet, so a choice replaces them."""

    @property
    def is_rolled(self) -> bool:
        return bool(self.rolled) and self.value == self.rolled


@dataclass(frozen=True, slots=True)
class Heading:
    text: str


Item: TypeAlias = Heading | Field | LogLine


class Unanswered(IllegalMove):
    """Nothing is wrong: there is more to fill in."""


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    """An entry as far as its answers take it: each question, and what has followed from it."""

    items: tuple[Item, ...]
    obstacle: IllegalMove | None

    @property
    def fields(self) -> list[Field]:
        return [each for each in self.items if isinstance(each, Field)]

    @property
    def answers(self) -> dict[str, str]:
        return {each.key: each.value for each in self.fields}


@dataclass(frozen=True, slots=True)
class RosterLine:
    """One line of the roster. Its id is that of a `Subject` in the ruling options."""

    id: str
    name: str
    glyph: str
    side: int
    detail: str
    trackers: tuple[str, ...]
    """The keys of those that are kept to hand."""
    health: tuple[int, int] | None = None
    """What is left, and of how much."""
    note: str = ""
    fate: str = ""
    """Why it is out, if it is."""
    is_acting: bool = False
    is_hurt: bool = False
    abilities: str = ""
    """A foe's. The players are not shown them while its sheet is concealed."""
    stats: str = ""
    """Its defence, protection and attacks, which are concealed likewise."""
    conditions: tuple[str, ...] = ()
    """The GM's own, each with the time that it has left."""


@dataclass(frozen=True, slots=True)
class Roster:
    status: str
    standings: tuple[RosterLine, ...]
    """In turn order."""
    remarks: tuple[str, ...] = ()
    """How the scene's own goals stand."""
