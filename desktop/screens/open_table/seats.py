"""The players, each with the size of their hand. A card can be dropped on one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from desktop.table.open.dragging import is_over
from desktop.theme.drawing import Portrait
from desktop.widgets.basics import column, grid, refill
from desktop.widgets.tiles import Caption, Tile
from engines.core.phrases import capitalised, counted, listed, shortened
from engines.core.seats import SeatId
from engines.open_table.state import Board
from engines.open_table.things import HIDDEN

_RINGS = ("#d9b565", "#4fb8ff", "#f07370", "#63c9a2", "#b48ce8", "#f0a05a", "#e88cc0", "#c9cfd2")


class SeatList(QWidget):
    def __init__(
        self,
        on_click: Callable[[SeatId], object] | None = None,
        on_menu: Callable[[SeatId, QPoint], object] | None = None,
    ) -> None:
        super().__init__()
        self._on_click, self._on_menu = on_click, on_menu
        self._tiles: dict[SeatId, Tile] = {}
        self._shown: tuple[SeatId, dict[SeatId, Caption]] | None = None
        self._box = column()
        self.setLayout(self._box)

    def show_seats(self, table: Board) -> None:
        offering = {stack.seen_by for stack in table.offerings.values()}
        captions = {seat: _caption(table, seat, seat in offering) for seat in table.hands}
        if self._shown == (table.actor, captions):
            return
        self._shown = table.actor, captions
        for seat, caption in captions.items():
            self._tiles[seat] = tile = Tile(
                caption, self._on_click and partial(self._on_click, seat)
            )
            tile.is_marked = seat == table.actor
            tile.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            tile.customContextMenuRequested.connect(partial(self._show_menu, seat))
        refill(self._box, grid(list(self._tiles.values()), min(2, len(captions))))

    def seat_under(self, where: QPoint) -> SeatId | None:
        return next((seat for seat, tile in self._tiles.items() if is_over(tile, where)), None)

    def middle_of(self, seat: SeatId) -> QPoint:
        return self._tiles[seat].mapToGlobal(self._tiles[seat].rect().center())

    def _show_menu(self, seat: SeatId, at: QPoint) -> None:
        if self._on_menu:
            self._on_menu(seat, self._tiles[seat].mapToGlobal(at))


def _caption(table: Board, seat: SeatId, has_offered: bool) -> Caption:
    cards = [held.card for held in table.hands[seat]]
    count = capitalised(counted(len(cards), "card"))
    tip = f"{table.name_of(seat)}: {count.lower()}" + (", and an offering" if has_offered else "")
    if cards and HIDDEN not in cards:
        tip += "\n" + shortened(listed(table.faces[card].name for card in cards), 400)
    portrait = Portrait("seal" if has_offered else "account", (_RINGS[seat - 1],))
    return Caption(portrait, table.name_of(seat), count, tip)
