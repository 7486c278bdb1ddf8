"""The standard pack of playing cards. A face is written as in `10D`, `QH` or `JOKER`."""

from dataclasses import dataclass
from enum import StrEnum

from engines.core.errors import FacedownError

JACK, QUEEN, KING, ACE, JOKER_RANK = 11, 12, 13, 14, 15
JOKER = "JOKER"

_COURT = {JACK: "Jack", QUEEN: "Queen", KING: "King", ACE: "Ace"}


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"


@dataclass(frozen=True, slots=True)
class PlayingCard:
    rank: int
    """From 2 to `ACE`, or `JOKER_RANK`."""
    suit: Suit | None
    """None for a Joker."""

    @property
    def index(self) -> str:
        """What is printed in its corner."""
        return _COURT[self.rank][0] if self.rank in _COURT else str(self.rank)

    @property
    def face(self) -> str:
        return f"{self.index}{self.suit[0].upper()}" if self.suit else JOKER

    @property
    def name(self) -> str:
        return (
            f"{_COURT.get(self.rank, self.rank)} of {self.suit.title()}" if self.suit else "Joker"
        )


_SUITED = [PlayingCard(rank, suit) for suit in Suit for rank in range(2, ACE + 1)]
PACK = tuple(card.face for card in _SUITED)
"""The 52 faces, with no Joker."""
CARDS = {card.face: card for card in (*_SUITED, PlayingCard(JOKER_RANK, None))}

_SIGNS = str.maketrans("♠♥♦♣", "SHDC")


def parse_card(text: str) -> PlayingCard:
    if card := CARDS.get(text.strip().upper().translate(_SIGNS)):
        return card
    raise FacedownError(f"“{text}” is not a playing card. Write them as 2S, 10D, QH, AC or JOKER.")
