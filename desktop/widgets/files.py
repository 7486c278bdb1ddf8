"""Asking for a file."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.widgets.sheets import tell
from engines.core.errors import FacedownError
from engines.core.records import Record
from engines.files import documents

R = TypeVar("R", bound=Record)


def choose_file(
    over: QWidget, title: str, start: Path, kinds: str, use: Callable[[Path], object]
) -> None:
    """If `use` finds the file wanting, the user is told why."""

    def attempt(name: str) -> None:
        try:
            use(Path(name))
        except FacedownError as error:
            tell(over, "That file cannot be opened", str(error))

    dialog = QFileDialog(over, title, str(start), f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(attempt)
    dialog.open()


def open_document(over: QWidget, title: str, model: type[R], use: Callable[[R], object]) -> None:
    kinds = "Facedown files (*.json)"
    choose_file(over, title, Path.home(), kinds, lambda path: use(documents.read_as(path, model)))
