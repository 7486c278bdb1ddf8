"""Long work off the window's thread."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from PySide6.QtCore import QObject, Qt, Signal

from engines.core.errors import FacedownError

_THREADS = ThreadPoolExecutor(16, "job")
"""Most jobs only wait for the worker processes, so there are more threads than cores."""


class Job(QObject):
    """Work that yields its results as it goes.

    It stops at its next yield once it is cancelled, started again or destroyed, and whatever it
    yields after that is dropped.
    """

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

        def report(result: object) -> None:
            try:
                self._reported.emit(cancelled, result)
            except RuntimeError:  # Its window has closed in the meantime.
                cancelled.set()

        def run() -> None:
            try:
                for result in work():
                    report(result)
                    if cancelled.is_set():
                        return
            except Exception as error:
                report(error)

        _THREADS.submit(run)

    def cancel(self) -> None:
        self._cancelled.set()

    def _deliver(self, cancelled: Event, result: object) -> None:
        if isinstance(result, Exception) and not isinstance(result, FacedownError):
            if not cancelled.is_set():
                self.failed.emit("Facedown met a fault, and could not finish this.")
            raise result  # To `sys.excepthook`, which logs it and tells the user.
        if cancelled.is_set():
            return
        if isinstance(result, FacedownError):
            self.failed.emit(str(result))
        else:
            self.progressed.emit(result)
