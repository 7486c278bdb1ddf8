"""What can lie on the table. A card is 100 units wide, and the middle of the table is (0, 0)."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field, StringConstraints

from engines.core.records import NAME_LENGTH, Record
from engines.core.seats import SeatId
from engines.dice.groups import MOST_SIDES
from engines.dice.rolls import FUDGE, Group
from engines.dice.throws import Landed
from engines.open_table.packs import Colour

HIDDEN = -1
"""In a view, a card whose face may not be known. Any other card is the number of its face."""
REACH = 5000
"""How far the table runs each way."""
MOST = 9999
LONGEST_NOTE = 500

Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=NAME_LENGTH)]


class Spot(NamedTuple):
    x: int
    y: int

    def moved(self, dx: float = 0, dy: float = 0) -> "Spot":
        """It stops at the table's edge."""
        x, y = round(self.x + dx), round(self.y + dy)
        return Spot(max(-REACH, min(REACH, x)), max(-REACH, min(REACH, y)))


class Placed(Record):
    at: Spot = Spot(0, 0)
    height: int = 0
    """What was moved last lies on top."""


class Stack(Placed):
    """One card, or a pile of them that all face one way."""

    kind: Literal["stack"] = "stack"
    cards: tuple[int, ...] = Field(min_length=1)
    """The bottom card first."""
    is_up: bool = False
    angle: int = 0
    name: Label = ""
    seen_by: SeatId | None = None
    """Who may look at it while it is face down: they are offering it, or searching it."""
    is_offering: bool = False
    shuffles: int = 0


class Die(Placed):
    kind: Literal["die"] = "die"
    sides: int = Field(default=6, ge=FUDGE, le=MOST_SIDES)
    face: int = 1
    throws: int = 0

    @property
    def faces(self) -> range:
        return Group(1, self.sides).faces

    @property
    def numeral(self) -> str:
        return Landed(sides=self.sides, face=self.face).numeral


class Chip(Placed):
    """A counter."""

    kind: Literal["counter"] = "counter"
    name: Label = ""
    value: int = Field(default=1, ge=-MOST, le=MOST)
    colour: Colour = Colour.GOLD


class Tracker(Placed):
    kind: Literal["tracker"] = "tracker"
    name: Label = "Health"
    value: int = Field(default=10, ge=0, le=MOST)
    full: int = Field(default=10, ge=1, le=MOST)
    colour: Colour = Colour.RED


class Note(Placed):
    kind: Literal["note"] = "note"
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NOTE)] = ""
    colour: Colour = Colour.GOLD


Token: TypeAlias = Die | Chip | Tracker | Note
Thing: TypeAlias = Stack | Token
