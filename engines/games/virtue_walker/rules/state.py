"""The whole state of a scene, what one viewer sees, and what one scene leaves to the next."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from engines.core.cards import EMPTY_PILE, Cards, Pile
from engines.core.chance import Chance
from engines.core.performance import immutable
from engines.core.records import Record
from engines.core.seats import Viewer
from engines.games.virtue_walker.content.characters import Character, Deck
from engines.games.virtue_walker.rules.board import Board
from engines.games.virtue_walker.rules.moves import Offering

DRAW_PILE = "draw"
DISCARDS = "discards"


def hand_of(who: str) -> str:
    return "hand:" + who


def offered_by(who: str) -> str:
    """The part of an offering that came from the character's own hand."""
    return "offered:" + who


def borrowed_by(who: str) -> str:
    """The part of an NPC's offering that came from the world hand."""
    return "borrowed:" + who


class Position(Protocol):
    """What a state and a view have in common, so that one check serves both."""

    @property
    def board(self) -> Board: ...

    @property
    def sealed(self) -> dict[str, Offering]:
        """First placements that wait for the rest. Their cards are still in the hands."""

    def pile(self, zone: str) -> Pile: ...

    def faces(self, zone: str) -> tuple[str, ...]: ...


class CarriedHero(Record):
    """A hero between scenes."""

    sheet: Character
    injury: int = 0
    exhaustion: int = 0
    mulligans: int = 0
    hand: tuple[str, ...] = ()
    """Empty for one who has left the table, but whose wounds are remembered."""

    @property
    def is_able(self) -> bool:
        return max(self.injury, self.exhaustion) < self.sheet.limit


class CarryOver(Record):
    heroes: tuple[CarriedHero, ...]
    deck: Deck
    decks: int
    world_hand: tuple[str, ...]
    draw_pile: tuple[str, ...]
    discards: tuple[str, ...]

    def carried_hero(self, name: str) -> CarriedHero | None:
        return next((each for each in self.heroes if each.sheet.name == name), None)


@dataclass(slots=True)
class State:
    board: Board
    cards: Cards
    chance: Chance
    sealed: dict[str, Offering] = field(default_factory=dict)
    notes: str = ""
    absent: tuple[CarriedHero, ...] = ()

    def copy(self) -> State:
        return State(
            self.board.copy(), self.cards.copy(), self.chance.copy(), self.sealed.copy(),
            self.notes, self.absent,
        )  # fmt: skip

    def pile(self, zone: str) -> Pile:
        return self.cards.face_up(zone)

    def faces(self, zone: str) -> tuple[str, ...]:
        return self.cards.faces_in(zone)


@immutable
class View:
    viewer: Viewer
    board: Board
    piles: Mapping[str, Pile]
    draw_pile_size: int
    sealed: dict[str, Offering]
    notes: str

    def pile(self, zone: str) -> Pile:
        try:
            return self.piles[zone]
        except KeyError:
            return EMPTY_PILE

    def faces(self, zone: str) -> tuple[str, ...]:
        return self.pile(zone).faces

    def sees(self, who: str) -> bool:
        """Whether the viewer may see this holder's hand and offering."""
        return self.board.holders[who] in self.board.setting.seating.sight(self.viewer)
