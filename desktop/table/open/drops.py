"""What a drop would do. The words in the air and the drop itself both come from here."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from desktop.table.open.pieces import extent_of
from engines.core.seats import SeatId
from engines.open_table.moves import Carry, Move, Slide, Source, ToHand, ToPile, ToTable
from engines.open_table.state import Board
from engines.open_table.things import Spot, Stack

_SNAP_ACROSS, _SNAP_DOWN = 34, 46
"""A card that lands this near the middle of a pile joins it. Further out, it overlaps."""


@dataclass(frozen=True, slots=True)
class Load:
    """What is being carried: whole things, or else one card out of a pile or a hand."""

    things: tuple[int, ...]
    sources: tuple[Source, ...]
    """Its cards."""
    start: Spot
    is_up: bool
    piles: tuple[tuple[int, int, int], ...]
    """Those that it might join, from left to right: where each is, and its number."""

    @classmethod
    def of_things(cls, table: Board, grabbed: int, chosen: set[int]) -> "Load":
        stacks, thing = table.among(chosen, Stack), table.things[grabbed]
        sources = tuple(whole(number, stack) for number, stack in stacks.items())
        is_cards = isinstance(thing, Stack) and len(stacks) == len(chosen)
        return cls(
            (*chosen, *_riders(table, stacks, chosen)),
            sources if is_cards else (),
            thing.at,
            isinstance(thing, Stack) and thing.is_up,
            _piles(table, chosen) if is_cards else (),
        )

    @classmethod
    def of_card(cls, table: Board, source: Source, *, is_up: bool) -> "Load":
        start = table.things[source.stack].at if source.stack else Spot(0, 0)
        return cls((), (source,), start, is_up, _piles(table, set()))

    @property
    def is_one_card(self) -> bool:
        return len(self.sources) == 1 and len(self.sources[0].places) == 1


class InHand(NamedTuple):
    seat: SeatId
    gap: int | None = None


Place: TypeAlias = Spot | InHand


class Landing(NamedTuple):
    move: Move | None = None
    words: str = ""
    pile: int | None = None


def whole(number: int, stack: Stack) -> Source:
    return Source(stack=number, places=tuple(range(len(stack.cards))))


def landing(table: Board, load: Load, place: Place, *, turns: bool, is_under: bool) -> Landing:
    if isinstance(place, InHand):
        if not load.sources:
            return Landing()
        is_own = place.seat == table.actor
        words = "Into your hand" if is_own else f"Give to {table.name_of(place.seat)}"
        goal = ToHand(seat=place.seat, index=place.gap)
        return Landing(Carry(sources=load.sources, destination=goal), words)
    x, y = place
    left, right = (bisect_left(load.piles, (x + dx,)) for dx in (1 - _SNAP_ACROSS, _SNAP_ACROSS))
    if near := [n for _, down, n in load.piles[left:right] if abs(down - y) < _SNAP_DOWN]:
        highest = max(near, key=lambda number: table.things[number].height)
        return _joining(table, load, highest, is_under=is_under)
    if load.things and not (turns and load.is_one_card):
        dx, dy = x - load.start.x, y - load.start.y
        return Landing(Slide(things=load.things, dx=dx, dy=dy) if dx or dy else None)
    is_up = load.is_up != turns
    if load.sources[0].stack:
        words = "Face up" if is_up else "Face down"
    else:
        words = "Play face up" if is_up else "Offer face down"
    move = Carry(sources=load.sources, destination=ToTable(at=place, is_up=is_up))
    return Landing(move, words + ("" if turns else " · Shift turns it"))


def _joining(table: Board, load: Load, number: int, *, is_under: bool) -> Landing:
    if number == load.sources[0].stack:
        return Landing(None, "Put it back")
    pile = table.stack(number)
    words = f"{'Under' if is_under else 'On'} {table.title_of(pile)}"
    move = Carry(sources=load.sources, destination=ToPile(stack=number, is_under=is_under))
    return Landing(move, f"{words}, face {'up' if pile.is_up else 'down'}", number)


def _piles(table: Board, excepting: set[int]) -> tuple[tuple[int, int, int], ...]:
    stacks = table.among(table.things.keys() - excepting, Stack)
    return tuple(sorted((*stack.at, number) for number, stack in stacks.items()))


def _riders(table: Board, stacks: dict[int, Stack], chosen: set[int]) -> list[int]:
    """Dice and counters go with the card that they lie on."""

    def lies_on(number: int, stack: Stack) -> bool:
        token, (width, height) = table.things[number], extent_of(stack)
        dx, dy = abs(token.at.x - stack.at.x), abs(token.at.y - stack.at.y)
        return token.height > stack.height and dx < width / 2 and dy < height / 2

    tokens = (n for n, thing in table.things.items() if not isinstance(thing, Stack))
    return [n for n in tokens if n not in chosen and any(lies_on(n, s) for s in stacks.values())]
