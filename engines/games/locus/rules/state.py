"""The whole state of a match, and what one viewer sees of it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Protocol

from engines.core.cards import EMPTY_PILE, Cards, Pile
from engines.core.chance import Chance
from engines.core.performance import immutable
from engines.core.seats import Viewer
from engines.games.locus.rules.board import Board
from engines.games.locus.rules.moves import Held

HAND = 7


@cache
def support_of(player: int) -> str:
    return f"support:{player}"


@cache
def reserve_of(player: int) -> str:
    """The Character deck."""
    return f"reserve:{player}"


@cache
def hand_of(player: int) -> str:
    return f"hand:{player}"


@cache
def table_of(player: int) -> str:
    return f"table:{player}"


@cache
def discards_of(player: int) -> str:
    return f"discards:{player}"


class Position(Protocol):
    """What a state and a view have in common, so that one check serves both."""

    @property
    def board(self) -> Board: ...

    def pile(self, zone: str) -> Pile: ...

    def deck_size(self, zone: str) -> int: ...


def held_by(position: Position, player: int) -> list[Held]:
    """Nothing, if the hand is hidden."""
    handles, faces = position.pile(hand_of(player))
    return list(map(Held, faces, handles))


@dataclass(slots=True)
class State:
    board: Board
    cards: Cards
    chance: Chance

    def copy(self) -> State:
        return State(self.board.copy(), self.cards.copy(), self.chance.copy())

    def pile(self, zone: str) -> Pile:
        return self.cards.face_up(zone)

    def deck_size(self, zone: str) -> int:
        return len(self.cards[zone])


@immutable
class View:
    viewer: Viewer
    board: Board
    piles: Mapping[str, Pile]
    deck_sizes: Mapping[str, int]

    def pile(self, zone: str) -> Pile:
        try:
            return self.piles[zone]
        except KeyError:
            return EMPTY_PILE

    def deck_size(self, zone: str) -> int:
        return self.deck_sizes[zone]

    def sees(self, player: int) -> bool:
        return self.board.players[player].seat in self.board.seating.sight(self.viewer)
