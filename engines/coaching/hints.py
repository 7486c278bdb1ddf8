"""A hint: the best few moves, each with its reason and its chance of winning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from engines.ai.agents import DEFAULT_LEVEL, agent_for
from engines.ai.search import Estimate, Playouts, evaluator_of
from engines.core.chance import Chance, Stream
from engines.core.evaluator import Advice
from engines.core.phrases import counted
from engines.game import AnyGame
from engines.matches.match import Opaque
from engines.registry import game_named
from engines.simulation import workers

MOST_HINTS = 3
BUDGET = 3000
"""Moves made in playouts: a count, so that a hint is the same on any machine."""

_ROUND = 600
"""Moves made between two showings."""
_LEAST_DEALS = 10
_CLEARLY_BEHIND = 2.5
"""Standard errors."""
_SHARP = 0.01
"""Once one move is left, its chance need have no smaller a standard error than this."""
_NO_DIFFERENCE = 0.01
"""Two moves whose chances are nearer than this are said not to differ."""


@dataclass(frozen=True, slots=True)
class Hint:
    move: Opaque
    advice: Advice
    chance: Estimate | None
    """None until the move has been played out."""


def hints(game: AnyGame, view: Opaque, jobs: int | None = None) -> Iterator[list[Hint]]:
    """Adept's move at once, and then ever sharper lists, each with the best first.

    They rest on the view alone, down to their seeds.
    """
    describe, chance = evaluator_of(game).describe, Chance.seeded(0, Stream.ESTIMATE)
    first = agent_for(game, DEFAULT_LEVEL)(view, chance.copy())
    yield [Hint(first, describe(view, first), None)]
    [playouts] = workers.results(_begin, [(game.id, view, chance)], jobs)
    advice = [describe(view, move) for move in playouts.moves]
    while True:
        yield [Hint(playouts.moves[at], advice[at], found) for at, found in _ranking(playouts)]
        if _is_finished(playouts):
            return
        [playouts] = workers.results(_carry_on, [(playouts,)], jobs)


def tie_among(found: Sequence[Hint]) -> str:
    """A sentence if others do not differ from the first, and otherwise nothing."""
    chances = [each.chance.mean for each in found if each.chance]
    tied = len([*takewhile(lambda each: abs(chances[0] - each) < _NO_DIFFERENCE, chances)])
    if tied < 2:
        return ""
    which = "these plays" if tied == len(found) else f"the first {counted(tied, 'play')}"
    return f"Playing them out shows no real difference between {which}."


def _begin(system: str, view: Opaque, chance: Chance) -> Playouts:
    game = game_named(system)
    return _carry_on(Playouts(game, view, game.candidates(view), chance))


def _carry_on(playouts: Playouts) -> Playouts:
    end = playouts.steps + _ROUND
    while playouts.steps < end and not _is_finished(playouts):
        playouts.deal()
        if playouts.deals % _LEAST_DEALS == 0:
            playouts.drop_those_behind(_CLEARLY_BEHIND)
    return playouts


def _is_finished(playouts: Playouts) -> bool:
    if playouts.steps >= BUDGET:
        return True
    if len(playouts.contenders) > 1 or playouts.deals < 3 * _LEAST_DEALS:
        return False
    return Estimate.of(playouts.scores[playouts.leader]).error <= _SHARP


def _ranking(playouts: Playouts) -> list[tuple[int, Estimate]]:
    """A move that was dropped met fewer deals, so its chance is the leader's less its deficit."""
    leader = playouts.leader
    best = Estimate.of(playouts.scores[leader]).mean
    chances = [
        Estimate(max(0.0, best - max(0.0, playouts.lead(leader, at).mean)), Estimate.of(own).error)
        for at, own in enumerate(playouts.scores)
    ]
    ranked = sorted(enumerate(chances), key=lambda each: (-each[1].mean, each[0] != leader))
    return ranked[:MOST_HINTS]
