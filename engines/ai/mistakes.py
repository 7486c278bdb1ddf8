"""Judging one decision on what its maker knew. One measure both flags a move and accepts one."""

from dataclasses import dataclass

from engines.ai.search import Estimate, Playouts
from engines.core.chance import Chance, Stream
from engines.game import AnyGame
from engines.matches.match import Opaque

_SCREENING_STEPS, _MEASURING_STEPS = 400, 4000
"""Moves made in playouts: to find the best other move, and then to measure its lead."""
_SCREENING_DEALS, _MEASURING_DEALS = 3, 30
"""The least of each."""
_DEALS_BETWEEN_LOOKS = 10
_CERTAINTY = 2.5
"""Standard errors. Many decisions of a game are measured, so the usual two would be too few."""
_BEYOND_DOUBT = 5.0
"""Standard errors at which measuring may stop early."""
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


def mistake_in(game: AnyGame, choice: Choice) -> Finding | None:
    """The better move is measured on fresh deals, since picking it has flattered its lead."""
    if (better := _likeliest_better_move(game, choice)) is None:
        return None
    finding = Finding(choice, better, _cost(game, choice, better))
    return finding if finding.is_mistake else None


def _likeliest_better_move(game: AnyGame, choice: Choice) -> Opaque | None:
    others = [move for move in game.candidates(choice.view) if move != choice.move]
    if not others:
        return None
    chance = Chance.seeded(choice.position, Stream.ESTIMATE, 0)
    playouts = Playouts(game, choice.view, [choice.move, *others], chance)
    while playouts.steps < _SCREENING_STEPS or playouts.deals < _SCREENING_DEALS:
        playouts.deal()
    leader = playouts.leader
    return playouts.moves[leader] if playouts.lead(leader, 0).mean > _LEAST_COST / 2 else None


def _cost(game: AnyGame, choice: Choice, better: Opaque) -> Estimate:
    chance = Chance.seeded(choice.position, Stream.ESTIMATE, 1)
    playouts = Playouts(game, choice.view, [choice.move, better], chance)
    while True:
        for _ in range(_DEALS_BETWEEN_LOOKS):
            playouts.deal()
        cost = playouts.lead(1, 0)
        is_harmless = cost.mean + cost.error < _LEAST_COST
        is_known = playouts.steps >= _MEASURING_STEPS or cost.mean > _BEYOND_DOUBT * cost.error
        if is_harmless or (is_known and playouts.deals >= _MEASURING_DEALS):
            return cost
