"""Asking the AI off the window's thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count

from PySide6.QtCore import QObject, Qt, Signal

from engines.ai.agents import Agent
from engines.core.chance import Chance
from engines.core.match import Opaque

_THREAD = ThreadPoolExecutor(1, "thinker")


class Thinker(QObject):
    """Each request has a number that is never used again, so a late answer is dropped."""

    answered = Signal(object)
    _finished = Signal(int, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._numbers = count(1)
        self._awaited: int | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(self, agent: Agent, view: Opaque, chance: Chance) -> None:
        self._awaited = number = next(self._numbers)

        def report(answer: Future[Opaque]) -> None:
            with suppress(RuntimeError):  # The table has closed in the meantime.
                self._finished.emit(number, answer)

        _THREAD.submit(agent, view, chance).add_done_callback(report)

    def cancel(self) -> None:
        self._awaited = None

    def _deliver(self, number: int, answer: Future[Opaque]) -> None:
        if number == self._awaited:
            self._awaited = None
            self.answered.emit(answer.result())
