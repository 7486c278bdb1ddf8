"""How a game's content is written in deck lists and spreadsheets."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from engines.core.errors import FacedownError, unknown
from engines.core.phrases import folded
from engines.core.records import Record

_Deck = TypeVar("_Deck", bound=Record)
_Card = TypeVar("_Card")

Brief: TypeAlias = Callable[[Any], str | None]
"""The few words that may stand for a part in a file, or None if it must be spelt out."""


def bare_words(text: str) -> str:
    """What is left of a name however it is typed: no case, accents or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['\u2018`\u02bc]", "", folded(text))))


class Catalogue(Generic[_Card]):
    """Cards by name."""

    def __init__(self, cards: Mapping[str, _Card], noun: str = "card") -> None:
        self._exact, self._noun = cards, noun
        self._loose = {bare_words(name) or name: card for name, card in cards.items()}

    def get(self, name: str) -> _Card | None:
        return self._exact.get(name) or self._loose.get(bare_words(name))

    def __getitem__(self, name: str) -> _Card:
        if (card := self.get(name)) is None:
            raise FacedownError(unknown(self._noun, name, self._exact))
        return card

    def has_the_form(self, name: str) -> bool:
        """Whether it is plainly meant as a whole card, though it may be misspelt."""
        return False

    def names(self) -> Iterable[str]:
        return self._exact


class DeckListFormat(ABC, Generic[_Deck, _Card]):
    """A deck as a list of cards."""

    deck: type[_Deck]
    example: str
    """A few lines of a list."""
    facts: tuple[str, ...] = ("name",)
    """The deck's fields that a list may state, as in "Name: Wildfire"."""
    sections: tuple[str, ...] = ()
    """The words that head a part of a list."""
    part: type[Record] | None = None
    """What a user may make, and a deck then holds a copy of."""

    @abstractmethod
    def catalogue(self, own: Sequence[Any], facts: Mapping[str, str]) -> Catalogue[_Card]:
        """`own` are the user's parts."""

    @abstractmethod
    def assemble(self, facts: Mapping[str, str], cards: Sequence[tuple[_Card, int]]) -> _Deck: ...

    @abstractmethod
    def lines(self, deck: _Deck) -> Mapping[str, Sequence[tuple[str, int]]]:
        """Names and copies, by section."""

    def faults(self, deck: _Deck) -> Iterable[str]:
        """What keeps a deck that can be stored from the table."""
        return ()

    def renewed(self, deck: _Deck, old: Any, new: Any) -> _Deck | None:  # noqa: ANN401
        """The deck with a new version of a part. None if it holds no such part, or cannot."""
        return None


AnyDeckListFormat: TypeAlias = DeckListFormat[Any, Any]


@dataclass(frozen=True)
class SpreadsheetFormat:
    """A spreadsheet with a record in each row. Its columns follow from the record's fields."""

    noun: str
    """What the rows are, in the plural."""
    row: type[Record]
    gather: Callable[[tuple[Any, ...], str], Record]
    """What the sheet holds, from its rows and the file's name."""
    whole: type[Record] | None = None
    """The item that all the rows make up, unless each is an item of its own."""
    rows_of: Callable[[Any], Iterable[Record]] = lambda item: (item,)
    bare: tuple[str, ...] = ()
    """Fields whose parts head their columns alone: "Health", and not "Stats health"."""
    briefs: Mapping[type[Record], Brief] = field(default_factory=dict)
    is_plain: bool = False
    """Whether it is for cards of any game at all: a name, some text and a count."""
    called: tuple[str, ...] = ()
    """What people head the column of names with, in a sheet of these alone."""

    @property
    def item(self) -> type[Record]:
        return self.whole or self.row


def name_if_among(ready: Callable[[], Sequence[Any]]) -> Brief:
    return lambda part: part.name if part in ready() else None


def items_in(content: Record) -> list[Record]:
    """What has no name is a set, such as a roster, and its items stand on a shelf one by one."""
    fields = {name: getattr(content, name) for name in type(content).model_fields}
    return [content] if "name" in fields else [item for each in fields.values() for item in each]
