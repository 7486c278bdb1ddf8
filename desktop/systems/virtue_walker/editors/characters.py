"""The character editor. Edits are saved as they are made, and a ready character is copied."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from desktop.systems.virtue_walker.captions import caption_of
from desktop.systems.virtue_walker.editors.character_form import CharacterForm
from desktop.widgets.basics import Button, Part, column, label, paragraph, refill, row, scrolling
from desktop.widgets.sheets import Sheet, ask
from desktop.widgets.tiles import Tile
from engines.core.errors import FacedownError
from engines.files.library import Library
from engines.virtue_walker.content import Character, ready_foes, ready_heroes
from engines.virtue_walker.game import VIRTUE_WALKER
from engines.virtue_walker.wheel import Archetype

_BLANK = Character(name="New character", archetype=Archetype.KNIGHT)


def edit_characters(over: QWidget, library: Library) -> Sheet:
    return Sheet(over, "Characters", column(CharacterEditor(library)), 1180, 660)


class CharacterEditor(QWidget):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._own = library.items(VIRTUE_WALKER, Character)
        self._path: Path | None = None
        self._shown = _BLANK
        self._own_list, self._form = column(spacing=5), column()
        self._status = paragraph(look="small")
        self._delete = Button("Delete", self._ask_to_delete, glyph="delete-outline")

        ready: list[Part] = []
        for title, sheets in (("Ready heroes", ready_heroes()), ("Ready foes", ready_foes())):
            ready.append(label(title, "heading"))
            ready += [Tile(caption_of(each), partial(self._open, each, None)) for each in sheets]
        new = Button("New character", partial(self._open, _BLANK, None), glyph="plus")
        listing = column(new, scrolling(column(self._own_list, *ready, None, spacing=5)))
        footer = row(self._status, self._delete)
        footer.setStretch(0, 1)
        layout = row(listing, column(self._form, footer), spacing=20)
        layout.setStretch(0, 2)
        layout.setStretch(1, 8)
        self.setLayout(layout)
        self._open(_BLANK, None)

    def _open(self, sheet: Character, path: Path | None) -> None:
        self._shown, self._path = sheet, path
        refill(self._form, CharacterForm(sheet, self._keep))
        if path:
            self._show_status("Changes are saved as you make them.")
        elif sheet is _BLANK:
            self._show_status("It joins your library as soon as you change anything.")
        else:
            self._show_status(
                "This one comes with Facedown. Change anything to make your own copy."
            )

    def _keep(self, sheet: Character) -> None:
        try:
            self._path = self._library.keep(VIRTUE_WALKER, sheet, sheet.name, self._path)
        except FacedownError as error:
            self._show_status(f"Not saved. {error}")
            return
        self._own[self._path] = self._shown = sheet
        self._show_status("Saved in your library.")

    def _show_status(self, status: str) -> None:
        self._status.setText(status)
        self._delete.setEnabled(self._path is not None)
        tiles = []
        for path, sheet in self._own.items():
            tiles.append(tile := Tile(caption_of(sheet), partial(self._open, sheet, path)))
            tile.is_marked = path == self._path
        refill(self._own_list, *([label("Yours", "heading"), *tiles] if tiles else []))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            if self._path:
                self._library.discard(self._path)
                del self._own[self._path]
                self._open(_BLANK, None)

        message = f"{self._shown.name} will be moved to the library’s bin folder."
        ask(self, "Delete this character?", message, "Delete", delete)
