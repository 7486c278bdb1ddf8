"""Measuring candidate scenes against a target share of wins, in as few games as will do.

Candidates are tried on one set of seeds, and only while they might be on target. What is reported
comes from fresh seeds, so the luck that got a candidate chosen is not in it.

The master is too slow to try candidates, so the adept stands in for it, against a target that is
moved by the master's edge. Each check is played by the master, and corrects that edge.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from math import exp, log
from typing import TypeAlias, TypeVar

from engines.adventures.scene_graph import SceneGraph
from engines.ai.agents import DEFAULT_LEVEL, SEARCHING_LEVEL
from engines.core.chance import Chance, Stream
from engines.core.errors import FacedownError
from engines.simulation.balance_edits import Edit
from engines.simulation.forecast import Forecast, Score, Trial, forecasts
from engines.simulation.intervals import wilson_interval

TOLERANCE = 0.05
AIM = 0.025
"""The search is stricter than the promise, since its own figures are rough."""
WELL_WITHIN = 0.03
_LEAST_GAMES, _SEARCH_GAMES, _STAND_IN_GAMES = 20, 150, 400
_LEAST_GAMES_TO_CONFIRM, _LEAST_GAMES_IN_A_STALEMATE = 800, 10
_LEAST_GAMES_IN_ALL = 700
"""If checks are to be short, the search makes up the difference for whatever is checked."""
_RUNS_TO_A_GAME = 5
"""A scene that fewer than one run in so many reaches is judged on what there is."""
_MOST_CHECKS = 4
_MASTER_EDGE, _MASTER_EDGE_GAMES = 0.9, 50
"""In log odds, as the master does against the adept; and how many games that figure is worth."""

_T = TypeVar("_T")
Work: TypeAlias = Generator[None, None, _T]
"""It yields after each batch of games, so that it can be given up."""


@dataclass(frozen=True)
class Candidate:
    graph: SceneGraph
    edits: tuple[Edit, ...] = ()

    @cached_property
    def key(self) -> tuple[str, ...]:
        nodes = self.graph.without_prose().nodes
        return tuple(node.encounter.model_dump_json() for node in nodes if node.encounter)


@dataclass(frozen=True, slots=True)
class Proposal:
    graph: SceneGraph
    edits: tuple[str, ...]
    """None at all, if it was on target already or nothing can be changed."""
    score: Score
    target: float
    stalemate: str = ""
    """If most games of a scene are drawn, a sentence that says so. No edit is then tried."""
    is_well_within: bool = False
    """Whether it is near enough that nothing nearer need be sought."""

    @property
    def miss(self) -> float:
        return abs(self.score.share - self.target)

    @property
    def is_reached(self) -> bool:
        return round(self.miss, 9) <= TOLERANCE and not self.stalemate


class TargetSearch:
    def __init__(
        self, trial: Trial, target: float, games: int, jobs: int | None, *, stops_early: bool
    ) -> None:
        """It measures the scene at which the trial stops, or with none, the whole run.

        A check has `games` games or, if it `stops_early`, enough to show that it is on target.
        """
        if len(trial.graph.nodes) == 1:
            trial = replace(trial, until=0)  # So that a draw has its share, as in `simulate`.
        self.trial, self.target = trial, target
        self._games, self._jobs, self._stops_early = games, jobs, stops_early
        self._found: dict[tuple[str, ...], Forecast] = {}
        self._seeds = (Chance.seeded(trial.seed, Stream.ESTIMATE, n).bits() >> 11 for n in count())
        levels = tuple(DEFAULT_LEVEL if e == SEARCHING_LEVEL else e for e in trial.levels)
        self._stand_in = replace(trial, levels=levels, seed=next(self._seeds))
        self._has_stand_in = levels != trial.levels
        party, *foes = (each == SEARCHING_LEVEL for each in trial.levels)
        self._edge, self._edge_games = _MASTER_EDGE * (party - any(foes)), _MASTER_EDGE_GAMES

    @property
    def tried(self) -> int:
        """How many candidates have been measured."""
        return len(self._found)

    def found(self, candidate: Candidate) -> Forecast:
        """What has been played of one that has been measured."""
        return self._found[candidate.key]

    def gap(self, candidate: Candidate, games: int = 0) -> Work[float]:
        """By how much the party's share is over the target. It may be given more `games`."""
        games = max(games, self._search_games)
        known = found = self._found.get(candidate.key) or Forecast.blank(candidate.graph)
        if not self._is_settled(candidate, known, games):
            runs = range(known.whole.games, games * _RUNS_TO_A_GAME)
            for more in self._play(self._stand_in, candidate, runs):
                yield
                if self._is_settled(candidate, found := known + more, games):
                    break
        self._found[candidate.key] = found
        score = self.score_of(found)
        if stalemate_in(candidate.graph, found):  # Its draws must not pass for a close contest.
            return score.wins / score.games - self._search_target
        return score.share - self._search_target

    def is_foregone(self, gap: float) -> bool:
        """Whether the party always wins or always loses, so that no small edit would show."""
        return abs(gap) > TOLERANCE and not AIM < gap + self._search_target < 1 - AIM

    def crossing(self, steps: Sequence[Candidate], sense: float, near: float = AIM) -> Work[int]:
        """By bisection, the first step that is near the target or past it; or else their number.

        Before the target, a gap has the sign of `sense`.
        """
        short, past = -1, len(steps)
        while past - short > 1:
            middle = past - 1 if past == len(steps) and short < 0 else (short + past) // 2
            gap = yield from self.gap(steps[middle])
            is_short = gap * sense > 0 and abs(gap) > near
            short, past = (middle, past) if is_short else (short, middle)
        return past

    def nearest(self, candidates: Sequence[Candidate]) -> Work[Candidate]:
        misses = []
        for each in candidates:
            misses.append(abs((yield from self.gap(each))))
        return candidates[misses.index(min(misses))]

    def confirmed(self, choose: Callable[[], Work[Candidate]]) -> Work[Proposal]:
        """Check what is chosen. A check that fails sharpens the figures, and it is chosen anew."""
        checked: dict[tuple[str, ...], tuple[Proposal, Candidate]] = {}
        for _ in range(_MOST_CHECKS):
            if (candidate := (yield from choose())).key in checked:
                break
            proposal = yield from self._check(candidate, may_give_up=True)
            if proposal.is_well_within:
                return proposal
            checked[candidate.key] = proposal, candidate
        candidate = yield from self.nearest([each for _, each in checked.values()])
        if (best := checked[candidate.key][0]).score.games >= self._games:
            return best
        return (yield from self._check(candidate, may_give_up=False))

    def score_of(self, found: Forecast) -> Score:
        if not (score := found.score(self.trial.until)).games:
            raise FacedownError("No party gets as far as this scene, so it cannot be balanced.")
        return score

    @property
    def _search_games(self) -> int:
        return _STAND_IN_GAMES if self._has_stand_in else _SEARCH_GAMES

    @property
    def _search_target(self) -> float:
        if not self._edge:
            return self.target
        return 1 / (1 + exp(self._edge - _log_odds(self.target)))

    def _is_settled(self, candidate: Candidate, found: Forecast, games: int) -> bool:
        if stalemate_in(candidate.graph, found):
            return True
        if (score := found.score(self.trial.until)).games < _LEAST_GAMES:
            return False
        low, high = score.interval
        is_far = not low - AIM <= self._search_target <= high + AIM
        return is_far or score.games >= games

    def _check(self, candidate: Candidate, *, may_give_up: bool) -> Work[Proposal]:
        """A check that is given up has shown that the candidate is off target, and which way."""
        yield from self.gap(candidate, _LEAST_GAMES_IN_ALL - self._games)
        trial, found = replace(self.trial, seed=next(self._seeds)), Forecast.blank(candidate.graph)
        for found in self._play(trial, candidate, range(self._games * _RUNS_TO_A_GAME)):
            yield
            score = found.score(trial.until)
            is_decided = may_give_up and self._is_off_target(score)
            if score.games >= self._games or is_decided or self._is_shown_on_target(score):
                break
        self._learn(candidate, found)
        words = tuple(edit.words for edit in candidate.edits)
        stalemate, score = stalemate_in(candidate.graph, found), self.score_of(found)
        is_well_within = self._is_well_within(candidate, score)
        return Proposal(candidate.graph, words, score, self.target, stalemate, is_well_within)

    def _is_well_within(self, candidate: Candidate, checked: Score) -> bool:
        """The search's games must agree, or one lucky check among several would pass."""
        miss, (low, high) = abs(checked.share - self.target), checked.interval
        if self._has_stand_in:  # From few games, a miss that is mostly noise is no reason to go on.
            return miss <= max(WELL_WITHIN, (high - low) / 3)
        pooled = self.score_of(self.found(candidate)).share
        return max(miss, abs(pooled - self.target)) <= WELL_WITHIN

    def _learn(self, candidate: Candidate, checked: Forecast) -> None:
        if not self._has_stand_in:
            self._found[candidate.key] += checked
            return
        real, stand_in = self.score_of(checked), self.score_of(self.found(candidate))
        edge = _log_odds(real.share) - _log_odds(stand_in.share)
        self._edge_games += real.games
        self._edge += (edge - self._edge) * real.games / self._edge_games

    def _is_off_target(self, score: Score) -> bool:
        if score.games < _SEARCH_GAMES or abs(score.share - self.target) <= WELL_WITHIN:
            return False
        low, high = score.interval
        return not low - AIM / 2 <= self.target <= high + AIM / 2

    def _is_shown_on_target(self, score: Score) -> bool:
        if not self._stops_early or score.games < _LEAST_GAMES_TO_CONFIRM:
            return False
        return abs(score.share - self.target) <= AIM / 2

    def _play(self, trial: Trial, candidate: Candidate, runs: range) -> Iterator[Forecast]:
        played = forecasts([(replace(trial, graph=candidate.graph), runs)], self._jobs)
        return (found for [found] in played)


def stalemate_in(graph: SceneGraph, found: Forecast) -> str:
    """A sentence that names a scene in which most games are drawn, if there is one."""
    for node, scene in zip(graph.nodes, found.scenes, strict=True):
        games, draws = scene.score.games, scene.score.draws
        if games >= _LEAST_GAMES_IN_A_STALEMATE and wilson_interval(draws / games, games)[0] > 0.5:
            return (
                f"{node.name or 'The scene'} is a stalemate: {draws} of {games} games were drawn. "
                "Give one side a way to beat the other, and then balance it."
            )
    return ""


def _log_odds(share: float) -> float:
    bounded = min(max(share, 0.02), 0.98)
    return log(bounded / (1 - bounded))
