"""All that can be done at the open table. A move's text is its verb, then its fields as JSON."""

import json
from enum import StrEnum
from typing import Annotated, ClassVar, Literal, TypeAlias, get_args

from pydantic import Field, ValidationError

from engines.core.errors import not_a_move
from engines.core.records import Record
from engines.core.seats import SeatId
from engines.open_table.packs import Pack
from engines.open_table.things import MOST, REACH, Label, Spot, Token

Numbers = Annotated[tuple[int, ...], Field(min_length=1)]
Distance = Annotated[int, Field(ge=-2 * REACH, le=2 * REACH)]
AnyToken = Annotated[Token, Field(discriminator="kind")]


class _Move(Record):
    verb: ClassVar[str]
    """Saves store it, so it does not follow the class's name."""

    def __str__(self) -> str:
        return f"{self.verb} {self.model_dump_json()}"


class Sit(_Move):
    """Pass the machine."""

    verb = "sit"
    seat: SeatId


class Bring(_Move):
    verb = "bring"
    pack: Pack
    at: Spot


class Recall(_Move):
    """Gather every card of a deck, from wherever it is, and shuffle."""

    verb = "recall"
    deck: int
    at: Spot


class Put(_Move):
    """A new token, or the new version of one."""

    verb = "put"
    token: AnyToken
    replaces: int | None = None


class Slide(_Move):
    verb = "slide"
    things: Numbers
    dx: Distance
    dy: Distance


class ToTable(Record):
    to: Literal["table"] = "table"
    at: Spot
    is_up: bool


class ToPile(Record):
    to: Literal["pile"] = "pile"
    stack: int
    is_under: bool = False


class ToHand(Record):
    to: Literal["hand"] = "hand"
    seat: SeatId
    index: int | None = Field(default=None, ge=0)
    """With none, at the right-hand end."""


Destination: TypeAlias = ToTable | ToPile | ToHand


class Source(Record):
    stack: int | None = None
    """With none, the hand of whoever has the machine."""
    places: Numbers
    """Counted from 0: from the bottom of a pile, or the left of a hand."""


class Carry(_Move):
    """Draw, play, give, discard or merge."""

    verb = "carry"
    sources: tuple[Source, ...] = Field(min_length=1)
    destination: Destination = Field(discriminator="to")


class Operation(StrEnum):
    FLIP = "flip"
    SHUFFLE = "shuffle"
    CUT = "cut"
    SPREAD = "spread"
    OFFER = "offer"
    SEARCH = "search"
    CLOSE = "close"
    ROLL = "roll"
    REMOVE = "remove"


class Do(_Move):
    """To each of the things that it makes sense for."""

    verb = "do"
    deed: Operation
    things: Numbers


class Turn(_Move):
    verb = "turn"
    things: Numbers
    degrees: int


class Adjust(_Move):
    verb = "adjust"
    things: Numbers
    by: int = Field(ge=-MOST, le=MOST)


class Rename(_Move):
    verb = "rename"
    stack: int
    name: Label


class Deal(_Move):
    verb = "deal"
    stack: int
    each: int = Field(ge=1)


class Steal(_Move):
    """Take a card at random from another hand."""

    verb = "steal"
    seat: SeatId


class Sort(_Move):
    """Put one's hand in the order of its decks."""

    verb = "sort"


class Reveal(_Move):
    """Turn up every offering at once."""

    verb = "reveal"


Move: TypeAlias = (
    Sit | Bring | Recall | Put | Slide | Carry | Do | Turn | Adjust | Rename | Deal | Steal | Sort
    | Reveal
)  # fmt: skip

_VERBS: dict[str, type[Move]] = {move.verb: move for move in get_args(Move)}


def parse_move(text: str) -> Move:
    verb, _, fields = text.strip().partition(" ")
    try:
        return _VERBS[verb.lower()].model_validate_json(fields.strip() or "{}")
    except (KeyError, ValidationError):
        forms = {
            verb: f"{verb} {json.dumps(dict.fromkeys(move.model_fields, '...'))}"
            for verb, move in _VERBS.items()
        }
        raise not_a_move(text, forms) from None


class Told(Record):
    """What came of a move. It is the one kind of event, and never names a hidden card."""

    text: str = ""
    is_heading: bool = False
    discloses: bool = False
    source: int | None = None
    target: int | None = None
    """The piles that cards left and joined, for them to be seen to travel."""
