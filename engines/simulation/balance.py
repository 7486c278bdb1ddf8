"""Finding small edits that bring the party's share of wins to a target.

Each proposal starts with a different kind of edit, taken as far as it should go, and then trims
with others. Candidates are tried on one set of seeds, and only while they might be on target.
What is reported comes from fresh seeds, so the luck that got a candidate chosen is not in it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from itertools import count, zip_longest
from typing import TypeAlias, TypeVar

from engines.adventures.scene_graph import SceneGraph, encounter_rules_of
from engines.core.chance import Chance, Stream
from engines.core.errors import FacedownError
from engines.files.problems import validated
from engines.simulation.balance_edits import Edit, EditKind, EditSeries, EditTarget, edit_series
from engines.simulation.forecast import Forecast, Score, Trial, forecasts
from engines.simulation.simulate import wilson_interval

TOLERANCE = 0.05
_AIM = 0.025
"""The search is stricter than the promise, since its own figures are rough."""
_WELL_WITHIN = 0.035
_FAR = 0.15
_LEAST_GAIN = 0.6
"""A series of edits that leaves more of the gap than this is too weak to start a proposal."""
_LEAST_GAMES, _SEARCH_GAMES = 20, 150
_LEAST_GAMES_IN_A_STALEMATE = 10
_RUNS_TO_A_GAME = 5
"""A scene that fewer than one run in so many reaches is judged on what there is."""
_MOST_EDITS, _MOST_TRIMS, _MOST_CHECKS = 5, 8, 3
_COARSE = (EditKind.STRENGTH, EditKind.CAST, EditKind.NUMBERS, EditKind.TERMS, EditKind.WOUNDS)
_FINE = (EditKind.WOUNDS, EditKind.STRENGTH, EditKind.TERMS, EditKind.CAST, EditKind.NUMBERS)

_T = TypeVar("_T")
_Work: TypeAlias = Generator[None, None, _T]
"""It yields after each batch of games, so that it can be given up."""


@dataclass(frozen=True, slots=True)
class Proposal:
    graph: SceneGraph
    edits: tuple[str, ...]
    """None at all, if it was on target already or nothing can be changed."""
    score: Score
    target: float
    stalemate: str = ""
    """If most games of a scene are drawn, a sentence that says so. No edit is then tried."""

    @property
    def miss(self) -> float:
        return abs(self.score.share - self.target)

    @property
    def is_reached(self) -> bool:
        return round(self.miss, 9) <= TOLERANCE and not self.stalemate


@dataclass(frozen=True, slots=True)
class _Draft:
    graph: SceneGraph
    edits: tuple[str, ...] = ()
    edited: frozenset[tuple[int, EditTarget]] = frozenset()

    def allows(self, scene: int, series: EditSeries) -> bool:
        done = [subject for at, subject in self.edited if at == scene]
        return not any(each == series.subject or each.whose in series.ousts for each in done)


class Balancer:
    def __init__(self, trial: Trial, target: float, games: int, jobs: int | None = None) -> None:
        """It balances the scene at which the trial stops, or with none, the whole run.

        Each proposal is checked on `games` games.
        """
        if len(trial.graph.nodes) == 1:
            trial = replace(trial, until=0)  # So that a draw has its share, as in `simulate`.
        self._trial, self._target, self._games, self._jobs = trial, target, games, jobs
        self._encounter_rules = encounter_rules_of(trial.graph.game)
        self._found: dict[tuple[str, ...], Forecast] = {}
        self._seeds = (Chance.seeded(trial.seed, Stream.ESTIMATE, n).bits() >> 11 for n in count())
        self._search_seed = next(self._seeds)

    def proposals(self, most: int) -> Iterator[Proposal | None]:
        """At least one. None is yielded between them, as a sign of life."""
        start = _Draft(self._trial.graph)
        gap = yield from self._gap(start)
        if stalemate := _stalemate(start.graph, self._found[()]):
            yield Proposal(start.graph, (), self._reached(self._found[()]), self._target, stalemate)
            return
        leads = self._leads(start, is_harder=gap > 0)
        if abs(gap) <= TOLERANCE or not leads:
            as_it_is = yield from self._check(start, may_give_up=bool(leads))
            if as_it_is.miss <= _WELL_WITHIN or not leads:
                yield as_it_is
                return
            gap = as_it_is.score.share - self._target
            leads = self._leads(start, is_harder=gap > 0)
        made: list[frozenset[str]] = []
        for scene, series in leads:
            draft = yield from self._best_edit(start, scene, series, gap)
            if draft and abs((yield from self._gap(draft)) / gap) < _LEAST_GAIN:
                proposal = yield from self._perfect(draft)
                if frozenset(proposal.edits) not in made:
                    made.append(frozenset(proposal.edits))
                    yield proposal
            if len(made) == most:
                return
        if not made:
            yield (yield from self._perfect(start))

    @property
    def tried(self) -> int:
        """How many sets of edits have been weighed."""
        return max(0, len(self._found) - 1)

    def best(self) -> Proposal:
        """The first that is well on target, or the nearest of a few."""
        found = []
        for proposal in filter(None, self.proposals(3)):
            found.append(proposal)
            if proposal.miss <= _WELL_WITHIN:
                break
        return min(found, key=lambda each: each.miss)

    # Choosing edits

    def _edit_series(self, draft: _Draft, *, is_harder: bool) -> list[tuple[int, EditSeries]]:
        """In a whole run, the scenes that fell most parties come first."""
        nodes, falls = draft.graph.nodes, self._found[()].scenes
        scenes = range(len(nodes)) if self._trial.until is None else [self._trial.until]
        return [
            (scene, series)
            for scene in sorted(scenes, key=lambda each: -falls[each].falls)
            if (encounter := nodes[scene].encounter) and nodes[scene].is_contest
            for series in edit_series(self._encounter_rules, encounter, is_harder=is_harder)
            if draft.allows(scene, series)
        ]

    def _leads(self, draft: _Draft, *, is_harder: bool) -> list[tuple[int, EditSeries]]:
        """Each kind of edit in turn, so that the proposals differ."""
        found = self._edit_series(draft, is_harder=is_harder)
        by_kind = [[each for each in found if each[1].kind is kind] for kind in _COARSE]
        return [each for turn in zip_longest(*by_kind) for each in turn if each][:_MOST_TRIMS]

    def _perfect(self, draft: _Draft) -> _Work[Proposal]:
        checked: list[tuple[Proposal, _Draft]] = []
        for _ in range(_MOST_CHECKS):
            # One that may be near enough is checked first, which shows which way it is out.
            draft = yield from self._trim(draft, _AIM if checked else TOLERANCE)
            if checked and checked[-1][1].edits == draft.edits:
                break
            checked.append(((yield from self._check(draft, may_give_up=True)), draft))
            if checked[-1][0].miss <= _WELL_WITHIN:
                break
        best, draft = min(checked, key=lambda each: each[0].miss)
        is_whole = best.score.games >= self._games or best.miss <= _WELL_WITHIN
        return best if is_whole else (yield from self._check(draft, may_give_up=False))

    def _trim(self, draft: _Draft, near: float) -> _Work[_Draft]:
        """A small gap is closed with the least foes, one at a time."""
        failures: Counter[EditKind] = Counter()
        failed: set[tuple[int, EditTarget]] = set()
        for _ in range(_MOST_TRIMS):
            gap = yield from self._gap(draft)
            left = [
                e
                for e in self._edit_series(draft, is_harder=gap > 0)
                if (e[0], e[1].subject) not in failed
            ]
            if abs(gap) <= near or len(draft.edits) == _MOST_EDITS or not left:
                break
            order, left = (_COARSE, left) if abs(gap) > _FAR else (_FINE, left[::-1])
            scene, series = min(left, key=lambda e: (failures[e[1].kind], order.index(e[1].kind)))
            edited = yield from self._best_edit(draft, scene, series, gap)
            # Far beyond all hope, or all danger, it takes several edits before any shows.
            good = abs(gap) if self._is_foregone(gap) else max(_AIM, abs(gap) - _AIM)
            if edited and abs((yield from self._gap(edited))) <= good:
                draft = edited
            else:
                failures[series.kind] += 1
                failed.add((scene, series.subject))
        return draft

    def _best_edit(
        self, draft: _Draft, scene: int, series: EditSeries, gap: float
    ) -> _Work[_Draft | None]:
        """The edit of a series that is nearest the target, by bisection if the last overshoots."""
        steps = [step for edit in series.edits if (step := self._made(draft, scene, series, edit))]
        if not steps:
            return None
        short, past = -1, len(steps) - 1
        if (yield from self._gap(steps[past])) * gap > 0:
            return steps[past]
        while past - short > 1:
            middle = (short + past) // 2
            if abs(left := (yield from self._gap(steps[middle]))) <= _AIM:
                return steps[middle]
            short, past = (middle, past) if left * gap > 0 else (short, middle)
        if short < 0:
            return steps[past]
        under, over = (yield from self._gap(steps[short])), (yield from self._gap(steps[past]))
        return steps[short if abs(under) <= abs(over) else past]

    def _made(self, draft: _Draft, scene: int, series: EditSeries, edit: Edit) -> _Draft | None:
        try:
            graph = draft.graph.with_encounter(scene, validated(edit.made()))
        except FacedownError:
            return None
        is_whole = self._trial.until is None
        words = f"{graph.nodes[scene].name}: {edit.words}" if is_whole else edit.words
        return _Draft(graph, (*draft.edits, words), draft.edited | {(scene, series.subject)})

    # Measuring

    def _gap(self, draft: _Draft) -> _Work[float]:
        """By how much the party's share is over the target."""
        known = found = self._found.get(draft.edits) or Forecast.blank(draft.graph)
        if not self._is_settled(draft, known):
            runs = range(known.whole.games, _SEARCH_GAMES * _RUNS_TO_A_GAME)
            for more in self._play(draft, self._search_seed, runs):
                yield
                if self._is_settled(draft, found := known + more):
                    break
        self._found[draft.edits] = found
        score = self._reached(found)
        if _stalemate(draft.graph, found):  # Its draws must not pass for a close contest.
            return score.wins / score.games - self._target
        return score.share - self._target

    def _is_foregone(self, gap: float) -> bool:
        return abs(gap) > TOLERANCE and not _AIM < gap + self._target < 1 - _AIM

    def _is_settled(self, draft: _Draft, found: Forecast) -> bool:
        if _stalemate(draft.graph, found):
            return True
        if (score := self._score(found)).games < _LEAST_GAMES:
            return False
        low, high = score.interval
        return score.games >= _SEARCH_GAMES or not low - _AIM <= self._target <= high + _AIM

    def _check(self, draft: _Draft, *, may_give_up: bool) -> _Work[Proposal]:
        """A check that is given up has shown that the draft is off target, and which way."""
        found = Forecast.blank(draft.graph)
        for found in self._play(draft, next(self._seeds), range(self._games * _RUNS_TO_A_GAME)):
            yield
            score = self._score(found)
            if score.games >= self._games or (may_give_up and self._is_off_target(score)):
                break
        self._found[draft.edits] += found
        return Proposal(draft.graph, draft.edits, self._reached(found), self._target)

    def _is_off_target(self, score: Score) -> bool:
        if score.games < _SEARCH_GAMES or abs(score.share - self._target) <= _WELL_WITHIN:
            return False
        low, high = score.interval
        return not low - _AIM / 2 <= self._target <= high + _AIM / 2

    def _play(self, draft: _Draft, seed: int, runs: range) -> Iterator[Forecast]:
        trial = replace(self._trial, graph=draft.graph, seed=seed)
        return (found for [found] in forecasts([(trial, runs)], self._jobs))

    def _score(self, found: Forecast) -> Score:
        return found.score(self._trial.until)

    def _reached(self, found: Forecast) -> Score:
        if not (score := self._score(found)).games:
            raise FacedownError("No party gets as far as this scene, so it cannot be balanced.")
        return score


def _stalemate(graph: SceneGraph, found: Forecast) -> str:
    for node, scene in zip(graph.nodes, found.scenes, strict=True):
        games, draws = scene.score.games, scene.score.draws
        if games >= _LEAST_GAMES_IN_A_STALEMATE and wilson_interval(draws / games, games)[0] > 0.5:
            return (
                f"{node.name or 'The scene'} is a stalemate: {draws} of {games} games were drawn. "
                "Give one side a way to beat the other, and then balance it."
            )
    return ""
