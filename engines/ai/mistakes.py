"""Judging one decision on what its maker knew. One measure both flags a move and accepts one."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from engines.ai.search import Estimate, Trials
from engines.core.chance import Chance, Stream
from engines.game import AnyGame
from engines.matches.match import Opaque

_QUICK_LOOK, _STUDY = 400, 4000
"""Moves made in playouts: to find the best other move, and then to measure its lead."""
_LEAST_DEALS = {_QUICK_LOOK: 3, _STUDY: 30}
_CERTAINTY = 2.5
"""Standard errors. Several decisions of a game are studied, so the usual two would be too few."""
_LEAST_COST = 0.02


@dataclass(frozen=True, slots=True)
class Choice:
    position: int
    view: Opaque
    move: Opaque


@dataclass(frozen=True, slots=True)
class Finding:
    choice: Choice
    better: Opaque
    cost: Estimate
    """In chance of winning."""

    @property
    def is_mistake(self) -> bool:
        return self.cost.mean >= max(_LEAST_COST, _CERTAINTY * self.cost.error)


def scores_of(
    game: AnyGame, view: Opaque, moves: Sequence[Opaque], steps: int, chance: Chance
) -> list[list[float]]:
    trials = Trials(game, view, moves, chance)
    while trials.steps < steps or len(trials.scores[0]) < _LEAST_DEALS.get(steps, 1):
        trials.deal()
    return trials.scores


def suspect(game: AnyGame, choice: Choice) -> Finding | None:
    """The likeliest better move. Its lead is flattered, since it was picked for being large."""
    others = [move for move in game.candidates(choice.view) if move != choice.move]
    if not others:
        return None
    chance = Chance.seeded(choice.position, Stream.ESTIMATE, 0)
    own, *rest = scores_of(game, choice.view, [choice.move, *others], _QUICK_LOOK, chance)
    better, scores = max(zip(others, rest, strict=True), key=lambda pair: fmean(pair[1]))
    return Finding(choice, better, Estimate.of_lead(scores, own))


def study(game: AnyGame, suspicion: Finding) -> Finding:
    """Measure the lead again, on fresh deals."""
    choice = suspicion.choice
    chance = Chance.seeded(choice.position, Stream.ESTIMATE, 1)
    own, other = scores_of(game, choice.view, [choice.move, suspicion.better], _STUDY, chance)
    return Finding(choice, suspicion.better, Estimate.of_lead(other, own))
