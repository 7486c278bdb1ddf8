"""Asking for a file."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QProcess, QProcessEnvironment, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.widgets.dialogs import tell
from engines.core.errors import FacedownError
from engines.core.records import Record
from engines.files import disk, documents, imports, suffixes
from engines.files.documents import Document
from engines.files.library import file_stem
from engines.files.problems import in_short

R = TypeVar("R", bound=Record)


def choose_file(
    over: QWidget, title: str, start: Path, kinds: str, use: Callable[[Path], object]
) -> None:
    """If `use` finds the file wanting, the user is told why."""

    def attempt(name: str) -> None:
        try:
            use(Path(name))
        except FacedownError as error:
            tell(over, "That file cannot be opened", in_short(error))

    dialog = QFileDialog(over, title, str(start), f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(attempt)
    dialog.open()


def save_file(
    over: QWidget, title: str, suggested: Path, kind: str, write: Callable[[Path], object]
) -> None:
    """The file gets the suggested one's ending. If it cannot be written, the user is told why."""

    def attempt(name: str) -> None:
        try:
            write(disk.with_suffix(Path(name), suggested.suffix))
        except FacedownError as error:
            tell(over, "That was not saved", str(error))

    dialog = QFileDialog(over, title, str(suggested), filter_for(kind, [suggested.suffix]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(attempt)
    dialog.open()


def suggested_path(name: str, suffix: str) -> Path:
    """For something that leaves Facedown: among the user's documents."""
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return (folder if folder.is_dir() else Path.home()) / (file_stem(name) + suffix)


def filter_for(kind: str, endings: Sequence[str]) -> str:
    return f"{kind} ({' '.join(f'*{each}' for each in endings)})"


def open_document(over: QWidget, title: str, model: type[R], use: Callable[[R], object]) -> None:
    """For use at once. Only its pictures join the library."""

    def read(path: Path) -> None:
        found = documents.read(path)
        content = documents.content_of(found, model, path)
        if isinstance(found, Document):
            imports.keep_pictures(found)
        use(content)
        if isinstance(found, Document) and found.warnings:
            tell(over, "Please note", "\n".join(found.warnings))

    choose_file(over, title, Path.home(), filter_for("Facedown files", suffixes.IMPORTED), read)


def open_outside(over: QWidget, path: Path) -> None:
    """In whichever program the desktop has for it."""
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        is_opened = _open_from_a_bundle(path)
    else:
        is_opened = QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    if not is_opened:
        tell(over, "No program would open it", f"The file is {path}.")


def _open_from_a_bundle(path: Path) -> bool:
    """The other program must load the system's libraries, and not those that we carry."""
    environment = QProcessEnvironment.systemEnvironment()
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        environment.remove(name)
    if original := environment.value("LD_LIBRARY_PATH_ORIG"):
        environment.insert("LD_LIBRARY_PATH", original)
    process = QProcess()
    process.setProcessEnvironment(environment)
    process.setProgram("xdg-open")
    process.setArguments([str(path.absolute())])
    return bool(process.startDetached())
