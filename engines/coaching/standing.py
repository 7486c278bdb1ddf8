"""Who is ahead, judged from one view with nothing played out."""

from dataclasses import dataclass

from engines.ai.search import win_chances
from engines.core.chance import Chance
from engines.game import AnyGame
from engines.matches.match import Opaque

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


def standing(game: AnyGame, view: Opaque) -> Standing:
    """The unseen cards are always dealt from one seed, so equal views stand alike."""
    chance = Chance(0)
    deals = [win_chances(game, game.sample(view, chance)) for _ in range(_DEALS)]
    return Standing(tuple(sum(each) / _DEALS for each in zip(*deals, strict=True)))
