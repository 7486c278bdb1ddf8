"""Whether a play solves a puzzle: it is played out beside the solution, on the same deals."""

from dataclasses import dataclass
from statistics import fmean

from engines.ai.search import Playouts
from engines.core.chance import Chance, Stream
from engines.matches.match import Opaque
from engines.registry import game_named

AS_GOOD = 0.04
"""A play that gives away less than this much of a win is as good as the best."""
_LEAST_DEALS, _MOST_DEALS = 40, 200
_CERTAINTY = 2.5


@dataclass(frozen=True, slots=True)
class Verdict:
    played: float
    best: float
    """Each play's chance of winning."""
    is_solved: bool


def verdict_on(system: str, view: Opaque, played: Opaque, best: Opaque, lead: float) -> Verdict:
    """Where the best play's `lead` is small, another must come that much nearer to it."""
    moves = [best] if str(played) == str(best) else [best, played]
    playouts = Playouts(game_named(system), view, moves, Chance.seeded(0, Stream.PUZZLE))
    allowed, last = min(AS_GOOD, lead / 2), len(moves) - 1
    while True:
        playouts.deal()
        cost = playouts.lead(0, last)
        is_clear = abs(cost.mean - allowed) > _CERTAINTY * cost.error
        if playouts.deals >= (_LEAST_DEALS if is_clear else _MOST_DEALS):
            shares = fmean(playouts.scores[last]), fmean(playouts.scores[0])
            return Verdict(*shares, is_solved=cost.mean < allowed)
