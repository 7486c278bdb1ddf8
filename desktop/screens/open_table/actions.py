"""All that can be done with a thing. One list gives the menu, the side panel and the keys."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from desktop.controllers.open_table import OpenTableController
from desktop.screens.open_table.decks import pick_pack
from desktop.screens.open_table.dialogs import ask_name, edit_token
from desktop.screens.open_table.search import Search
from desktop.table.art import CARD
from desktop.table.frame import Size
from desktop.table.open.camera import Camera
from desktop.table.open.drops import whole
from desktop.table.open.pieces import extent_of, free_spot
from desktop.table.polyhedra import USUAL_SIDES, name_of_die
from desktop.widgets.choices import pop_up
from engines.core.phrases import capitalised, counted
from engines.core.seats import SeatId
from engines.files.library import Library
from engines.open_table import moves
from engines.open_table.moves import Destination, Move, Operation, Source, ToHand, ToPile, ToTable
from engines.open_table.packs import Pack
from engines.open_table.state import Board
from engines.open_table.things import Chip, Die, Note, Spot, Stack, Token, Tracker

_HANDFULS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 13)
_QUARTER = 90


class ThingAction(NamedTuple):
    label: str
    act: Callable[[], object]
    key: str = ""


def show_menu(over: QWidget, offers: list[ThingAction], where: QPoint) -> None:
    pop_up(over, [(f"{each.label}\t{each.key}".strip(), each.act) for each in offers], where)


class ThingActions:
    """In each list, the first is the obvious move."""

    def __init__(self, controller: OpenTableController, camera: Camera, library: Library) -> None:
        self._controller, self._camera, self._library = controller, camera, library

    @property
    def _table(self) -> Board:
        return self._camera.table

    def for_things(self, chosen: set[int]) -> list[ThingAction]:
        table, numbers = self._table, tuple(sorted(chosen))
        things, stacks = [table.things[number] for number in numbers], table.among(chosen, Stack)
        offers = []
        if any(isinstance(thing, Die) for thing in things):
            offers.append(self._deed("Roll", Operation.ROLL, numbers, "R"))
        if stacks:
            offers += self._for_cards(stacks)
        if any(isinstance(thing, Die | Chip | Tracker) for thing in things):
            offers.append(self._move("Raise", moves.Adjust(things=numbers, by=1), "+"))
            offers.append(self._move("Lower", moves.Adjust(things=numbers, by=-1), "-"))
        if len(things) == 1 and not isinstance(token := things[0], Stack):
            edit = ThingAction("Edit…", partial(self._edit, token, numbers[0]), "N")
            offers.insert(0 if isinstance(token, Tracker) else len(offers), edit)
            offers.append(ThingAction("Copy", partial(self._put, token, token.at), "C"))
        return [*offers, self._deed("Remove", Operation.REMOVE, numbers, "Del")] if numbers else []

    def for_held(self, place: int) -> list[ThingAction]:
        source, table = Source(places=(place,)), self._table
        at = free_spot(table, self._camera.middle, CARD)
        return [
            self._carry("Play face up", (source,), ToTable(at=at, is_up=True)),
            self._carry("Offer face down", (source,), ToTable(at=at, is_up=False), "O"),
            *self._elsewhere((source,)),
        ]

    def for_felt(self, near: Spot) -> list[ThingAction]:
        recalls = [
            self._move(f"Gather {deck.name}", moves.Recall(deck=number, at=near))
            for number, deck in self._table.decks.items()
        ]
        added = self.additions(near).values()
        return [*(ThingAction(f"Add a {each.label.lower()}", each.act) for each in added), *recalls]

    def for_seat(self, seat: SeatId) -> list[ThingAction]:
        name = self._table.name_of(seat)
        if seat == self._table.actor:
            return [self._move("Sort the hand", moves.Sort())]
        return [
            self._move(f"Pass to {name}", moves.Sit(seat=seat)),
            self._move(f"Take a card at random from {name}", moves.Steal(seat=seat)),
        ]

    def additions(self, near: Spot | None = None) -> dict[str, ThingAction]:
        """By glyph. With no place given, things come to the middle of what is in sight."""
        dice = [
            ThingAction(name_of_die(n), partial(self._put, Die(sides=n, face=n), near))
            for n in USUAL_SIDES
        ]
        bring = partial(pick_pack, self._camera, self._library, partial(self._bring, near))
        return {
            "cards": ThingAction("Deck", bring),
            "dice-5": ThingAction("Die", partial(self._choose, dice, near)),
            "poker-chip": ThingAction("Counter", partial(self._put, Chip(), near)),
            "heart-pulse": ThingAction("Tracker", partial(self._edit, Tracker(), None, near)),
            "note-text": ThingAction("Note", partial(self._edit, Note(), None, near)),
        }

    def draw(self, pile: int, count: int) -> None:
        goal = ToHand(seat=self._table.actor)
        self._carry("", (self._top(pile, count),), goal).act()

    def _for_cards(self, stacks: dict[int, Stack]) -> Iterator[ThingAction]:
        numbers, (top, stack) = tuple(stacks), list(stacks.items())[-1]
        sources, own = (
            tuple(whole(*each) for each in stacks.items()),
            ToHand(seat=self._table.actor),
        )
        is_pile = len(stacks) == 1 and len(stack.cards) > 1
        if is_pile:
            yield ThingAction("Draw", partial(self.draw, top, 1), "D")
            yield ThingAction("Turn up the top card", partial(self._turn_up, top), "T")
            deals = [
                self._move(f"{capitalised(counted(n, 'card'))} each", moves.Deal(stack=top, each=n))
                for n in _HANDFULS
            ]
            deals.append(self._move("All of them", moves.Deal(stack=top, each=len(stack.cards))))
            yield ThingAction("Deal…", partial(self._choose, deals, stack.at), "A")
        yield self._deed("Flip", Operation.FLIP, numbers, "F")
        if len(stacks) > 1:
            bottom = ToPile(stack=numbers[0])
            yield self._carry("Stack", sources[1:], bottom, "G")
        if any(len(each.cards) > 1 for each in stacks.values()):
            yield self._deed("Shuffle", Operation.SHUFFLE, numbers, "S")
            yield self._deed("Cut", Operation.CUT, numbers, "C")
            yield ThingAction("Spread out", partial(self._spread, numbers), "X")
        if is_pile:
            yield ThingAction("Split in two", partial(self._split, top), "V")
            yield ThingAction("Search…", partial(self._search, top), "L")
        else:
            yield self._deed("Look, and offer", Operation.OFFER, numbers, "O")
        yield self._carry("Take all" if is_pile else "Take", sources, own, "" if is_pile else "D")
        for name, key, way in (("left", "Q", -1), ("right", "E", 1)):
            turn = moves.Turn(things=numbers, degrees=way * _QUARTER)
            yield self._move(f"Turn {name}", turn, key)
        if len(stacks) == 1:
            yield ThingAction("Name…", partial(self._rename, top), "N")
        if elsewhere := list(self._elsewhere(sources)):
            yield ThingAction("Send to…", partial(self._choose, elsewhere, stack.at), "M")

    def _elsewhere(self, sources: tuple[Source, ...]) -> Iterator[ThingAction]:
        table, own = self._table, {source.stack for source in sources}
        for number, stack in table.things.items():
            if isinstance(stack, Stack) and stack.name and number not in own:
                yield self._carry(f"Put on {stack.name}", sources, ToPile(stack=number))
                under = ToPile(stack=number, is_under=True)
                yield self._carry(f"Put under {stack.name}", sources, under)
        for seat in table.hands.keys() - {table.actor}:
            yield self._carry(f"Give to {table.name_of(seat)}", sources, ToHand(seat=seat))

    def _move(self, label: str, move: Move, key: str = "") -> ThingAction:
        return ThingAction(label, partial(self._controller.play, move), key)

    def _deed(self, label: str, deed: Operation, things: tuple[int, ...], key: str) -> ThingAction:
        return self._move(label, moves.Do(deed=deed, things=things), key)

    def _carry(
        self, label: str, sources: tuple[Source, ...], goal: Destination, key: str = ""
    ) -> ThingAction:
        return self._move(label, moves.Carry(sources=sources, destination=goal), key)

    def _top(self, pile: int, count: int) -> Source:
        return Source(stack=pile, places=tuple(range(len(self._table.stack(pile).cards)))[-count:])

    def _choose(self, offers: list[ThingAction], at: Spot | None) -> None:
        camera = self._camera
        where = camera.to_pixels(at) if at else QPoint(camera.width() // 2, 0)
        show_menu(camera, offers, camera.mapToGlobal(where))

    def _room_for(self, size: Size, near: Spot | None) -> Spot:
        self._camera.bring_into_sight(
            at := free_spot(self._table, near or self._camera.middle, size)
        )
        return at

    def _turn_up(self, pile: int) -> None:
        """Onto the face-up pile beside it, if there is one."""
        table, beside = self._table, self._table.things[pile].at.moved(130)
        stacks = table.among(table.things, Stack).items()
        there = [ToPile(stack=number) for number, s in stacks if s.is_up and s.at == beside]
        goal = there[-1] if there else ToTable(at=self._room_for(CARD, beside), is_up=True)
        self._carry("", (self._top(pile, 1),), goal).act()

    def _split(self, pile: int) -> None:
        stack = self._table.stack(pile)
        goal = ToTable(at=self._room_for(CARD, stack.at), is_up=stack.is_up)
        self._carry("", (self._top(pile, len(stack.cards) // 2),), goal).act()

    def _spread(self, piles: tuple[int, ...]) -> None:
        self._controller.play(moves.Do(deed=Operation.SPREAD, things=piles))
        self._camera.fit_if_needed()

    def _search(self, pile: int) -> None:
        if self._controller.play(moves.Do(deed=Operation.SEARCH, things=(pile,))):
            Search(self._camera, self._controller, self._camera.face_painter, pile)

    def _rename(self, pile: int) -> None:
        def rename(name: str) -> None:
            self._controller.play(moves.Rename(stack=pile, name=name))

        ask_name(self._camera, self._table.stack(pile).name, rename)

    def _bring(self, near: Spot | None, pack: Pack) -> None:
        at = self._room_for(CARD, near or self._camera.middle.moved(-260))
        self._controller.play(moves.Bring(pack=pack, at=at))

    def _put(self, token: Token, near: Spot | None) -> None:
        self._controller.play(moves.Put(token=token.but(at=self._room_for(extent_of(token), near))))

    def _edit(self, token: Token, number: int | None, near: Spot | None = None) -> None:
        def keep(edited: Token) -> None:
            if number is None:
                self._put(edited, near)
            elif edited != token:
                self._controller.play(moves.Put(token=edited, replaces=number))

        edit_token(self._camera, token, keep)
