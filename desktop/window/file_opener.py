"""Where a file goes when it is opened, dropped on the window, or named on the command line."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from desktop.registry import ui_of
from desktop.widgets.dialogs import Dialog, ask, tell
from desktop.widgets.files import choose_file, filter_for
from desktop.widgets.tiles import Caption
from engines.coaching.lessons import solo
from engines.core.encounter import EncounterBase
from engines.core.errors import FacedownError
from engines.core.records import Record
from engines.files import autosave, disk, documents, folders, suffixes
from engines.files.documents import Document
from engines.files.imports import wanted_by
from engines.files.journal import DamagedSave, Journal
from engines.files.library import Library
from engines.files.problems import in_short
from engines.matches.match import Setup
from engines.registry import GAME_INFO

if TYPE_CHECKING:
    from desktop.library.browser import Browser
    from desktop.library.importing import ImportDialog, OnImport
    from engines.game import AnyGame


@dataclass(frozen=True)
class FileOpener:
    """A save is played and an encounter set up. Anything else, or shared, is for the library."""

    window: QWidget
    library: Library
    play: Callable[[Journal], object]
    resume: Callable[[Path], object]
    """Goes on with an autosave, in its own file."""
    set_up: Callable[[Setup], object]
    open_workshop: OnImport

    def choose_file(self) -> None:
        start = folders.saves() if disk.exists(folders.saves()) else Path.home()
        kinds = filter_for("Anything that Facedown opens", suffixes.OPENED)
        choose_file(self.window, "Open", start, kinds, self.open_path)

    def open_path(self, path: Path) -> None:
        if path.suffix.lower() in (suffixes.DECK_LIST, *suffixes.SPREADSHEETS):
            self._import_dialog().take(path)
        else:
            read = partial(documents.read_wanted, path, wanted_by(self.library))
            self.attempt("That file cannot be opened", lambda: self.open_found(read(), path))

    def open_paths(self, paths: Sequence[Path]) -> None:
        """Each in turn, once the dialog of the one before has closed."""
        before = self._dialogs()
        self.open_path(paths[0])
        if paths[1:]:
            rest = partial(QTimer.singleShot, 0, self.window, partial(self.open_paths, paths[1:]))
            if opened := [each for each in self._dialogs() if each not in before]:
                opened[-1].closed.connect(lambda: rest())
            else:
                rest()

    def open_found(self, found: Document | Journal, path: Path) -> None:
        if isinstance(found, Journal):
            self._close_dialogs()
            if autosave.is_autosave(path):
                self.resume(path)
            else:
                self.play(found)
        elif isinstance(found.content, EncounterBase) and not found.is_shared:
            self._close_dialogs()
            self.set_up(solo(*documents.encounter_in(found, path)))
        else:
            from desktop.library.importing import ImportDialog

            ImportDialog(self.window, self.library, _caption_of, self._show).show_found(found, path)

    def attempt(self, failure: str, act: Callable[[], object]) -> None:
        try:
            act()
        except DamagedSave as error:
            sound = error.sound_part
            message = (
                f"It is sound as far as move {sound.match.position}. You can go on from there in "
                f"a new save, and the damaged file stays as it is:\n{error.path}"
            )
            go_on = partial(self.open_found, sound, Path())
            ask(self.window, "That save is damaged", message, "Go on from there", go_on)
        except FacedownError as error:
            tell(self.window, failure, in_short(error))

    def _import_dialog(self) -> ImportDialog:
        """A shelf that is open says which game a spreadsheet is for, if its columns do not."""
        from desktop.library.importing import ImportDialog

        browser = self._browser()
        item = type(browser.shelf.blank) if browser else None
        return ImportDialog(self.window, self.library, _caption_of, self._show, item=item)

    def _show(self, game: AnyGame, item: Record, path: Path | None) -> None:
        from desktop.screens.open_table.decks import OWN_DECKS

        if (browser := self._browser()) and type(browser.shelf.blank) is type(item):
            browser.open(item, path)
            return
        self._close_dialogs()
        if isinstance(item, type(OWN_DECKS.blank)):
            OWN_DECKS.edit(self.window, self.library, item, path)
        else:
            self.open_workshop(game, item, path)

    def _browser(self) -> Browser[Record] | None:
        from desktop.library.browser import Browser

        browsers = self.window.findChildren(Browser)
        return next((each for each in browsers if each.isVisible() and each.isEnabled()), None)

    def _dialogs(self) -> list[Dialog]:
        return [each for each in self.window.findChildren(Dialog) if not each.isHidden()]

    def _close_dialogs(self) -> None:
        """The top one first. Closing one may bring back the picker that it was opened from."""
        while dialogs := self._dialogs():
            dialogs[-1].dismiss()


def _caption_of(item: Record) -> Caption | None:
    from desktop.screens.open_table.decks import OWN_DECKS

    shelves = (shelf for info in GAME_INFO.values() for shelf in ui_of(info.id).shelves)
    shelf = next((each for each in (*shelves, OWN_DECKS) if type(each.blank) is type(item)), None)
    return shelf.caption_of(item) if shelf else None
