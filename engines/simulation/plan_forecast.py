"""An encounter's or an adventure's forecast, with the reasons for each scene, as a pack prints."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from engines.adventures.scene_graph import SceneGraph
from engines.ai.agents import DEFAULT_LEVEL, SEARCHING_LEVEL
from engines.simulation import forecast_cache
from engines.simulation.explanation import Explanation, explanations
from engines.simulation.forecast import Forecast, Trial, forecasts

PACK_GAMES = 200
_SHOWN_EVERY, _SEARCHED_SHOWN_EVERY = 50, 5
"""Games. A forecast that is stopped early still has figures to print."""


@dataclass(frozen=True, slots=True)
class PlanForecast:
    trial: Trial
    forecast: Forecast
    reasons: Mapping[int, Explanation] = field(default_factory=dict)
    """By scene, each for a party that comes to it fresh."""

    @classmethod
    def blank(cls, trial: Trial) -> Self:
        return cls(trial, Forecast.blank(trial.graph))

    @classmethod
    def recall(cls, trial: Trial) -> Self:
        """Whatever the workshop or an earlier pack has played."""
        kept = {at: forecast_cache.recall_explanation(e) for at, e in _scene_trials(trial).items()}
        return cls(trial, forecast_cache.recall(trial), {at: e for at, e in kept.items() if e})

    def keep(self) -> None:
        if self.forecast.whole.games > forecast_cache.recall(self.trial).whole.games:
            forecast_cache.keep(self.trial, self.forecast)
        trials = _scene_trials(self.trial)
        for at, explanation in self.reasons.items():
            forecast_cache.keep_explanation(trials[at], explanation)


def completing(
    known: PlanForecast, games: int, jobs: int | None = None
) -> Iterator[PlanForecast | float]:
    """Play what is not yet known. The share of the work done is yielded between results.

    The reasons come from half as many games, since a scene is played again without each part.
    """
    trial, before = known.trial, known.forecast
    trials = _scene_trials(trial)
    each = (games + 1) // 2
    played = {at: found.score.games for at, found in known.reasons.items()}
    unexplained = [at for at in trials if played.get(at, 0) < each]
    runs = range(before.whole.games, games if trials and not trial.graph.fault else 0)
    every = _SEARCHED_SHOWN_EVERY if SEARCHING_LEVEL in trial.levels else _SHOWN_EVERY
    stages = 1 + len(unexplained)
    for [more] in forecasts([(trial, runs)], jobs) if runs else ():
        found, shown = before + more, known.forecast.whole.games
        if found.whole.games in (games, *range(shown + every, games)):
            yield (known := replace(known, forecast=found))
        yield more.whole.games / len(runs) / stages
    for stage, at in enumerate(unexplained, 1):
        for news in explanations(trials[at], each, jobs):
            if isinstance(news, Explanation):
                yield (known := replace(known, reasons={**known.reasons, at: news}))
            else:
                yield (stage + news) / stages


def _scene_trials(trial: Trial) -> dict[int, Trial]:
    """Of each scene that can be lost. The adept stands in for the master, who is too slow."""
    levels = tuple(DEFAULT_LEVEL if each == SEARCHING_LEVEL else each for each in trial.levels)
    return {
        at: Trial(SceneGraph.of(trial.graph.game, node.encounter), levels, trial.seed)
        for at, node in enumerate(trial.graph.nodes)
        if node.encounter and node.is_contest
    }
