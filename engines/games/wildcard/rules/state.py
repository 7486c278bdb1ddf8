"""The whole state of a scene, what one viewer sees, and what one scene leaves to the next."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from engines.core.cards import Cards, Pile
from engines.core.chance import Chance
from engines.core.performance import immutable
from engines.core.records import Record
from engines.core.seats import Viewer
from engines.games.wildcard.content.decks import Deck
from engines.games.wildcard.content.vocabulary import WOUND, Emotion
from engines.games.wildcard.rules.arithmetic import Stack, fall_chance_after
from engines.games.wildcard.rules.board import Board

# A creature's zone is one of these, followed by its id.
HAND = "hand:"
"""The standard cards of a hand."""
PAIN = "pain:"
"""The Wounds of a hand, which are held face up."""
DRAW = "draw:"
DISCARDS = "discards:"

SUPPLY = "supply"
"""Where healed Wounds go."""


class Position(Protocol):
    """What a state and a view have in common, so that one check serves both."""

    @property
    def board(self) -> Board: ...

    def hand(self, who: str) -> tuple[str, ...]:
        """The standard cards, if they may be seen."""

    def pain(self, who: str) -> int:
        """How many Wounds are in the hand."""


class CarriedHero(Record):
    """A hero between scenes."""

    deck: Deck
    wounds: int = 0
    driven: Emotion | None = None
    is_dead: bool = False


class CarryOver(Record):
    heroes: tuple[CarriedHero, ...]

    def carried_hero(self, name: str) -> CarriedHero | None:
        return next((each for each in self.heroes if each.deck.name == name), None)

    def rested(self) -> CarryOver:
        return CarryOver(heroes=tuple(e.model_copy(update={"wounds": 0}) for e in self.heroes))


@dataclass(slots=True)
class State:
    board: Board
    cards: Cards
    chance: Chance
    notes: str = ""
    absent: tuple[CarriedHero, ...] = ()

    def copy(self) -> State:
        board, cards = self.board.copy(), self.cards.copy()
        return State(board, cards, self.chance.copy(), self.notes, self.absent)

    def hand(self, who: str) -> tuple[str, ...]:
        return self.cards.faces_in(HAND + who)

    def pain(self, who: str) -> int:
        return len(self.cards[PAIN + who])


class Holding(NamedTuple):
    """One creature's cards, as a viewer knows them."""

    hand: Pile
    pain: Pile
    discards: Pile
    draw_pile: int


@immutable
class View:
    viewer: Viewer
    board: Board
    holdings: Mapping[str, Holding]
    notes: str

    def hand(self, who: str) -> tuple[str, ...]:
        return self.holdings[who].hand.faces

    def pain(self, who: str) -> int:
        return self.holdings[who].pain.size

    def sees(self, who: str) -> bool:
        return self.board[who].seat in self.board.setting.seating.sight(self.viewer)

    def stacks(self, who: str) -> tuple[Stack, Stack, Stack]:
        """The hand, draw pile and discards. Every Wound is dealt and held in the open."""
        hand, pain, discards, draw_pile = self.holdings[who]
        discarded = discards.faces.count(WOUND)
        undrawn = self.board[who].wounds - pain.size - discarded
        return (
            Stack(hand.size, pain.size),
            Stack(draw_pile - undrawn, undrawn),
            Stack(discards.size - discarded, discarded),
        )

    def wounds_to_fall(self, who: str) -> int | None:
        """The one measure of danger: how many more Wounds would fell it now."""
        hand, pain, _, _ = self.holdings[who]
        return self.board[who].wounds_to_fall(Stack(hand.size, pain.size))

    def risk(self, who: str, standard: int, wounds: int = 0) -> float:
        """The chance of falling on the draw that follows discarding so many cards."""
        return fall_chance_after(self.stacks(who), standard, wounds)
