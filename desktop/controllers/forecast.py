"""Keeping a forecast abreast of a plan, off the window's thread."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.controllers.running_match import Watching
from desktop.controllers.workshop import WorkshopController
from desktop.widgets.job import Job
from engines.adventures.scene_graph import SceneGraph
from engines.ai.agents import DEFAULT_LEVEL, play_on
from engines.core.encounter_rules import PARTY
from engines.core.seats import Onlooker
from engines.matches.match import Match, Setup
from engines.simulation import forecast_cache
from engines.simulation.difficulty import NOVICE
from engines.simulation.forecast import Deal, Forecast, Trial, forecasts, lost_deal, usual_runs
from engines.simulation.simulate import ai_seating

_REST = 120
"""Milliseconds: before work begins on an edit, and between two showings of its figures."""


@dataclass(slots=True)
class _Progress:
    trials: tuple[Trial, ...]
    """At the levels chosen, and then with a novice party."""
    found: tuple[Forecast, ...]
    is_kept: bool = True


def _recalled(trials: tuple[Trial, ...]) -> _Progress:
    return _Progress(trials, tuple(map(forecast_cache.recall, trials)))


def replay_of(trial: Trial, deal: Deal, position: int = 0) -> tuple[Match, Watching]:
    """One of a trial's games after so many moves, to be watched with no secrets kept."""
    game = trial.graph.game
    seating = ai_seating(game, deal.encounter, trial.levels_in(deal.encounter))
    match = Match.begin(Setup(game, deal.encounter, seating, deal.carry), deal.seed)
    levels = {seat: seating[seat].ai or DEFAULT_LEVEL for seat in seating.ids}
    play_on(match, levels, position)
    return match, Watching(Onlooker.ALL_SEEING, levels, is_example=True)


class ForecastController(QObject):
    """It works only while it is awake. What it has found for a plan is never played again."""

    changed = Signal()
    levels_changed = Signal()

    def __init__(self, workshop: WorkshopController, party_level: str) -> None:
        super().__init__(workshop)
        self._workshop, self._is_awake, self._is_giving_way = workshop, False, False
        self.levels = (party_level, DEFAULT_LEVEL)
        self.failure = ""
        self._now = _recalled(self._trials())
        self._before = self._now.found
        self._job = Job(self)
        self._job.progressed.connect(self._take)
        self._job.failed.connect(self._fail)
        self._delay = QTimer(self, singleShot=True, interval=_REST)
        self._delay.timeout.connect(self._work)
        self._showing = QTimer(self, singleShot=True, interval=_REST)
        self._showing.timeout.connect(self.changed)
        workshop.changed.connect(self._follow)

    @property
    def trial(self) -> Trial:
        return Trial(SceneGraph.of(self._workshop.game, self._workshop.plan), self.levels)

    @property
    def forecast(self) -> Forecast:
        return self._now.found[0]

    @property
    def for_novices(self) -> Forecast:
        return self._now.found[-1]

    @property
    def runs(self) -> int:
        """How many it will play in all."""
        return usual_runs(self.levels)

    def set_level(self, side: int, level: str) -> None:
        self.levels = (level, self.levels[1]) if side == PARTY else (self.levels[0], level)
        self._follow()
        self.levels_changed.emit()

    def set_awake(self, is_awake: bool) -> None:
        self._is_awake = is_awake
        self._begin_again()

    def give_way(self, is_giving_way: bool) -> None:
        """To other work for the same cores."""
        if is_giving_way != self._is_giving_way:
            self._is_giving_way = is_giving_way
            self._begin_again()

    def replay(self, scene: int, run: int) -> tuple[Match, Watching]:
        """One of its lost games."""
        deal = lost_deal(self._now.trials[0], scene, run)
        named = deal.encounter.model_copy(update={"name": self._workshop.editor.scenes[scene].name})
        return replay_of(self._now.trials[0], replace(deal, encounter=named))

    def _trials(self) -> tuple[Trial, ...]:
        trial = self.trial
        trial = replace(trial, graph=trial.graph.without_prose())
        novices = replace(trial, levels=(NOVICE, *self.levels[1:]))
        return (trial,) if novices == trial else (trial, novices)

    def _follow(self) -> None:
        if (trials := self._trials()) != self._now.trials:
            self._keep()
            self._now, self.failure = _recalled(trials), ""
            self._begin_again()
        self.changed.emit()

    def _begin_again(self) -> None:
        self._job.cancel()
        self._delay.stop()
        self._keep()
        if self._is_awake and not self._is_giving_way:
            self._delay.start()

    def _work(self) -> None:
        self._before = self._now.found
        self._job.start(partial(forecasts, self._runs_left()))

    def _runs_left(self) -> list[tuple[Trial, range]]:
        wanted = zip(self._now.trials, self._now.found, (self.runs, self.runs // 2), strict=False)
        return [(trial, range(found.whole.games, runs)) for trial, found, runs in wanted]

    def _keep(self) -> None:
        if not self._now.is_kept:
            self._now.is_kept = True
            for trial, found in zip(self._now.trials, self._now.found, strict=True):
                forecast_cache.keep(trial, found)

    def _take(self, found: tuple[Forecast, ...]) -> None:
        self._now.found = tuple(old + new for old, new in zip(self._before, found, strict=True))
        self._now.is_kept = False
        if all(not runs for _, runs in self._runs_left()):
            self._keep()
        if not self._showing.isActive():
            self._showing.start()

    def _fail(self, reason: str) -> None:
        self.failure = reason
        self.changed.emit()
