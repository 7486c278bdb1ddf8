"""Dropping a file anywhere on a window."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from desktop.widgets.faults import survives_faults


@survives_faults
class FileDrop(QObject):
    """It watches the native window, so no table or text field can take such a file first."""

    def __init__(
        self, window: QWidget, endings: Collection[str], on_files: Callable[[list[Path]], object]
    ) -> None:
        super().__init__(window)
        self._endings, self._on_files = endings, on_files
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QDropEvent):
            return self._take(event)
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget):
            watched.windowHandle().installEventFilter(self)
        return False

    def _take(self, event: QDropEvent) -> bool:
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not (ours := [each for each in files if each.suffix.lower() in self._endings]):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            # The program that they came from is kept waiting.
            QTimer.singleShot(0, self, partial(self._on_files, ours))
        return True
