"""Why an encounter is as hard as it is: it is played as it stands, and then without each part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engines.adventures.scene_graph import SceneGraph, encounter_rules_of
from engines.core.decision import Result
from engines.core.encounter import EncounterBase
from engines.core.errors import FacedownError
from engines.core.phrases import figured
from engines.simulation import findings, workers
from engines.simulation.factors import FactorKind, Removal, removals
from engines.simulation.findings import Finding, Moment
from engines.simulation.forecast import Score, Trial, batches_of, forecasts
from engines.simulation.game_summaries import GameSummary, summaries
from engines.simulation.intervals import Interval, difference_interval, is_clear

_FIRST_LOOK = 200
"""Games. An explanation is given after so many, and again after them all."""


@dataclass(frozen=True, slots=True)
class Factor:
    kind: FactorKind
    name: str
    says: str
    change: float
    """What taking it away adds to the party's share."""
    interval: Interval
    example: Moment


@dataclass(frozen=True, slots=True)
class Explanation:
    score: Score
    factors: list[Factor]
    """The largest first. The intervals hold all at once, 95 times in 100."""
    unclear: list[str]
    """The names of those whose effect could not be told from noise."""
    first_falls: list[Finding]
    deaths: list[Finding]
    early_endings: list[Finding]
    winning_habits: list[Finding]
    left_out: list[str]

    @property
    def sections(self) -> dict[str, tuple[list[Finding], str]]:
        """The findings under headings, each with what to say if it has none."""
        found = {
            "Who falls first": (self.first_falls, "A hero falls too seldom to say."),
            "Who dies": (self.deaths, ""),
            "How it fails with heroes still standing": (self.early_endings, ""),
            "What the party does when it wins": (self.winning_habits, "Nothing stands out."),
        }
        return {heading: each for heading, each in found.items() if any(each)}


def explanations(
    trial: Trial, games: int, jobs: int | None = None
) -> Iterator[Explanation | float]:
    """Of a trial of one encounter. The share of the work done is yielded between explanations."""
    game, [node] = trial.graph.game, trial.graph.nodes
    if node.encounter is None or not node.is_contest:
        raise FacedownError("This scene cannot be lost, so there is nothing to explain.")
    parts = removals(encounter_rules_of(game), node.encounter)
    trials = {
        at: replace(trial, graph=SceneGraph.of(game, part.without))
        for at, part in enumerate(parts)
        if part.without
    }
    played, scores = list[GameSummary](), dict.fromkeys(trials, Score())
    total = games * (1 + len(trials))
    for runs in filter(None, (range(min(games, _FIRST_LOOK)), range(_FIRST_LOOK, games))):
        before = scores
        for batch in workers.results(summaries, batches_of(trial, runs), jobs):
            played += batch
            yield (len(played) + runs.start * len(trials)) / total
        for found in forecasts([(each, runs) for each in trials.values()], jobs):
            scores = {at: before[at] + e.score(0) for at, e in zip(trials, found, strict=True)}
            yield (len(played) + sum(each.games for each in scores.values())) / total
        yield _explained(
            trial, node.encounter, played, [(p, scores.get(n)) for n, p in enumerate(parts)]
        )


def _explained(
    trial: Trial,
    encounter: EncounterBase,
    played: Sequence[GameSummary],
    parts: Sequence[tuple[Removal, Score | None]],
) -> Explanation:
    rules, sides = encounter_rules_of(trial.graph.game), len(encounter.sides())
    score = sum((Score.of(each.result, sides) for each in played), Score())
    factors = [_factor(part, without, score, played, len(parts)) for part, without in parts]
    return Explanation(
        score,
        sorted((e for e in factors if is_clear(e.interval)), key=lambda each: -abs(each.change)),
        [each.name for each in factors if not is_clear(each.interval)],
        findings.first_falls(played, rules.unit),
        findings.deaths(played),
        findings.early_endings(played),
        findings.winning_habits(played),
        rules.left_out(encounter),
    )


def _factor(
    part: Removal, without: Score | None, score: Score, played: Sequence[GameSummary], among: int
) -> Factor:
    if without:
        change = without.share - score.share
        shares = (without.share, without.games), (score.share, score.games)
        interval = difference_interval(*shares, among)
    else:
        change, interval = 1 - score.share, (1 - score.interval[1], 1 - score.interval[0])
    low, high = sorted(round(100 * abs(end)) for end in interval)
    amount = f"{figured(round(100 * abs(change)), 'point')} ({low} to {high})"
    says = f"{part.subject} costs the party {amount}."
    if change < 0:
        says = f"{part.subject} is worth {amount} to the party."
    if without is None:
        says = f"{part.subject} is all that stands in the party’s way, and costs it {amount}."
    return Factor(part.kind, part.name, says, change, interval, _example(part, change, played))


def _example(part: Removal, change: float, played: Sequence[GameSummary]) -> Moment:
    """A game that went the factor's way, from a blow of whoever it belongs to if there is one."""
    fitting = [each for each in played if (each.result is Result.WIN) == (change < 0)] or played
    blows = (Moment(g.run, f.position) for g in fitting for f in g.falls if f.by in part.whose)
    return next(blows, Moment(fitting[0].run))
