"""A search for proposals in the background, as the generator and the balancer both make."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressBar

from desktop.controllers.forecast import ForecastController
from desktop.widgets.basics import paragraph
from desktop.widgets.job import Job
from engines.simulation.balance import Balancer
from engines.simulation.generate import Generator
from engines.simulation.target_search import Proposal

MOST_PROPOSALS = 3


class ProposalSearch(QObject):
    """The forecast gives way while it runs. Its owner lays out its `bar` and its `note`."""

    found = Signal(object)
    tried = Signal(int)
    """So many candidates so far."""
    ran_out = Signal()
    busy_changed = Signal(bool)

    def __init__(self, parent: QObject, forecaster: ForecastController, note_look: str) -> None:
        super().__init__(parent)
        self._forecaster, self.is_busy = forecaster, False
        self.note = paragraph(look=note_look)
        self.bar = QProgressBar(maximum=0, textVisible=False)
        self._job = Job(self)
        self._job.progressed.connect(self._take)
        self._job.failed.connect(self.finish)

    def start(self, make_searcher: Callable[[], Generator | Balancer], note: str) -> None:
        def work() -> Iterator[Proposal | int | None]:
            searcher = make_searcher()
            for found in searcher.proposals(MOST_PROPOSALS):
                yield found or searcher.tried
            yield None

        self._show_state(note, is_busy=True)
        self._job.start(work)

    def finish(self, note: str = "") -> None:
        self._job.cancel()
        self._show_state(note, is_busy=False)

    def _take(self, news: Proposal | int | None) -> None:
        if isinstance(news, Proposal):
            self.found.emit(news)
        elif news is None:
            self.ran_out.emit()
        else:
            self.tried.emit(news)

    def _show_state(self, note: str, *, is_busy: bool) -> None:
        self.is_busy = is_busy
        self._forecaster.give_way(is_busy)
        self.note.setText(note)
        self.bar.setVisible(is_busy)
        self.busy_changed.emit(is_busy)
