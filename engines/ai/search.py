"""Trying moves on hidden cards that are dealt afresh from one view.

Every move is tried on the same deals, so luck cancels out of the difference between two moves.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import TYPE_CHECKING

from engines.core.chance import Chance
from engines.core.decision import Outcome, Result
from engines.core.errors import FacedownError
from engines.matches.match import Opaque

if TYPE_CHECKING:
    from engines.core.evaluator import AnyEvaluator
    from engines.game import AnyGame


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float
    error: float
    """Its standard error."""

    @classmethod
    def of(cls, scores: Sequence[float]) -> Estimate:
        return cls(fmean(scores), stdev(scores) / sqrt(len(scores)) if len(scores) > 1 else 1.0)

    @classmethod
    def of_lead(cls, ours: Sequence[float], theirs: Sequence[float]) -> Estimate:
        return cls.of([a - b for a, b in zip(ours, theirs, strict=True)])


def points(outcome: Outcome) -> list[float]:
    worth = {Result.WIN: 1.0, Result.DRAW: 1 / len(outcome.results), Result.LOSS: 0.0}
    return [worth[result] for result in outcome.results]


def evaluator_of(game: AnyGame) -> AnyEvaluator:
    if game.evaluator is None:
        raise FacedownError(f"{game.name} has no coach.")
    return game.evaluator


def standing(game: AnyGame, state: Opaque) -> list[float]:
    """Each side's chance of winning, with a draw as half."""
    outcome = game.outcome(state)
    return points(outcome) if outcome else evaluator_of(game).chances(state)


class Trials:
    """The scores of some moves, deal by deal, for the side that must choose among them."""

    def __init__(
        self, game: AnyGame, view: Opaque, moves: Sequence[Opaque], chance: Chance
    ) -> None:
        self.evaluator, self.moves = evaluator_of(game), moves
        self._game, self._view, self._chance = game, view, chance
        self._side = self.evaluator.deciding_side(view)
        self.scores: list[list[float]] = [[] for _ in moves]
        self.steps = 0
        """How many moves have been made in all."""

    def deal(self, among: Sequence[int] | None = None) -> None:
        """Try the moves, or those at these places, on one more deal."""
        world, seed = self._game.sample(self._view, self._chance), self._chance.bits()
        for index in range(len(self.moves)) if among is None else among:
            state = self._game.copy(world)
            self.scores[index].append(self._play_out(state, self.moves[index], Chance(seed)))

    def _play_out(self, state: Opaque, move: Opaque, chance: Chance) -> float:
        game, evaluator = self._game, self.evaluator
        end = evaluator.clock(state) + evaluator.lookahead
        while True:
            game.apply(state, move)
            self.steps += 1
            if game.decision(state) is None or evaluator.clock(state) >= end:
                return standing(game, state)[self._side]
            move = evaluator.playout_move(state, chance)
