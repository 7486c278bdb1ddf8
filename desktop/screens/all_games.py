"""The list of every game and adventure, and the bin to which games are cleared."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from desktop.screens.continue_list import GameEntry, binned_entries, game_entries
from desktop.screens.navigator import Navigator
from desktop.widgets.basics import Button, column, label, row, search_field
from desktop.widgets.choices import one_of
from desktop.widgets.dialogs import Dialog, tell
from desktop.widgets.job import Job
from desktop.widgets.progress import work_through
from desktop.widgets.tile_list import TileList
from engines.core.phrases import figured
from engines.files import autosave

_READ_AT_ONCE = 40
"""Games that are listed before the dialog shows. The rest are read in the background."""
_BATCH = 400


class AllGames(QObject):
    def __init__(self, over: QWidget, navigator: Navigator) -> None:
        super().__init__()
        self._navigator, self._is_in_bin = navigator, False
        self._entries: dict[Path, GameEntry] = {}
        self._is_read = self._is_home_stale = False
        self._search = search_field("Search", lambda _: self._show())
        self._search.returnPressed.connect(self._open_chosen)
        self._list = TileList("Games", lambda _: self._enable_buttons())
        self._list.activated.connect(self._open_chosen)
        self._note = label(look="muted")
        self._open = Button("Open", self._open_chosen, "main")
        self._bin = Button("Move to the bin", self._move_chosen, glyph="delete-outline")
        self._restore = Button("Restore", self._move_chosen, glyph="restore")
        self._clear = Button("Clear finished games", self._move_listed, tip="They go to the bin.")
        self._restore_all = Button("Restore all", self._move_listed)
        places = one_of({False: "Games", True: "Bin"}, False, self._turn_to, "Show")
        top = row(self._search, places)
        top.setStretch(0, 4)
        top.setStretch(1, 1)
        buttons = row(
            self._clear, self._restore_all, self._note, None, self._bin, self._restore, self._open
        )
        body = column(top, self._list, buttons)
        body.setStretch(1, 1)
        self._dialog = Dialog(over, "All games", body, 900, 680)
        self.setParent(self._dialog)
        self._job = Job(self)
        self._job.progressed.connect(self._take_the_rest)
        self._dialog.closed.connect(self._close)
        self._read()
        self._search.setFocus()

    def _turn_to(self, is_in_bin: bool) -> None:
        self._is_in_bin = is_in_bin
        self._read()

    def _read(self) -> None:
        entries = (binned_entries if self._is_in_bin else game_entries)(self._navigator)
        self._job.cancel()
        self._entries = {each.path: each for each in islice(entries, _READ_AT_ONCE)}
        self._is_read = len(self._entries) < _READ_AT_ONCE
        self._show()
        if not self._is_read:
            self._job.start(partial(_read_the_rest, entries))

    def _take_the_rest(self, entries: list[GameEntry]) -> None:
        self._entries |= {each.path: each for each in entries}
        self._is_read = len(entries) < _BATCH
        self._show_in_place()

    def _matching(self) -> list[GameEntry]:
        words = self._search.text()
        return [each for each in self._entries.values() if each.caption.matches(words)]

    def _show(self, marked: object = None) -> None:
        found, words = self._matching(), self._search.text()
        named = [each for each in found if words and each.caption.is_called(words)]
        first = next((each.path for each in named or found), None)
        heading = "In the bin" if self._is_in_bin else "Newest first"
        tiles = [(each.path, each.caption) for each in found]
        self._list.show_groups({heading: tiles}, marked or first, words)
        self._note.setText(figured(len(found), "game") + ("" if self._is_read else " so far…"))
        can_move = self._is_read and any(map(self._moves_with_the_rest, found))
        for button in (self._clear, self._restore_all):
            button.setEnabled(can_move)
        self._enable_buttons()

    def _show_in_place(self) -> None:
        bar = self._list.verticalScrollBar()
        place = bar.value()
        self._show(self._list.chosen)
        bar.setValue(place)

    def _enable_buttons(self) -> None:
        chosen = self._chosen
        self._open.setEnabled(bool(chosen))
        for button in (self._bin, self._restore):
            button.setEnabled(bool(chosen and not chosen.is_adventure))
        for button in (self._bin, self._clear):
            button.setVisible(not self._is_in_bin)
        for button in (self._restore, self._restore_all):
            button.setVisible(self._is_in_bin)

    @property
    def _chosen(self) -> GameEntry | None:
        path = self._list.chosen
        return self._entries.get(path) if isinstance(path, Path) else None

    def _open_chosen(self) -> None:
        if (chosen := self._chosen) and self._dialog.isVisible():
            self._dialog.dismiss()
            chosen.take_up()

    def _moves_with_the_rest(self, entry: GameEntry) -> bool:
        return self._is_in_bin or entry.is_finished

    def _move_chosen(self) -> None:
        if chosen := self._chosen:
            self._move([chosen])

    def _move_listed(self) -> None:
        self._move([each for each in self._matching() if self._moves_with_the_rest(each)])

    def _move(self, entries: Sequence[GameEntry]) -> None:
        """Into the bin, or out of it."""
        move: Callable[[Path], object] = autosave.restore if self._is_in_bin else autosave.to_bin

        def move_one(entry: GameEntry) -> GameEntry:
            move(entry.path)
            return self._entries.pop(entry.path)

        def finish(moved: list[GameEntry]) -> None:
            self._show()
            way = "restored" if self._is_in_bin else "moved to the bin"
            self._note.setText(f"{figured(len(moved), 'game')} {way}.")

        def cut_short(reason: str) -> None:
            self._read()
            tell(self._dialog, "Some games were not moved", reason)

        self._is_home_stale = True
        steps = (move_one(each) for each in entries)
        work_through(self._dialog, "Moving games", steps, len(entries), finish, cut_short)

    def _close(self) -> None:
        self._job.cancel()
        if self._is_home_stale:
            self._navigator.go_home()


def _read_the_rest(entries: Iterator[GameEntry]) -> Iterator[list[GameEntry]]:
    """The last batch is short, or empty."""
    while len(batch := list(islice(entries, _BATCH))) == _BATCH:
        yield batch
    yield batch
