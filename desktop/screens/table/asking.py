"""What any table asks: where to keep a copy of the game, and whether all allow an undo."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from desktop.widgets.files import save_file
from desktop.widgets.sheets import ask
from engines.files import folders, journal
from engines.files.library import file_stem


def ask_where_to_save(over: QWidget, name: str, save: Callable[[Path], None]) -> None:
    with suppress(OSError):  # The dialog then starts elsewhere.
        folders.saves().mkdir(parents=True, exist_ok=True)
    suggested = folders.saves() / (file_stem(name) + journal.SUFFIX)
    save_file(over, "Save the game as", suggested, "Saved games", save)


def ask_to_undo(over: QWidget, undo: Callable[[], None], *, needs_consent: bool) -> None:
    message = "Something has been drawn, shown or rolled since. If all agree, the log will say so."
    if needs_consent:
        ask(over, "Does the table allow it?", message, "Take it back", undo)
    else:
        undo()
