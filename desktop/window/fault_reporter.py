"""What the window does about a fault in Facedown itself, and about a game that is not saved."""

import sys
import threading
import traceback
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from desktop.widgets.dialogs import ask, tell
from desktop.widgets.faults import survives_faults
from engines.core.errors import FacedownError
from engines.core.phrases import listed, shortened
from engines.files import autosave, faults, folders

_RETRY = 10_000
"""Milliseconds between tries to save a game that could not be."""


@survives_faults
class FaultReporter(QObject):
    _raised = Signal(object)
    """It carries an exception from any thread to the window's."""

    def __init__(self, window: QWidget, notify: Callable[[str], None]) -> None:
        super().__init__(window)
        self._window, self._notify = window, notify
        self._logged: set[str] = set()
        self._may_close = False
        window.installEventFilter(self)
        timer = QTimer(self, interval=_RETRY)
        timer.timeout.connect(autosave.catch_up)
        timer.start()
        self._raised.connect(self.report)

    def catch_all(self) -> None:
        """Report whatever any handler or thread raises from now on, and the last run's crash."""
        sys.excepthook = lambda kind, error, trace: self._catch(error)
        threading.excepthook = lambda raised: self._catch(raised.exc_value)
        if faults.log_crashes():
            self._notify(
                "Facedown crashed when it last ran. Your games are saved up to their last move."
                f"\n\nThe details are in {folders.fault_log()}"
            )

    def _catch(self, error: BaseException | None) -> None:
        if error and sys.stderr and not isinstance(error, FacedownError):
            traceback.print_exception(error)
        if error:
            self._raised.emit(error)

    def report(self, error: BaseException) -> None:
        """A fault that comes again and again, as in painting, is logged and told once."""
        if isinstance(error, FacedownError):
            tell(self._window, "That did not work", str(error))
        elif (fault := shortened(repr(error), 200)) not in self._logged:
            self._logged.add(fault)
            log = faults.log(error)
            where = f"The details are in {log}" if log else "No log of it could be written."
            saving = _rescue() or "Your games are saved up to their last move."
            self._notify(f"Facedown met a fault: {fault}\n\n{saving}\n\n{where}")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or self._may_close or not (trouble := _rescue()):
            return False
        event.ignore()
        ask(self._window, "A game is not saved", trouble, "Quit anyway", self._close)
        return True

    def _close(self) -> None:
        self._may_close = True
        self._window.close()


def _rescue() -> str:
    """Save each game that is not saved yet, wherever it can be. Says nothing if all is well."""
    if not (places := [each.save_elsewhere() for each in autosave.catch_up()]):
        return ""
    advice = (
        f"Move this temporary copy somewhere safe: {listed(map(str, places))}"
        if all(places)
        else "Free some space, or use Save as to put it on another disk."
    )
    return f"A game cannot be saved in your own folder. {advice}"
