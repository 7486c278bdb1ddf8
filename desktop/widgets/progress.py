"""Long work that must stay on the window's thread, such as writing to the library."""

from collections.abc import Callable, Generator
from typing import TypeVar

from PySide6.QtCore import QDeadlineTimer, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.widgets.basics import Button, column, row
from desktop.widgets.dialogs import Dialog
from engines.core.errors import FacedownError

T = TypeVar("T")

_UNANNOUNCED, _SLICE = 500, 40
"""Milliseconds of work: before the progress is shown, and between two looks at the user's input."""


def work_through(
    over: QWidget,
    title: str,
    steps: Generator[T, None, None],
    total: int,
    on_done: Callable[[list[T]], object],
    on_cut_short: Callable[[str], object],
) -> None:
    """Unless it is over at once, a dialog shows its progress and can stop it."""
    done: list[T] = []
    ending: Callable[[], object] | None

    def work_for(milliseconds: int) -> Callable[[], object] | None:
        """What to do next, if the work has ended."""
        deadline = QDeadlineTimer(milliseconds)
        try:
            for step in steps:
                done.append(step)
                if deadline.hasExpired():
                    return None
        except FacedownError as error:
            reason = str(error)
            return lambda: on_cut_short(reason)
        return lambda: on_done(done)

    def go_on() -> None:
        nonlocal ending
        if ending := work_for(_SLICE):
            dialog.dismiss()
        bar.setValue(len(done))

    def end() -> None:
        timer.stop()
        steps.close()
        if ending:
            ending()
        else:
            on_cut_short(f"You stopped it after {len(done):,} of {total:,}.")

    if ending := work_for(_UNANNOUNCED):
        ending()
        return
    bar = QProgressBar(maximum=total, value=len(done), textVisible=False)
    dialog = Dialog(
        over, title, column(bar, row(None, Button("Stop", lambda: dialog.dismiss()))), 420
    )
    dialog.closed.connect(end)
    timer = QTimer(dialog)
    timer.timeout.connect(go_on)
    timer.start()
