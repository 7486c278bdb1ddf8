"""The whole truth of a match, and a viewer's share of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from engines.core.cards import EMPTY_PILE, UNTRACKED, Cards, Layout, Pile
from engines.core.chance import Chance
from engines.core.performance import immutable
from engines.core.seats import Viewer
from engines.games.locus.rules.board import Board
from engines.games.locus.rules.moves import Held

HAND = 7


def support_of(player: int) -> str:
    return f"support:{player}"


def reserve_of(player: int) -> str:
    """The Character deck."""
    return f"reserve:{player}"


def hand_of(player: int) -> str:
    return f"hand:{player}"


def table_of(player: int) -> str:
    return f"table:{player}"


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
    return list(held_in(position.pile(hand_of(player))))


@lru_cache(maxsize=64)
def held_in(hand: Pile) -> tuple[Held, ...]:
    """A hand is asked for once for each card in it."""
    return tuple(map(Held, hand.faces, hand.handles))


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

    @classmethod
    def of(cls, state: State, viewer: Viewer) -> View:
        seen = cls.borrowed_from(state, viewer)
        return cls(viewer, seen.board.copy(), dict(seen.piles), dict(seen.deck_sizes))

    @classmethod
    def borrowed_from(cls, state: State, viewer: Viewer) -> View:
        board, cards, sight = state.board, state.cards, state.board.seating.sight(viewer)
        layout, decks = _layout(tuple([each.seat in sight for each in board.players]))
        return cls(viewer, board, cards.piles(layout), {zone: len(cards[zone]) for zone in decks})

    def pile(self, zone: str) -> Pile:
        return self.piles.get(zone, EMPTY_PILE)

    def deck_size(self, zone: str) -> int:
        return self.deck_sizes[zone]

    def sees(self, player: int) -> bool:
        return self.board.players[player].seat in self.board.seating.sight(self.viewer)

    def sample(self, chance: Chance) -> State:
        cards = Cards()
        for player, lists in zip(self.board.players, self.board.matchup.faces, strict=True):
            index, in_play = player.index, player.permanents
            table = Pile(
                tuple(each.handle for each in in_play), tuple(each.face for each in in_play)
            )
            hand, discards = self.pile(hand_of(index)), self.pile(discards_of(index))
            seen = Counter(table.faces + hand.faces + discards.faces)
            reserve, support = (
                chance.shuffled([*(Counter(faces) - seen).elements()]) for faces in lists
            )
            if hand.is_hidden:
                hand = Pile(hand.handles, tuple(support.pop() for _ in hand.handles))
            cards.restore(table_of(index), table)
            cards.restore(hand_of(index), hand)
            cards.restore(discards_of(index), discards)
            for zone, faces in ((reserve_of(index), reserve), (support_of(index), support)):
                cards.restore(zone, Pile((UNTRACKED,) * len(faces), tuple(faces)))
        return State(self.board.copy(), cards, Chance(chance.bits()))


@lru_cache
def _layout(sees: tuple[bool, ...]) -> tuple[Layout, list[str]]:
    """For one who sees these players' hands: the piles, and the decks, which it can only count."""
    layout: dict[str, bool] = {}
    decks: list[str] = []
    for player, is_seen in enumerate(sees):
        layout |= {hand_of(player): is_seen, discards_of(player): True}
        decks += support_of(player), reserve_of(player)
    return layout, decks
