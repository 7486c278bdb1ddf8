"""Long work off the window's thread."""

from collections.abc import Callable, Iterable
from threading import Event, Thread

from PySide6.QtCore import QObject, Qt, Signal

from engines.core.errors import FacedownError


class Job(QObject):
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
            except FacedownError as error:
                report(error)
            except Exception:
                report(FacedownError("Facedown met a fault, and could not finish this."))
                raise  # To `threading.excepthook`, which logs it and tells the user.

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
