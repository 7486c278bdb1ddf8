"""The whole table, and what one viewer may know of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field

from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.core.phrases import counted, listed, possessive
from engines.core.seats import SeatId, Seating, Viewer
from engines.open_table.packs import Face
from engines.open_table.things import HIDDEN, Placed, Stack, Thing

T = TypeVar("T", bound=Placed)

_MOST_NAMED = 6


class Held(NamedTuple):
    """A card in a hand. Its handle lets the owner's screen follow it."""

    handle: int
    card: int


class Boxed(NamedTuple):
    """A deck as it was brought, so that it can be gathered again."""

    name: str
    cards: tuple[int, ...]


@dataclass(slots=True)
class Board:
    seating: Seating
    actor: SeatId
    """Who has the machine."""
    hands: dict[SeatId, tuple[Held, ...]]
    things: dict[int, Annotated[Thing, Field(discriminator="kind")]] = field(default_factory=dict)
    faces: dict[int, Face] = field(default_factory=dict)
    decks: dict[int, Boxed] = field(default_factory=dict)
    last_number: int = 0
    """Things, handles and heights all draw on it."""

    def copy(self) -> Board:
        return replace(
            self,
            hands=self.hands.copy(),
            things=self.things.copy(),
            faces=self.faces.copy(),
            decks=self.decks.copy(),
        )

    # Reading

    def thing(self, number: int) -> Thing:
        if number not in self.things:
            raise IllegalMove(f"There is no thing {number} on the table.")
        return self.things[number]

    def stack(self, number: int) -> Stack:
        if isinstance(thing := self.thing(number), Stack):
            return thing
        raise IllegalMove(f"A {thing.kind} is not a card or a pile.")

    def among(self, numbers: Iterable[int], kind: type[T]) -> dict[int, T]:
        """Those that are of a kind, from the lowest up."""
        found = sorted(((n, self.thing(n)) for n in numbers), key=lambda each: each[1].height)
        return {number: thing for number, thing in found if isinstance(thing, kind)}

    @property
    def offerings(self) -> dict[int, Stack]:
        return {n: each for n, each in self.among(self.things, Stack).items() if each.is_offering}

    def name_of(self, seat: SeatId) -> str:
        if seat not in self.hands:
            raise IllegalMove(f"There is no seat {seat}: seats run from 1 to {len(self.hands)}.")
        return self.seating[seat].name

    def words_for(self, cards: tuple[int, ...], *, is_shown: bool) -> str:
        if is_shown and len(cards) <= _MOST_NAMED:
            return listed(self.faces[card].name for card in cards)
        return "a card" if len(cards) == 1 else counted(len(cards), "card")

    def title_of(self, stack: Stack) -> str:
        """What everyone may call it."""
        if stack.is_offering and stack.seen_by:
            return f"{possessive(self.name_of(stack.seen_by))} offering"
        if stack.name:
            return stack.name
        if len(stack.cards) > 1:
            return f"a pile of {len(stack.cards)}"
        return self.faces[stack.cards[0]].name if stack.is_up else "a face-down card"

    # Changing

    def number(self) -> int:
        self.last_number += 1
        return self.last_number

    def put(self, thing: Thing, number: int | None = None) -> int:
        """On top of all else."""
        height = self.number()
        self.things[number or height] = thing.but(height=height, at=thing.at.moved())
        return number or height

    def change(self, number: int, **changes: object) -> None:
        self.things[number] = self.things[number].but(**changes)


@dataclass(slots=True)
class State:
    table: Board
    chance: Chance


@dataclass(frozen=True, slots=True)
class View:
    viewer: Viewer
    table: Board
    """Its hidden cards are `HIDDEN`, and those in a hand have no handle."""


def view_of(table: Board, viewer: Viewer) -> View:
    sight, seen = table.seating.sight(viewer), table.copy()
    for seat, hand in table.hands.items():
        if seat not in sight:
            seen.hands[seat] = (Held(0, HIDDEN),) * len(hand)
    for number, thing in table.things.items():
        if isinstance(thing, Stack) and not thing.is_up and thing.seen_by not in sight:
            seen.things[number] = thing.model_copy(update={"cards": (HIDDEN,) * len(thing.cards)})
    return View(viewer, seen)


def sample(view: View, chance: Chance) -> State:
    """The hidden places are filled from the cards that are not in sight."""
    table = view.table.copy()
    stacks = table.among(table.things, Stack)
    unseen = Counter(card for deck in table.decks.values() for card in deck.cards)
    unseen.subtract(card for stack in stacks.values() for card in stack.cards)
    unseen.subtract(held.card for hand in table.hands.values() for held in hand)
    spare = chance.shuffled(list(unseen.elements()))
    for number, stack in stacks.items():
        if HIDDEN in stack.cards:
            table.change(number, cards=[spare.pop() for _ in stack.cards])
    for seat, hand in table.hands.items():
        table.hands[seat] = tuple(
            Held(-index, spare.pop()) if held.card == HIDDEN else held
            for index, held in enumerate(hand, 1)
        )
    return State(table, Chance(chance.bits()))
