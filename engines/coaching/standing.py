"""Who is ahead, judged from what everyone can see, with nothing played out."""

from dataclasses import dataclass

from engines.ai.search import evaluator_of, win_chances
from engines.core.chance import Chance
from engines.core.seats import Onlooker
from engines.game import AnyGame
from engines.matches.match import Match, Opaque

_DEALS = 6
_AHEAD, _WELL_AHEAD = 0.2, 0.6
"""Leads over the next side, in shares of a win."""


@dataclass(frozen=True, slots=True)
class Standing:
    shares: tuple[float, ...]
    """For each side. It is rougher than a hint's chance, so it is never shown as a figure."""

    @property
    def leader(self) -> int | None:
        return self.shares.index(max(self.shares)) if self._lead >= _AHEAD else None

    @property
    def is_clear(self) -> bool:
        return self._lead >= _WELL_AHEAD

    @property
    def _lead(self) -> float:
        *_, second, first = sorted(self.shares)
        return first - second


class Standings:
    """A position is judged just as the game's clock ticks, since only there is its model true."""

    def __init__(self, match: Match) -> None:
        self._match, self._clock = match, evaluator_of(match.game).clock
        self._last: tuple[int, Standing] | None = None

    def now(self) -> Standing:
        view = self._match.view(Onlooker.PUBLIC)
        clock = self._clock(view)
        if self._last is None or self._last[0] != clock:
            for position in reversed(range(self._match.position)):
                earlier = self._match.view_at(position, Onlooker.PUBLIC)
                if self._clock(earlier) != clock:
                    break
                view = earlier
            self._last = clock, standing(self._match.game, view)
        return self._last[1]


def standing(game: AnyGame, view: Opaque) -> Standing:
    """The unseen cards are always dealt from one seed, so equal views stand alike."""
    chance = Chance(0)
    deals = [win_chances(game, game.sample(view, chance)) for _ in range(_DEALS)]
    return Standing(tuple(sum(each) / _DEALS for each in zip(*deals, strict=True)))
