"""The whole state of a scene, what one viewer sees, and what one scene leaves to the next."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from engines.core.cards import EMPTY_PILE, Cards, Pile
from engines.core.chance import Chance
from engines.core.performance import immutable
from engines.core.records import Record
from engines.core.seats import Viewer
from engines.games.valoria.content.characters import Hero
from engines.games.valoria.rules.board import Board


def deck_of(who: str) -> str:
    return "deck:" + who


def hand_of(who: str) -> str:
    return "hand:" + who


def discards_of(who: str) -> str:
    return "discards:" + who


class CarriedHero(Record):
    """A hero between scenes."""

    sheet: Hero
    wounds: int = 0
    is_tended: bool = False
    used: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()

    def still_on(self, sheet: Hero) -> tuple[str, ...]:
        """The items that are used up, and that this version of the hero's sheet still lists."""
        return (*self.sheet.used_up, *self.spent)[len(sheet.used_up) :]


class CarryOver(Record):
    heroes: tuple[CarriedHero, ...]

    def carried_hero(self, name: str) -> CarriedHero | None:
        return next((each for each in self.heroes if each.sheet.name == name), None)

    def renamed(self, old: str, new: str) -> CarryOver:
        heroes = (
            each.but(sheet=each.sheet.but(name=new)) if each.sheet.name == old else each
            for each in self.heroes
        )
        return CarryOver(heroes=tuple(heroes))


@dataclass(slots=True)
class State:
    board: Board
    cards: Cards
    chance: Chance
    notes: str = ""
    absent: tuple[CarriedHero, ...] = ()
    """Heroes who sit this scene out."""

    def copy(self) -> State:
        return State(
            self.board.copy(), self.cards.copy(), self.chance.copy(), self.notes, self.absent
        )

    def hand(self, who: str) -> tuple[str, ...]:
        return self.cards.faces_in(hand_of(who))


@immutable
class View:
    viewer: Viewer
    board: Board
    piles: Mapping[str, Pile]
    """Hands and discards. A deck is whatever is left of the 52."""
    notes: str

    def pile(self, zone: str) -> Pile:
        return self.piles.get(zone, EMPTY_PILE)

    def hand(self, who: str) -> tuple[str, ...]:
        """Empty if it is hidden."""
        return self.pile(hand_of(who)).faces


Position: TypeAlias = State | View
"""For code that reads only the board and the mover's hand, so that a playout needs no view."""
