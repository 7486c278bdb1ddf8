"""The colour wheel: six suits, and the twelve archetypes on and between them."""

from __future__ import annotations

from enum import StrEnum
from functools import cached_property

from engines.core.errors import FacedownError, unknown


class Suit(StrEnum):
    """In wheel order."""

    PURPLE = "purple"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    ORANGE = "orange"
    RED = "red"

    @property
    def deity(self) -> str:
        return _DEITIES[_SUITS.index(self)]

    @property
    def opposite(self) -> Suit:
        return _SUITS[(_SUITS.index(self) + 3) % 6]


_SUITS = tuple(Suit)
_DEITIES = ("Selevati", "Aquardion", "Veldrin Vance", "Cosmeon", "Lyvianne", "Zevtwill")


class Archetype(StrEnum):
    """In wheel order: one on each suit, and one between each pair of neighbours."""

    MYSTIC = "mystic"
    KNIGHT = "knight"
    GUARDIAN = "guardian"
    TACTICIAN = "tactician"
    SAGE = "sage"
    HEALER = "healer"
    NOBLE = "noble"
    MERCHANT = "merchant"
    CRAFTSMAN = "craftsman"
    ARTIST = "artist"
    JESTER = "jester"
    BARD = "bard"

    @classmethod
    def parse(cls, text: str) -> Archetype:
        try:
            return cls(text.strip().lower())
        except ValueError:
            raise FacedownError(unknown("archetype", text, cls)) from None

    @classmethod
    def of_suit(cls, suit: Suit) -> Archetype:
        return tuple(cls)[2 * _SUITS.index(suit)]

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        first, is_between = divmod(tuple(Archetype).index(self), 2)
        return tuple(_SUITS[(first + step) % 6] for step in range(1 + is_between))

    @cached_property
    def opposed_suits(self) -> tuple[Suit, ...]:
        return tuple(suit.opposite for suit in self.suits)

    @cached_property
    def is_single_suit(self) -> bool:
        return len(self.suits) == 1
