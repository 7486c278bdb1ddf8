"""Asking the AI off the window's thread."""

from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engines.ai.agents import DEFAULT_LEVEL, SEARCHING_LEVEL
from engines.coaching.hints_and_reviews import think
from engines.core.chance import Chance
from engines.matches.match import Opaque
from engines.simulation import workers

DEADLINE = 5000
"""Milliseconds after which a search gives way to the usual level."""

_THREAD = ThreadPoolExecutor(1, "thinker")


class Thinker(QObject):
    """Each request has a number that is never used again, so a late answer is dropped."""

    answered = Signal(object)
    _finished = Signal(int, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._numbers = count(1)
        self._awaited: tuple[int, Future[Opaque]] | None = None
        self._give_way = partial(self.cancel)
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(lambda: self._give_way())
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(self, system: str, level: str, view: Opaque, chance: Chance) -> None:
        """A search runs in a worker process, where it cannot make the window stutter."""
        self.cancel()
        number = next(self._numbers)

        def report(answer: Future[Opaque]) -> None:
            with suppress(RuntimeError):  # The table has closed in the meantime.
                self._finished.emit(number, answer)

        if level == SEARCHING_LEVEL:
            self._give_way = partial(self.ask, system, DEFAULT_LEVEL, view, chance.copy())
            self._deadline.start(DEADLINE)
            future = workers.submit(think, system, level, view, chance)
        else:
            future = _THREAD.submit(think, system, level, view, chance)
        self._awaited = number, future
        future.add_done_callback(report)

    def cancel(self) -> None:
        self._deadline.stop()
        if self._awaited:
            self._awaited[1].cancel()
        self._awaited = None

    def _deliver(self, number: int, answer: Future[Opaque]) -> None:
        is_awaited = self._awaited is not None and number == self._awaited[0]
        if answer.cancelled() or isinstance(answer.exception(), BrokenExecutor):
            if is_awaited:
                self._give_way()
            return
        move = answer.result()  # A fault is raised, to be reported, even if it comes late.
        if is_awaited:
            self.cancel()
            self.answered.emit(move)
