"""Editing and picking the user's own content. Edits are saved at once, and ready items copied."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from desktop.widgets.basics import (
    Button,
    Part,
    column,
    grid,
    label,
    paragraph,
    refill,
    row,
    scrolling,
)
from desktop.widgets.sheets import Sheet, ask
from desktop.widgets.tiles import Caption, Tile
from engines.core.errors import FacedownError
from engines.core.game import AnyGame
from engines.core.records import Record
from engines.files.library import Library

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Shelf(Generic[R]):
    """One kind of a game's content."""

    game: AnyGame
    title: str
    noun: str
    blank: R
    ready: Callable[[], Mapping[str, Sequence[R]]]
    """Those that ship, under headings."""
    caption_of: Callable[[R], Caption]
    form: Callable[[R, Callable[[R], None]], QWidget]
    """From an item, and what to call with each valid new version of it."""

    def edit(self, over: QWidget, library: Library) -> Sheet:
        return Sheet(over, self.title, column(ShelfEditor(self, library)), 1240, 690)

    def pick(
        self,
        over: QWidget,
        title: str,
        library: Library,
        ready: Sequence[R],
        is_eligible: Callable[[R], bool],
        on_pick: Callable[[R], None],
    ) -> None:
        """The user's own come first."""

        def pick(item: R) -> None:
            sheet.dismiss()
            on_pick(item)

        def make_one() -> None:
            sheet.dismiss()
            again = partial(self.pick, over, title, library, ready, is_eligible, on_pick)
            self.edit(over, library).closed.connect(again)

        own = library.items(self.game, type(self.blank)).values()
        items = filter(is_eligible, [*(each for each in own if each not in ready), *ready])
        tiles = [Tile(self.caption_of(each), partial(pick, each)) for each in items]
        make = Button("Make your own…", make_one, glyph="pencil-outline")
        body = column(scrolling(column(grid(tiles, 4), None)), row(make, None))
        sheet = Sheet(over, title, body, 900, 500)


class ShelfEditor(QWidget, Generic[R]):
    def __init__(self, shelf: Shelf[R], library: Library) -> None:
        super().__init__()
        self._shelf, self._library = shelf, library
        self._own = library.items(shelf.game, type(shelf.blank))
        self._path: Path | None = None
        self._own_list, self._form = column(spacing=5), column()
        self._status = paragraph(look="small")
        self._delete = Button("Delete", self._ask_to_delete, glyph="delete-outline")

        ready: list[Part] = []
        for title, items in shelf.ready().items():
            ready.append(label(title, "heading"))
            ready += [
                Tile(shelf.caption_of(each), partial(self._open, each, None)) for each in items
            ]
        new = Button(f"New {shelf.noun}", partial(self._open, shelf.blank, None), glyph="plus")
        listing = column(new, scrolling(column(self._own_list, *ready, None, spacing=5)))
        footer = row(self._status, self._delete)
        footer.setStretch(0, 1)
        layout = row(listing, column(self._form, footer), spacing=20)
        layout.setStretch(0, 2)
        layout.setStretch(1, 8)
        self.setLayout(layout)
        self._open(shelf.blank, None)

    def _open(self, item: R, path: Path | None) -> None:
        self._path = path
        refill(self._form, self._shelf.form(item, self._keep))
        if path:
            self._show_status("Changes are saved as you make them.")
        elif item is self._shelf.blank:
            self._show_status("It joins your library as soon as you change anything.")
        else:
            self._show_status(
                "This one comes with Facedown. Change anything to make your own copy."
            )

    def _keep(self, item: R) -> None:
        name = self._shelf.caption_of(item).title
        try:
            self._path = self._library.keep(self._shelf.game, item, name, self._path)
        except FacedownError as error:
            self._show_status(f"Not saved. {error}")
            return
        self._own[self._path] = item
        self._show_status("Saved in your library.")

    def _show_status(self, status: str) -> None:
        self._status.setText(status)
        self._delete.setEnabled(self._path is not None)
        tiles = []
        for path, item in self._own.items():
            tiles.append(
                tile := Tile(self._shelf.caption_of(item), partial(self._open, item, path))
            )
            tile.is_marked = path == self._path
        refill(self._own_list, *([label("Yours", "heading"), *tiles] if tiles else []))

    def _ask_to_delete(self) -> None:
        if (path := self._path) is None:
            return

        def delete() -> None:
            self._library.discard(path)
            del self._own[path]
            self._open(self._shelf.blank, None)

        name = self._shelf.caption_of(self._own[path]).title
        message = f"{name} will be moved to the library’s bin folder."
        ask(self, f"Delete this {self._shelf.noun}?", message, "Delete", delete)
