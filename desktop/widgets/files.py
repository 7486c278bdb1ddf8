"""Asking for a file."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.widgets.sheets import tell
from engines.core.errors import FacedownError
from engines.core.records import Record
from engines.files import documents
from engines.files.library import file_stem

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


def suggested_path(name: str, suffix: str) -> Path:
    """For something that leaves Facedown: among the user's documents."""
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return (folder if folder.is_dir() else Path.home()) / (file_stem(name) + suffix)


def save_file(
    over: QWidget, title: str, suggested: Path, kind: str, write: Callable[[Path], object]
) -> None:
    """If `write` fails, the user is told why."""

    def attempt(name: str) -> None:
        try:
            write(Path(name))
        except FacedownError as error:
            tell(over, "That was not saved", str(error))

    dialog = QFileDialog(over, title, str(suggested), f"{kind} (*{suggested.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(attempt)
    dialog.open()


def open_outside(over: QWidget, path: Path) -> None:
    """In whichever program the desktop has for it."""
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        tell(over, "No program would open it", f"The file is {path}.")
