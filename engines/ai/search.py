"""Trying moves on hidden cards that are dealt afresh from one view.

Every move is tried on the same deals, so luck cancels out of the difference between two moves.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import TYPE_CHECKING

from engines.core.chance import Chance
from engines.core.decision import Outcome, Result
from engines.core.errors import FacedownError
from engines.matches.match import Opaque
from engines.registry import game_named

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
        count = len(scores)
        mean = sum(scores) / count
        if count == 1:
            return cls(mean, 1.0)
        return cls(mean, sqrt(sum((each - mean) ** 2 for each in scores) / (count - 1) / count))


def points(outcome: Outcome) -> list[float]:
    worth = {Result.WIN: 1.0, Result.DRAW: 1 / len(outcome.results), Result.LOSS: 0.0}
    return [worth[result] for result in outcome.results]


def evaluator_of(game: AnyGame) -> AnyEvaluator:
    if game.evaluator is None:
        raise FacedownError(f"{game.name} has no coach.")
    return game.evaluator


def win_chances(game: AnyGame, state: Opaque) -> list[float]:
    """Each side's chance of winning, with a draw shared among the sides."""
    outcome = game.outcome(state)
    return points(outcome) if outcome else evaluator_of(game).chances(state)


class Playouts:
    """The scores of some moves, deal by deal, for the side that must choose among them.

    It is plain data, so a worker can carry it on and hand it back.
    """

    def __init__(
        self, game: AnyGame, view: Opaque, moves: Sequence[Opaque], chance: Chance
    ) -> None:
        self._system, self._view, self._chance = game.id, view, chance
        self._side = evaluator_of(game).deciding_side(view)
        self.moves = moves
        self.scores: list[list[float]] = [[] for _ in moves]
        self.contenders = list(range(len(moves)))
        """The places of the moves that are still being tried."""
        self.deals = 0
        self.steps = 0
        """How many moves have been made in all."""

    @property
    def leader(self) -> int:
        return max(self.contenders, key=lambda each: sum(self.scores[each]))

    def lead(self, ours: int, theirs: int) -> Estimate:
        """Of one move over another, on the deals that both were tried on."""
        pairs = zip(self.scores[ours], self.scores[theirs], strict=False)
        return Estimate.of([first - second for first, second in pairs])

    def deal(self) -> None:
        """Try the contenders on one more deal."""
        game = game_named(self._system)
        world, seed = game.sample(self._view, self._chance), self._chance.bits()
        for index in self.contenders:
            state = world if index == self.contenders[-1] else game.copy(world)
            self.scores[index].append(self._play_out(game, state, self.moves[index], Chance(seed)))
        self.deals += 1

    def drop_those_behind(self, errors: float) -> None:
        """Stop trying each move that trails the leader by more than so many standard errors."""
        leader = self.leader
        leads = {each: self.lead(leader, each) for each in self.contenders}
        self.contenders = [at for at, lead in leads.items() if lead.mean <= errors * lead.error]

    def _play_out(self, game: AnyGame, state: Opaque, move: Opaque, chance: Chance) -> float:
        evaluator = evaluator_of(game)
        last = evaluator.clock(state)
        end, dice = last + evaluator.lookahead, chance.copy()
        game.apply(state, move)
        self.steps += 1
        while game.decision(state) and (now := evaluator.clock(state)) < end:
            if now != last:
                evaluator.reseed(state, dice.branch(last := now))
            game.apply_trusted(state, evaluator.playout_move(state, chance))
            self.steps += 1
        return win_chances(game, state)[self._side]
