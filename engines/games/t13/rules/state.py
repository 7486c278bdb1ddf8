"""The whole state of an Ordeal, what one viewer sees, and what one leaves to the next."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from engines.core.cards import EMPTY_PILE, Cards, Pile
from engines.core.chance import Chance
from engines.core.pack import JOKER, PACK
from engines.core.performance import immutable
from engines.core.records import Record
from engines.core.seats import Viewer
from engines.games.t13.content.characters import Character
from engines.games.t13.rules.board import Board
from engines.games.t13.rules.wounds import Wound

FACES = (*PACK, JOKER, JOKER) * 2
DECK = "deck"
DISCARDS = "discards"


def pool_of(who: str) -> str:
    return "pool:" + who


def prepared_by(who: str) -> str:
    return "prepared:" + who


class Position(Protocol):
    """What a state and a view have in common, so that one check and one AI serve both."""

    @property
    def board(self) -> Board: ...

    def faces(self, zone: str) -> tuple[str, ...]: ...

    def held(self, who: str) -> int: ...


class CarriedHero(Record):
    """One of the party, between scenes."""

    sheet: Character
    wounds: tuple[Wound, ...] = ()
    damage: tuple[int, ...] = ()
    incarna: str


class CarryOver(Record):
    party: tuple[CarriedHero, ...]

    def carried_hero(self, name: str) -> CarriedHero | None:
        return next((each for each in self.party if each.sheet.name == name), None)


@dataclass(slots=True)
class State:
    board: Board
    cards: Cards
    chance: Chance
    notes: str = ""
    absent: tuple[CarriedHero, ...] = ()

    def copy(self) -> State:
        return State(
            self.board.copy(), self.cards.copy(), self.chance.copy(), self.notes, self.absent
        )

    def faces(self, zone: str) -> tuple[str, ...]:
        return self.cards.faces_in(zone)

    def held(self, who: str) -> int:
        return len(self.cards.zones.get(pool_of(who), ()))


@immutable
class View:
    viewer: Viewer
    board: Board
    piles: Mapping[str, Pile]
    deck_size: int
    notes: str

    def pile(self, zone: str) -> Pile:
        try:
            return self.piles[zone]
        except KeyError:
            return EMPTY_PILE

    def faces(self, zone: str) -> tuple[str, ...]:
        return self.pile(zone).faces

    def held(self, who: str) -> int:
        return self.pile(pool_of(who)).size

    def sees(self, who: str) -> bool:
        """Whether the viewer may see this character's pool."""
        return self.board[who].seat in self.board.setting.seating.sight(self.viewer)
