"""Asking where to keep a copy of a game."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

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
