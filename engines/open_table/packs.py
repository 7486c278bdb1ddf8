"""Decks as they come to the table: a game's, the standard pack, or one's own."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import StrEnum
from typing import Annotated, Self, TypeVar

from pydantic import Field, StringConstraints, model_validator

from engines.core.errors import FacedownError, unknown
from engines.core.pack import CARDS, JOKER, PACK
from engines.core.records import NAME_LENGTH, AnyCase, Json, Name, Prose, Record

T = TypeVar("T", bound=Hashable)

MOST_CARDS = 2000
LONGEST_TEXT = 300
STANDARD = "standard"
"""The press of the standard pack."""

_LINE = re.compile(r"(.*?)(?: ?\[(\w+)\])? ?(?:: ?(.*))?")
_COUNTS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?P<copies>[0-9]{1,9}) ?(?:x |[×*] ?)(?P<name>.*)",
        r"[x×]?(?P<copies>[0-9]{1,3}),? (?!of )(?P<name>.+)",
        r"(?P<name>.+?)(?: x| ?×) ?(?P<copies>[0-9]{1,9})",
        r"(?P<name>.+?) \([x×]?(?P<copies>[0-9]{1,3})[x×]?\)",
    )
]
"""As in "3x Coin", "3 Coin", "Coin x3" and "Coin (3)". The "7 of Cups" is one card."""


class Colour(StrEnum):
    GOLD = "gold"
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"
    GREY = "grey"


class Face(Record):
    """It holds all that is needed to draw it, so a save outlives any change to its deck."""

    name: Annotated[str, StringConstraints(min_length=1, max_length=3 * NAME_LENGTH)]
    text: Prose = ""
    colour: Colour = Colour.GOLD
    press: str = ""
    """Who can draw `printed`: a game's id, or `STANDARD`. Failing that, the card is plain."""
    printed: Json = None

    @property
    def picture(self) -> str:
        """The glyph on a card of one's own."""
        return str(self.printed.get("picture", "")) if isinstance(self.printed, dict) else ""


class Pack(Record):
    name: Name
    cards: tuple[tuple[Face, Annotated[int, Field(ge=1, le=MOST_CARDS)]], ...] = Field(min_length=1)
    """Each face, and its copies."""

    @classmethod
    def of(cls, name: str, cards: Iterable[T], face_of: Callable[[T], Face]) -> Self:
        faces = tuple((face_of(card), copies) for card, copies in Counter(cards).items())
        return cls(name=name[:NAME_LENGTH], cards=faces)

    @property
    def size(self) -> int:
        return sum(copies for _, copies in self.cards)


def playing_face(face: str) -> Face:
    return Face(name=CARDS[face].name, press=STANDARD, printed={"face": face})


def standard_packs() -> list[Pack]:
    return [
        Pack.of("Standard pack", PACK, playing_face),
        Pack.of("Pack with Jokers", (*PACK, JOKER, JOKER), playing_face),
    ]


class OwnCard(Record):
    name: Name
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TEXT)] = ""
    colour: Annotated[Colour, AnyCase] = Colour.GOLD
    copies: int = Field(default=1, ge=1, le=MOST_CARDS)
    picture: Prose = ""
    """A glyph; or what a spreadsheet's cell said, for as long as no picture answers to that."""
    back: Prose = ""

    @property
    def face(self) -> Face:
        printed = {"picture": self.picture} if self.picture else None
        return Face(name=self.name, text=self.text, colour=self.colour, printed=printed)

    def __str__(self) -> str:
        colour = f" [{self.colour}]" if self.colour is not Colour.GOLD else ""
        text = f": {' '.join(self.text.split())}" if self.text else ""
        needs_count = self.copies > 1 or _counted(self.name) != (self.name, 1)
        count = f"{self.copies}x " if needs_count else ""
        return f"{count}{self.name}{colour}{text}"


class OwnDeck(Record):
    """Cards for any game at all, each a name and some words."""

    name: Name
    cards: tuple[OwnCard, ...] = Field(min_length=1)
    picture: Prose = ""
    """For each card that has none of its own. So is the back."""
    back: Prose = ""

    @model_validator(mode="after")
    def _fits_the_table(self) -> Self:
        if (size := self.pack.size) > MOST_CARDS:
            raise ValueError(f"That is {size:,} cards, and a table holds {MOST_CARDS:,}.")
        return self

    @classmethod
    def of(cls, name: str, cards: Sequence[OwnCard]) -> Self:
        """A back that all the cards share becomes the deck's."""
        if len({card.back for card in cards}) == 1:
            return cls(name=name, cards=[card.but(back="") for card in cards], back=cards[0].back)
        return cls(name=name, cards=cards)

    @property
    def finished_cards(self) -> list[OwnCard]:
        """Each with the deck's picture and back, unless it has its own."""
        return [
            card.model_copy(
                update={"picture": card.picture or self.picture, "back": card.back or self.back}
            )
            for card in self.cards
        ]

    @property
    def pack(self) -> Pack:
        faces = tuple((card.face, card.copies) for card in self.finished_cards)
        return Pack(name=self.name, cards=faces)


def read_cards(text: str) -> tuple[OwnCard, ...]:
    """A card to a line, as in `3x Goblin [red]: Steals a coin.` Only the name is needed."""
    cards = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and (found := _LINE.fullmatch(" ".join(line.split()))):
            head, colour, words = found.groups("")
            name, copies = _counted(head)
            if fault := _fault(copies, name, colour.lower(), words):
                raise FacedownError(f"Line {number}: {fault}")
            ink = Colour(colour.lower() or Colour.GOLD)
            cards.append(OwnCard(name=name, text=words, colour=ink, copies=copies))
    if not cards:
        raise FacedownError("A deck needs at least one card.")
    return tuple(cards)


def keeping_pictures(
    cards: Sequence[OwnCard], before: Sequence[OwnCard], removed: Sequence[OwnCard] = ()
) -> list[OwnCard]:
    """A list of cards names no pictures, so after an edit each card takes those that it had.

    A card is known by its name, or by its place if it is the one card that has been renamed.
    """
    renamed = sum(new.name != old.name for new, old in zip(cards, before, strict=False))
    is_in_place = len(cards) == len(before) and renamed <= 1
    by_name = defaultdict[str, list[OwnCard]](list)
    for old in (*before, *removed):
        by_name[old.name].append(old)
    kept = []
    for at, card in enumerate(cards):
        namesakes = by_name[card.name]
        alike = [each for each in namesakes if str(each) == str(card)]
        old = before[at] if is_in_place else next(iter(alike or namesakes), card)
        if old in namesakes:
            namesakes.remove(old)
        kept.append(card.model_copy(update={"picture": old.picture, "back": old.back}))
    return kept


def _counted(text: str) -> tuple[str, int]:
    found = next(filter(None, (form.fullmatch(text) for form in _COUNTS)), None)
    return (found["name"], int(found["copies"])) if found else (text, 1)


def _fault(copies: int, name: str, colour: str, text: str) -> str:
    if not 1 <= len(name.strip()) <= NAME_LENGTH:
        return f"A name has 1 to {NAME_LENGTH} characters. Put a colon before the card’s text."
    if not 1 <= copies <= MOST_CARDS:
        return f"A card has from 1 to {MOST_CARDS:,} copies."
    if colour and colour not in tuple(Colour):
        return unknown("colour", colour, Colour)
    return f"A card’s text may have {LONGEST_TEXT} characters." if len(text) > LONGEST_TEXT else ""
