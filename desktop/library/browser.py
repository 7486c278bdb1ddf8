"""The list of a shelf's items: the user's own, and then those that ship."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QEvent
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop.library.exporting import export_entries, share
from desktop.library.importing import ImportDialog
from desktop.library.picker import pick_from
from desktop.widgets.basics import Button, column, row, search_field
from desktop.widgets.choices import Entry, menu_button
from desktop.widgets.dialogs import tell
from desktop.widgets.faults import survives_faults
from desktop.widgets.tile_list import TileList
from desktop.widgets.tiles import Caption
from engines.core.phrases import sort_key
from engines.core.records import Record
from engines.files import documents
from engines.files.library import Library, name_of
from engines.files.working_copy import WorkingCopy
from engines.game import AnyGame

if TYPE_CHECKING:
    from desktop.library.shelf import Shelf

R = TypeVar("R", bound=Record)

_SHARE_TIP = "Save it as one file with all that it needs, pictures too, to send to a friend"


@survives_faults
class Browser(QWidget, Generic[R]):
    """It follows each copy that it hands to `on_open`, and keeps its history for a return to it."""

    def __init__(
        self,
        shelf: Shelf[R],
        library: Library,
        on_open: Callable[[WorkingCopy[R]], object],
        on_new: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self.shelf, self._library, self._on_open = shelf, library, on_open
        self._own: dict[WorkingCopy[R], Caption] = {}
        self._ready = {
            heading: [((heading, at), shelf.caption_of(item)) for at, item in enumerate(items)]
            for heading, items in shelf.ready().items()
        }
        self.current: WorkingCopy[R] | None = None
        self._source: tuple[str, int] | None = None
        """Where the open item stands among those that ship."""
        self._is_fresh = True
        self.tiles = TileList(shelf.title, self._choose)
        self._search = search_field(f"Search the {shelf.title.lower()}", lambda _: self._list())
        self._copy = Button("", self._duplicate, "icon", glyph="content-copy", tip="Duplicate")
        self._delete = Button("", self._discard, "icon", glyph="delete-outline", tip="Delete")
        new = Button(f"New {shelf.noun}", on_new or self.open_new, "extra")
        bin_ = Button("", self._open_bin, "icon", glyph="delete-restore", tip="The bin")
        tools = row(new, self._copy, self._delete, bin_, spacing=0)
        tools.setStretch(0, 1)
        self._share = Button("Share", self._share_current, "extra", tip=_SHARE_TIP)
        self._export = menu_button("Export  ▼", self._exports, "Export", "extra")
        files = row(Button("Import…", self._import, "extra"), self._export, self._share, spacing=6)
        self.setObjectName("browser")
        self.setLayout(column(self._search, self.tiles, column(tools, files, spacing=6)))
        self.reload()

    def open(self, item: R, path: Path | None = None) -> None:
        """With no path, it joins the library at its first change."""
        known = [each for each in self._own if path and each.path == path and each.item == item]
        self._show(known[0] if known else self._follow(item, path))

    def open_new(self) -> None:
        self.open(self.shelf.blank)

    def add(self, item: R) -> None:
        """Put a new item in the library, and open it."""
        self.open(item, self._library.keep(self.shelf.game, item, name_of(item)))

    def open_first(self) -> None:
        """The first in the list, or a new one."""
        if keys := self.tiles.keys():
            self._choose(keys[0])
        else:
            self.open_new()

    def reload(self) -> None:
        """Take in what has been written to the library from elsewhere."""
        stored = self._library.items(self.shelf.game, type(self.shelf.blank))
        kept = [each for each in self._own if each.failure or _is_stored(each, stored)]
        paths = {each.path for each in kept}
        copies = kept + [self._follow(stored[path], path) for path in stored if path not in paths]
        self._own = {each: self._own.get(each) or self._caption(each) for each in copies}
        self._list()
        if (stale := self.current) and stale.path and stale not in self._own:
            if stale.path in stored:
                self.open(stored[stale.path], stale.path)
            else:
                self.open_first()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._is_fresh and not event.spontaneous():
            self.reload()
        self._is_fresh = False

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange and self.isEnabled() and self.isVisible():
            self.reload()  # A dialog has closed, and may have been another editor.

    def _follow(self, item: R, path: Path | None) -> WorkingCopy[R]:
        copy = WorkingCopy(self._library, self.shelf.game, item, path)
        copy.watchers.append(partial(self._note_change, copy))
        return copy

    def _caption(self, copy: WorkingCopy[R]) -> Caption:
        caption = self.shelf.caption_of(copy.item)
        return replace(caption, detail="Not saved", tip=copy.failure) if copy.failure else caption

    def _note_change(self, copy: WorkingCopy[R]) -> None:
        if copy.is_own:
            self._own[copy] = self._caption(copy)
        else:
            self._own.pop(copy, None)
        self._list()

    def _choose(self, key: object) -> None:
        match key:
            case WorkingCopy():
                self._show(key)
            case (str(heading), int(index)):
                item = self.shelf.ready()[heading][index]
                self._show(self._follow(item, None), (heading, index))

    def _show(self, copy: WorkingCopy[R], source: tuple[str, int] | None = None) -> None:
        self.current, self._source = copy, source
        self._note_change(copy)
        self._on_open(copy)

    def _list(self) -> None:
        words, current = self._search.text(), self.current
        own = sorted(self._own.items(), key=lambda pair: sort_key(pair[1].title))
        groups: dict[str, Sequence[tuple[object, Caption]]] = {"Yours": own, **self._ready}
        marked = current if current in self._own else self._source
        self.tiles.show_groups(
            {
                heading: [pair for pair in pairs if pair[1].matches(words) or pair[0] is current]
                for heading, pairs in groups.items()
            },
            marked,
            words,
        )
        self._copy.setEnabled(marked is not None)
        self._delete.setEnabled(current in self._own)
        for button in (self._export, self._share):
            button.setEnabled(current is not None)

    def _import(self) -> None:
        shelf, kind = self.shelf, type(self.shelf.blank)

        def caption_of(item: Record) -> Caption | None:
            return shelf.caption_of(item) if isinstance(item, kind) else None

        def show(game: AnyGame, item: Record, path: Path | None) -> None:
            if isinstance(item, kind):
                self.open(item, path)
            else:
                what = documents.with_article(documents.kind_of(type(item), game))
                tell(self, "Imported", f"{name_of(item)} is {what}, so it is on another shelf.")

        ImportDialog(self, self._library, caption_of, show, shelf.game, kind).invite()

    def _exports(self) -> list[Entry]:
        if self.current is None:
            return []
        own = sorted((each.item for each in self._own), key=lambda each: sort_key(name_of(each)))
        ready = [item for items in self.shelf.ready().values() for item in items]
        return list(export_entries(self, self.shelf.game, self.current.item, own, ready))

    def _share_current(self) -> None:
        if self.current:
            share(self, self.shelf.game, self.current.item)

    def _duplicate(self) -> None:
        if self.current:
            path, item = self._library.duplicate(self.shelf.game, self.current.item)
            self.open(item, path)

    def _discard(self) -> None:
        if (copy := self.current) is None:
            return
        keys = self.tiles.keys()
        if copy.path:
            self._library.discard(copy.path)
        del self._own[copy]
        at = keys.index(copy)
        if neighbours := keys[at + 1 :] or keys[:at][::-1]:
            self._choose(neighbours[0])
        else:
            self.open_new()

    def _open_bin(self) -> None:
        def restore(path: Path, item: R) -> None:
            self.open(item, self._library.restore(path))

        shelf = self.shelf
        if binned := self._library.binned(shelf.game, type(shelf.blank)).items():
            choices = [(shelf.caption_of(each), partial(restore, at, each)) for at, each in binned]
            pick_from(self, "The bin: choose one to restore", choices, {})
        else:
            tell(self, "The bin is empty", f"Any {shelf.noun} that you delete waits here.")


def _is_stored(copy: WorkingCopy[R], stored: dict[Path, R]) -> bool:
    return copy.path is not None and stored.get(copy.path) == copy.item
