"""How far a figure from many games can be trusted."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import NormalDist, fmean, stdev
from typing import TypeAlias

Interval: TypeAlias = tuple[float, float]


def wilson_interval(share: float, games: int, among: int = 1) -> Interval:
    """A 95% interval. It is wider if it must hold at once with others, `among` so many in all."""
    z = _deviations(among)
    pull = z**2 / games
    centre = (share + pull / 2) / (1 + pull)
    reach = z * sqrt(share * (1 - share) / games + pull / (4 * games)) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def difference_interval(
    first: tuple[float, int], second: tuple[float, int], among: int = 1
) -> Interval:
    """Newcombe's, for the first share less the second. Each comes with its number of games."""
    (one, _), (other, _) = first, second
    low, high = wilson_interval(*first, among)
    other_low, other_high = wilson_interval(*second, among)
    gap = one - other
    return gap - hypot(one - low, other_high - other), gap + hypot(high - one, other - other_low)


def is_clear(interval: Interval) -> bool:
    """Whether a difference is more than noise."""
    return interval[0] > 0 or interval[1] < 0


def mean_interval(values: Sequence[float]) -> Interval:
    reach = _deviations(1) * stdev(values) / sqrt(len(values))
    return fmean(values) - reach, fmean(values) + reach


def _deviations(among: int) -> float:
    return NormalDist().inv_cdf(1 - 0.025 / among)
