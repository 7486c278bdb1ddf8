"""What an encounter or an adventure will do to a party, from many runs by the real rules.

Run *i* is seeded from the seed and *i*, and batches are summed in order, so the figures after so
many runs are the same with any number of workers.
"""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from engines.adventures.scene_graph import (
    SceneGraph,
    adventure_rules_of,
    encounter_rules_of,
    with_heroes,
)
from engines.ai.agents import SEARCHING_LEVEL
from engines.core.chance import game_seed
from engines.core.decision import Result
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import PARTY
from engines.core.errors import FacedownError
from engines.game import AnyGame
from engines.matches.match import Opaque
from engines.party.adventure import Plan, Way
from engines.simulation import workers
from engines.simulation.intervals import wilson_interval
from engines.simulation.simulate import (
    Run,
    Simulation,
    ai_seating,
    levels_by_side,
    play_out,
    require_some,
    simulate,
)

LONGEST_RUN = 100
"""In scenes. A party that is still going round after so many has lost at its last contest."""
RUNS, SEARCHED_RUNS = 1000, 100
_BATCH = 10
_LOSSES_KEPT = 10


@dataclass(frozen=True, slots=True)
class Trial:
    graph: SceneGraph
    levels: tuple[str, ...]
    """One for each side. The last stands for any further side."""
    seed: int = 0
    until: int | None = None
    """A scene after which no run need go on."""

    @classmethod
    def of(cls, game: AnyGame, plan: Plan, levels: Sequence[str], seed: int) -> Trial:
        """From levels as the commands take them: one for all, or one for each side."""
        sample = plan if isinstance(plan, EncounterBase) else game.encounters()[0]
        return cls(SceneGraph.of(game, plan), levels_by_side(game, sample, levels), seed)

    def levels_in(self, encounter: EncounterBase) -> tuple[str, ...]:
        sides = len(self.graph.game.sides(encounter))
        return (self.levels + self.levels[-1:] * sides)[:sides]


@dataclass(frozen=True, slots=True)
class Deal:
    """All that is needed to play one of a trial's games again."""

    encounter: EncounterBase
    seed: int
    carry: Opaque | None


@dataclass(frozen=True, slots=True)
class Score:
    """From the party's side."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    sides: int = 2

    @classmethod
    def of(cls, result: Result, sides: int) -> Score:
        wins, draws, losses = (
            int(result is each) for each in (Result.WIN, Result.DRAW, Result.LOSS)
        )
        return cls(wins, draws, losses, sides)

    def __add__(self, other: Score) -> Score:
        sides = max(self.sides, other.sides)
        return Score(
            self.wins + other.wins, self.draws + other.draws, self.losses + other.losses, sides
        )

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        """A draw is a win shared among the sides."""
        return (self.wins + self.draws / self.sides) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.share, self.games)


@dataclass(frozen=True, slots=True)
class SceneForecast:
    score: Score = Score()
    """A party that comes to it unable to stand has lost it."""
    lengths: Counter[int] = field(default_factory=Counter)
    downs: Counter[str] = field(default_factory=Counter)
    falls: int = 0
    """The runs that ended here in defeat."""
    lost_runs: tuple[int, ...] = ()
    """The numbers of the first few runs that lost it."""

    def __add__(self, other: SceneForecast) -> SceneForecast:
        return SceneForecast(
            self.score + other.score,
            self.lengths + other.lengths,
            self.downs + other.downs,
            self.falls + other.falls,
            (self.lost_runs + other.lost_runs)[:_LOSSES_KEPT],
        )


@dataclass(frozen=True, slots=True)
class Forecast:
    whole: Score
    """Of the runs: triumph is a win, and defeat a loss."""
    scenes: tuple[SceneForecast, ...]
    decisions: int = 0

    @classmethod
    def blank(cls, graph: SceneGraph) -> Forecast:
        return cls(Score(), (SceneForecast(),) * len(graph.nodes))

    def __add__(self, other: Forecast) -> Forecast:
        scenes = tuple(a + b for a, b in zip(self.scenes, other.scenes, strict=True))
        return Forecast(self.whole + other.whole, scenes, self.decisions + other.decisions)

    def score(self, scene: int | None) -> Score:
        """With None, of the whole."""
        return self.whole if scene is None else self.scenes[scene].score


def usual_runs(levels: Sequence[str]) -> int:
    return SEARCHED_RUNS if SEARCHING_LEVEL in levels else RUNS


def forecasts(
    trials: Sequence[tuple[Trial, range]], jobs: int | None = None
) -> Iterator[tuple[Forecast, ...]]:
    """Play these runs of each trial, turn about, and yield the sums so far after every batch."""
    if fault := next((trial.graph.fault for trial, _ in trials if trial.graph.fault), ""):
        raise FacedownError(fault)
    queues = [[(at, *batch) for batch in batches_of(*trial)] for at, trial in enumerate(trials)]
    batches = [batch for turn in zip_longest(*queues) for batch in turn if batch]
    results = workers.results(_play, (batch[1:] for batch in batches), jobs)
    sums = [Forecast.blank(trial.graph) for trial, _ in trials]
    for (at, _, _), result in zip(batches, results, strict=True):
        sums[at] += result
        yield tuple(sums)


def simulate_plan(
    game: AnyGame,
    plan: Plan,
    levels: Sequence[str],
    *,
    games: int,
    seed: int,
    swap: bool,
    jobs: int | None,
    progress: Callable[[int], None] = lambda done: None,
) -> Simulation:
    """An adventure's games are whole runs, won by the party if they end in triumph."""
    if isinstance(plan, EncounterBase):
        return simulate(Run(game.id, plan, tuple(levels), seed, swap), games, jobs, progress)
    require_some(games, jobs)
    if swap:
        raise FacedownError("An adventure is played from the party's side, so it has no swap.")
    trial, started = Trial.of(game, plan, levels, seed), time.perf_counter()
    for [found] in forecasts([(trial, range(games))], jobs):
        progress(found.whole.games)
    falls = {node.name: s.falls for node, s in zip(trial.graph.nodes, found.scenes, strict=True)}
    wins, seconds = (found.whole.wins, found.whole.losses), time.perf_counter() - started
    endings = {name: count for name, count in falls.items() if count}
    return Simulation(games, wins, 0, endings, found.decisions, seconds)


def lost_deal(trial: Trial, scene: int, run: int) -> Deal:
    """For one of a scene's `lost_runs`, which is played again to find it."""
    return _run(trial, run)[1][scene]


def batches_of(trial: Trial, runs: range) -> list[tuple[Trial, range]]:
    """Short, since one that has been handed out cannot be called back."""
    size = 1 if SEARCHING_LEVEL in trial.levels else max(2, _BATCH // len(trial.graph.nodes))
    return [(trial, runs[first : first + size]) for first in range(0, len(runs), size)]


def _play(trial: Trial, runs: range) -> Forecast:
    blank = Forecast.blank(trial.graph)
    return sum((_run(trial, index)[0] for index in runs), blank)


def _run(trial: Trial, index: int) -> tuple[Forecast, dict[int, Deal]]:
    """With the deal of each scene that the party lost."""
    seed, lost = game_seed(trial.seed, index), dict[int, Deal]()
    game, nodes = trial.graph.game, trial.graph.nodes
    encounter_rules = encounter_rules_of(game)
    scenes, decisions, carry = list(Forecast.blank(trial.graph).scenes), 0, None
    at: int | Way = 0
    last_contest = 0
    for step in range(LONGEST_RUN):
        if isinstance(at, Way):
            break
        here, node = at, nodes[at]
        if (encounter := node.encounter) is None:
            carry = adventure_rules_of(game).rested(carry) if carry and node.is_rest else carry
            at = node.success
            continue
        last_contest = here if node.is_contest else last_contest
        try:
            if carry:
                encounter = with_heroes(
                    game, encounter, adventure_rules_of(game).survivors(carry), carry
                )
            deal = Deal(encounter, game_seed(seed, step) if step else seed, carry)
            seating = ai_seating(game, encounter, trial.levels_in(encounter))
            state, _ = game.start(encounter, seating, deal.seed, carry)
        except FacedownError:
            if carry is None:
                raise
            scenes[here] += SceneForecast(Score(losses=1))
            at = node.failure
        else:
            outcome, count = play_out(game, state, seating, deal.seed)
            result = outcome.results[PARTY] if node.is_contest else Result.WIN
            scenes[here] += SceneForecast(
                Score.of(result, len(outcome.results)),
                Counter([encounter_rules.length(state)]),
                Counter(encounter_rules.downed(state)),
                lost_runs=(index,) if result is Result.LOSS else (),
            )
            if result is Result.LOSS:
                lost[here] = deal
            decisions, carry = decisions + count, game.carry_over(state)
            at = node.success if node.is_passed(outcome) else node.failure
        if here == trial.until:
            break
    if at is not Way.TRIUMPH:
        scenes[here if at is Way.DEFEAT else last_contest] += SceneForecast(falls=1)
    whole = Score(wins=1) if at is Way.TRIUMPH else Score(losses=1)
    return Forecast(whole, tuple(scenes), decisions), lost
