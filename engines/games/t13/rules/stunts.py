"""Playing cards against a Stage."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.pack import Suit
from engines.games.t13.content.encounter import Stakes
from engines.games.t13.rules.strikes import PRINTED, Card, class_of


class Attempt(NamedTuple):
    pips: int
    difficulty: int
    spare_pips: int = 0
    spare_levels: int = 0

    @property
    def is_passed(self) -> bool:
        return self.pips >= self.difficulty


def trumps_in(cards: Sequence[Card], trump: Suit) -> int:
    """A prepared Diamond has both its own suit and the one that it takes."""
    return sum([card.suit in (trump, None) or PRINTED[card.face].suit is trump for card in cards])


def attempt(cards: Sequence[Card], difficulty: int, stakes: Stakes, bonus: int = 0) -> Attempt:
    pips = sum([card.pips for card in cards]) + bonus
    if pips < difficulty:
        return Attempt(pips, difficulty)
    spare_pips = pips - difficulty if stakes is Stakes.LOW else 0
    return Attempt(pips, difficulty, spare_pips, _spare_levels(cards, difficulty - bonus))


def _spare_levels(cards: Sequence[Card], needed: int) -> int:
    """The lowest cards go first. Each spares its Class, less that of the Pips still needed."""
    spare = 0
    for pips in sorted([card.pips for card in cards]):
        spare += max(0, class_of(pips) - max(0, class_of(max(0, needed))))
        needed -= pips
    return spare
