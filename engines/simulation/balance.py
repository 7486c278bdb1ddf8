"""Finding the smallest edits that bring the party's share of wins to a target.

Each proposal starts with a different edit, taken as far as it can go without passing the target,
and others close what is left. So all its edits pull one way. Larger changes to a figure, and more
of them, are tried only when smaller ones fall short.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from engines.adventures.scene_graph import encounter_rules_of
from engines.core.errors import FacedownError
from engines.files.problems import validated
from engines.simulation.balance_edits import BalanceEdits, Edit, EditKind, EditSeries
from engines.simulation.forecast import Trial
from engines.simulation.target_search import (
    AIM,
    TOLERANCE,
    WELL_WITHIN,
    Candidate,
    Proposal,
    TargetSearch,
    Work,
    stalemate_in,
)


class Limits(NamedTuple):
    reach: float
    """As in `BalanceEdits`."""
    edits: int
    kinds: Collection[EditKind] = tuple(EditKind)


_LIMITS = Limits(0.25, 3), Limits(0.5, 4), Limits(float("inf"), 5)
_FAR, _FEW_STEPS = 0.15, 3
_MOST_OPENINGS, _MOST_FAILED_OPENINGS, _MOST_TRIES, _MOST_ROUNDS = 5, 2, 8, 3
_FINE = EditKind.STRENGTH, EditKind.TERMS, EditKind.WOUNDS, EditKind.CAST, EditKind.NUMBERS


class Balancer:
    def __init__(self, trial: Trial, target: float, games: int, jobs: int | None = None) -> None:
        """It balances the scene at which the trial stops, or with none, the whole run.

        Each proposal is checked on `games` games.
        """
        self._search = TargetSearch(trial, target, games, jobs, stops_early=False)
        self._start = Candidate(trial.graph)

    @property
    def tried(self) -> int:
        """How many sets of edits have been weighed."""
        return max(0, self._search.tried - 1)

    def proposals(self, most: int) -> Iterator[Proposal | None]:
        """At least one, the smallest first. None is yielded between them, as a sign of life."""
        search, start = self._search, self._start
        gap = yield from search.gap(start)
        if stalemate := stalemate_in(start.graph, played := search.found(start)):
            yield Proposal(start.graph, (), search.score_of(played), search.target, stalemate)
            return
        if abs(gap) <= TOLERANCE:
            as_it_is = yield from search.confirmed(partial(search.nearest, [start]))
            if as_it_is.is_well_within:
                yield as_it_is
                return
        found: dict[frozenset[str], Proposal] = {}
        checked: list[Edit] = []
        for _ in range(_MOST_ROUNDS):  # Checks that fail may show another opening to be the best.
            for limits, opening in (yield from self._best_openings(most, checked)):
                checked += opening[:1]
                proposal = yield from search.confirmed(partial(self._nearest, limits, opening))
                is_new = found.setdefault(frozenset(proposal.edits), proposal) is proposal
                if is_new and proposal.is_well_within:
                    yield proposal
            if any(each.is_well_within for each in found.values()):
                return
            if min(each.miss for each in found.values()) > _FAR:
                break
        # All the games that each has had are a better guide than its check alone.
        nearest = yield from search.nearest([Candidate(each.graph) for each in found.values()])
        yield next(each for each in found.values() if each.graph is nearest.graph)

    def best(self) -> Proposal:
        """The smallest that is well on target, or else the nearest."""
        return next(filter(None, self.proposals(2)))

    def _nearest(self, least: Limits, opening: EditSeries) -> Work[Candidate]:
        """Wider limits are tried until one brings it well within the tolerance."""
        found = []
        for limits in _LIMITS[_LIMITS.index(least) :]:
            found.append((yield from closer(self._search, self._start, limits, opening)))
            if abs((yield from self._search.gap(found[-1]))) <= WELL_WITHIN:
                break
        return (yield from self._search.nearest(found))

    def _best_openings(
        self, most: int, checked: Sequence[Edit]
    ) -> Work[list[tuple[Limits, EditSeries]]]:
        """Those that lead to the target with the least change or, if none does, the nearest."""
        search, start = self._search, self._start
        is_harder = (yield from search.gap(start)) > 0
        missed: list[tuple[float, Limits, EditSeries]] = []
        for limits in _LIMITS:
            sizes: dict[tuple[str, ...], tuple[float, EditSeries]] = {}
            series = _series_for(search, start, limits, is_harder=is_harder)
            for opening in _openings([each for each in series if each[0] not in checked]):
                candidate = yield from closer(search, start, limits, opening)
                if (miss := abs((yield from search.gap(candidate)))) <= TOLERANCE:
                    size = sum(edit.size + 0.5 for edit in candidate.edits)
                    sizes.setdefault(candidate.key, (size, opening))
                else:
                    missed.append((miss, limits, opening))
                failures = sum(each[1] is limits for each in missed)
                if len(sizes) == most or failures == _MOST_FAILED_OPENINGS:
                    break
            if sizes:
                return [(limits, e) for _, e in sorted(sizes.values(), key=lambda each: each[0])]
        return [min(missed, key=lambda each: each[0])[1:]]


def closer(
    search: TargetSearch, start: Candidate, limits: Limits, opening: EditSeries = ()
) -> Work[Candidate]:
    """The start, with edits that bring it as near the target as they can, and all pull one way."""
    candidate, seen = start, [start]
    sense = yield from search.gap(start)
    failed: list[Edit] = []
    for attempt in range(_MOST_TRIES):
        gap = yield from search.gap(candidate)
        if abs(gap) <= AIM or len(candidate.edits) == limits.edits:
            break
        left = _series_for(search, candidate, limits, is_harder=sense > 0)
        first = [each for each in left if not attempt and opening and each[0] == opening[0]]
        if not (series := first[0] if first else _next_series(left, failed, abs(gap))):
            break
        steps = _applied(search, candidate, series)
        past = yield from search.crossing(steps, sense)
        seen += steps[past : past + 1]
        if past < len(steps) and abs((yield from search.gap(steps[past]))) <= AIM:
            return steps[past]
        if past == len(steps) > _FEW_STEPS:  # The last steps of a long series may add nothing.
            furthest = yield from search.gap(steps[-1])
            if not search.is_foregone(furthest):
                past = 1 + (yield from search.crossing(steps, sense, abs(furthest) + AIM / 2))
        # Far beyond all hope, or all danger, it takes several edits before any shows.
        good = abs(gap) if search.is_foregone(gap) else abs(gap) - AIM
        if past and abs((yield from search.gap(steps[past - 1]))) <= good:
            seen.append(candidate := steps[past - 1])
        else:
            failed.append(series[0])
    return (yield from search.nearest(seen))


def _series_for(
    search: TargetSearch, candidate: Candidate, limits: Limits, *, is_harder: bool
) -> list[EditSeries]:
    """What may yet be changed. In a whole run, the scenes that fell most parties come first."""
    nodes, until = candidate.graph.nodes, search.trial.until
    falls, rules = search.found(candidate).scenes, encounter_rules_of(candidate.graph.game)
    scenes = sorted(range(len(nodes)), key=lambda e: -falls[e].falls) if until is None else [until]
    found = [
        [replace(edit, scene=scene) for edit in series]
        for scene in scenes
        if (encounter := nodes[scene].encounter) and nodes[scene].is_contest
        for series in BalanceEdits(rules, encounter, is_harder, limits.reach).series()
    ]
    return [
        series
        for series in found
        if series[0].target.kind in limits.kinds
        and not any(_clash(done, series[0]) for done in candidate.edits)
    ]


def _clash(done: Edit, later: Edit) -> bool:
    """Nothing is changed twice, and a foe that has been edited is not then taken out."""
    ousts = later.target.kind in (EditKind.NUMBERS, EditKind.CAST)
    is_same_foe = later.target.whose == done.target.whose
    return done.scene == later.scene and (done.target == later.target or (ousts and is_same_foe))


def _openings(found: Sequence[EditSeries]) -> list[EditSeries]:
    """Each kind of edit in turn, so that the proposals differ. With none, it opens with nothing."""
    by_kind = [[each for each in found if each[0].target.kind is kind] for kind in EditKind]
    openings: list[EditSeries] = [each for turn in zip_longest(*by_kind) for each in turn if each]
    return openings[:_MOST_OPENINGS] or [[]]


def _next_series(left: Sequence[EditSeries], failed: Sequence[Edit], gap: float) -> EditSeries:
    """A wide gap is closed by the number of foes, and a narrow one by their figures."""
    order = tuple(EditKind) if gap > _FAR else _FINE
    failures = Counter(edit.target.kind for edit in failed)

    def rank(series: EditSeries) -> tuple[int, int]:
        kind = series[0].target.kind
        return failures[kind] // 2, order.index(kind)

    return min((each for each in left if each[0] not in failed), key=rank, default=())


def _applied(search: TargetSearch, candidate: Candidate, series: EditSeries) -> list[Candidate]:
    steps = []
    for edit in series:
        try:
            graph = candidate.graph.with_encounter(edit.scene, validated(edit.made()))
        except FacedownError:
            continue
        where = f"{graph.nodes[edit.scene].name}: " if search.trial.until is None else ""
        steps.append(Candidate(graph, (*candidate.edits, replace(edit, words=where + edit.words))))
    return steps
