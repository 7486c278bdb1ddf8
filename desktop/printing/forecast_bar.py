"""Working out a pack's forecast in the background, with its progress and a way to stop."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.widgets.basics import Button, column, paragraph, row
from desktop.widgets.job import Job
from engines.core.encounter_rules import PARTY
from engines.simulation.difficulty import PARTY_LEVELS
from engines.simulation.forecast import Trial, usual_runs
from engines.simulation.plan_forecast import PACK_GAMES, PlanForecast, completing


class ForecastBar(QWidget):
    """`on_forecast` is given each fuller forecast, beginning with what has been played before."""

    def __init__(self, trial: Trial, on_forecast: Callable[[PlanForecast], object]) -> None:
        super().__init__()
        self._on_forecast = on_forecast
        self.found = PlanForecast.recall(trial)
        self._players = f"{PARTY_LEVELS[trial.levels[PARTY]].lower()} players"
        self._note = paragraph(look="small")
        self._progress = QProgressBar(maximum=100, textVisible=False)
        self._stop = Button("Stop", self.stop, "chip")
        self._go_on = Button("Go on", self.start, "chip")
        self._job = Job(self)
        self._job.progressed.connect(self._take)
        self._job.failed.connect(self._rest)
        self.setLayout(column(self._note, row(self._progress, self._stop, self._go_on), spacing=4))

    @property
    def is_working(self) -> bool:
        return self._progress.isVisible()

    def start(self) -> None:
        self._note.setText(f"Forecasting for {self._players}. The pages fill in as it goes.")
        self._progress.show()
        self._stop.show()
        self._go_on.hide()
        self._job.start(partial(_work, self.found))

    def stop(self) -> None:
        self._rest("The forecast is stopped. The pack has what was played.")
        self._go_on.show()

    def _take(self, news: PlanForecast | float | None) -> None:
        if news is None:
            self._rest(f"The forecast is for {self._players}." if self.found.reasons else "")
        elif isinstance(news, PlanForecast):
            self.found = news
            news.keep()
            self._on_forecast(news)
        else:
            self._progress.setValue(int(100 * news))

    def _rest(self, note: str) -> None:
        self._job.cancel()
        self._note.setText(note)
        self._progress.hide()
        self._stop.hide()


def _work(known: PlanForecast) -> Iterator[PlanForecast | float | None]:
    """It ends with None."""
    yield from completing(known, min(PACK_GAMES, usual_runs(known.trial.levels)))
    yield None
