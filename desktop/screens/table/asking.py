"""What any table asks: where to keep a copy of the game, and whether all allow an undo."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.widgets.sheets import ask
from engines.files import folders, journal
from engines.files.library import file_stem


def ask_where_to_save(over: QWidget, name: str, save: Callable[[Path], None]) -> None:
    folders.saves().mkdir(parents=True, exist_ok=True)
    suggested = folders.saves() / (file_stem(name) + journal.SUFFIX)
    dialog = QFileDialog(over, "Save the game as", str(suggested))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"Saved games (*{journal.SUFFIX})")
    dialog.setDefaultSuffix(journal.SUFFIX)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda chosen: save(journal.with_suffix(Path(chosen))))
    dialog.open()


def ask_to_undo(over: QWidget, undo: Callable[[], None], *, needs_consent: bool) -> None:
    message = "Something has been drawn, shown or rolled since. If all agree, the log will say so."
    if needs_consent:
        ask(over, "Does the table allow it?", message, "Take it back", undo)
    else:
        undo()
