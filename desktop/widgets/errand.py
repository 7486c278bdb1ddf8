"""Long work off the window's thread."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from threading import Event, Thread

from PySide6.QtCore import QObject, Qt, Signal

from engines.core.errors import FacedownError


class Errand(QObject):
    """Work that yields as it goes. It stops at its next yield once cancelled or destroyed."""

    progressed = Signal(object)
    failed = Signal(str)
    _reported = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cancelled = Event()
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self, work: Callable[[], Iterable[object]]) -> None:
        self.cancel()
        self._cancelled = cancelled = Event()

        def run() -> None:
            with suppress(RuntimeError):  # The window has closed in the meantime.
                try:
                    for result in work():
                        if cancelled.is_set():
                            return
                        self._reported.emit(cancelled, result)
                except FacedownError as error:
                    self._reported.emit(cancelled, error)

        Thread(target=run, daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def _deliver(self, cancelled: Event, result: object) -> None:
        if cancelled.is_set():
            return
        if isinstance(result, FacedownError):
            self.failed.emit(str(result))
        else:
            self.progressed.emit(result)
