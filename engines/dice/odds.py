"""The odds of a roll, in a bounded time however large it is.

The mean and the bounds are always worked out. So is the chance of each total, by `icepool`, unless
that would be slow: then it is estimated from trials, which are the same every time. So,
then, is what rounding takes from the mean of a roll that is divided.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from math import ceil, exp, fsum, gcd, lgamma, log, log1p, sqrt
from random import Random

from engines.dice.rolls import Group, Roll, Target

_NEGLIGIBLE = 1e-12
"""A run of explosions is followed until it is this unlikely."""
_WIDEST_EXACT = 1000
_DEEPEST = 200
"""`icepool` recurses once for each die that it adds, and for each outcome that it ranks."""
_MOST_KEEPING_WORK = 3_000_000
_TRIAL_DICE = 1_500_000
_MOST_TRIALS = 40_000


@dataclass(frozen=True, slots=True)
class Odds:
    mean: float
    lowest: int | None
    highest: int | None
    """None where exploding dice leave no bound."""
    chances: Mapping[int, float]
    """Of each total, in rising order."""
    trials: int
    """How many the chances were estimated from, or zero if they are exact."""
    target: Target | None

    @property
    def success(self) -> float | None:
        return self.chance_that(self.target.is_met_by) if self.target else None

    def at_least(self, total: int) -> float:
        return self.chance_that(lambda each: each >= total)

    def chance_that(self, holds: Callable[[int], bool]) -> float:
        return min(1.0, fsum(chance for total, chance in self.chances.items() if holds(total)))

    def percent(self, chance: float) -> str:
        if self.trials:
            return f"about {chance:.0%}"
        if 0 < chance < 0.001 or 0.999 < chance < 1 - _NEGLIGIBLE:
            return "under 0.1%" if chance < 0.5 else "over 99.9%"
        return f"{chance:.1%}".replace(".0%", "%")

    @property
    def summary(self) -> str:
        mean = f"{round(self.mean, 2) + 0:,.2f}".rstrip("0").rstrip(".")
        if self.lowest is None:
            reach = "with no bound" if self.highest is None else f"{self.highest:,} or less"
        elif self.highest is None:
            reach = f"{self.lowest:,} or more"
        else:
            reach = f"from {self.lowest:,} to {self.highest:,}"
        return f"Average {mean}, {reach}."


def odds_of(roll: Roll) -> Odds:
    mean = roll.bonus + fsum(group.factor * _mean(group) for group in roll.groups)
    trials = 0 if _is_small(roll) else min(_MOST_TRIALS, _TRIAL_DICE // roll.dice)
    chances = _tried(roll, trials) if trials else _exact(roll)
    if division := roll.division:
        sums, chances = chances, {}
        rounding = fsum(p * (division.of(n) - n / division.by) for n, p in sums.items())
        mean = mean / division.by + rounding
        for amount, chance in sums.items():
            chances[division.of(amount)] = chances.get(division.of(amount), 0) + chance
    return Odds(mean, _bound(roll, -1), _bound(roll, 1), chances, trials, roll.target)


def _one_die(group: Group) -> dict[int, int]:
    """The weight of each outcome of one die, in rising order: its face, or a whole run's worth."""
    if (reroll := group.reroll) and reroll.is_once:
        faces, is_rerolled = group.faces, reroll.faces.is_met_by
        again = sum(map(is_rerolled, faces))
        return {face: again + (0 if is_rerolled(face) else len(faces)) for face in faces}
    if not group.explodes:
        return dict.fromkeys(group.final_faces, 1)
    depth, top = ceil(log(_NEGLIGIBLE) / -log(group.sides)), group.worth(group.sides)
    weights: Counter[int] = Counter()
    for explosions in range(depth):
        for face in group.faces if explosions == depth - 1 else group.faces[:-1]:
            weights[explosions * top + group.worth(face)] += group.sides ** (depth - explosions - 1)
    return dict(sorted(weights.items()))


def _worth(group: Group, outcome: int) -> int:
    return outcome if group.explodes else group.worth(outcome)


def _kept(group: Group) -> int:
    return group.keep.count if group.keep else group.count


def _bound(roll: Roll, way: int) -> int | None:
    """The highest total, or with a `way` of −1 the lowest."""
    total = roll.bonus
    for group in roll.groups:
        is_upwards = way == group.sign
        if group.explodes and is_upwards and group.worth(group.sides):
            return None
        last_faces = group.faces[:-1] if group.explodes else group.final_faces
        worth = (max if is_upwards else min)(map(group.worth, last_faces))
        total += group.factor * _kept(group) * worth
    return roll.total_of(total)


def _mean(group: Group) -> float:
    """Each outcome's worth, times how many of the kept dice are expected to show it."""
    die = list(_one_die(group).items())
    if group.keep and group.keep.is_highest:
        die.reverse()
    whole = sum(weight for _, weight in die)
    reached = accumulate((weight for _, weight in die), initial=0)
    taken = [_mean_taken(group.count, weight / whole, _kept(group)) for weight in reached]
    return fsum(_worth(group, die[at][0]) * (taken[at + 1] - taken[at]) for at in range(len(die)))


def _mean_taken(dice: int, chance: float, most: int) -> float:
    """The mean of a binomial that is capped at `most`."""
    mean, reach = dice * chance, 8 * sqrt(dice * chance * (1 - chance)) + 12
    if most == dice or not 0 < chance < 1 or abs(mean - most) > reach:
        return min(mean, most)
    hit, miss, ways = log(chance), log1p(-chance), _log_ways(dice)
    return mean - fsum(
        (count - most) * exp(ways[count] + count * hit + (dice - count) * miss)
        for count in range(most + 1, min(dice, ceil(mean + reach)) + 1)
    )


@cache
def _log_ways(dice: int) -> list[float]:
    return [lgamma(dice + 1) - lgamma(n + 1) - lgamma(dice - n + 1) for n in range(dice + 1)]


def _is_small(roll: Roll) -> bool:
    width = work = 0
    stride = gcd(*(group.times for group in roll.groups))
    for group in roll.groups:
        die = _one_die(group)
        if group.keep and len(die) > _DEEPEST:
            return False
        worths = [_worth(group, outcome) for outcome in die]
        span = _kept(group) * (max(worths) - min(worths))
        width += span * group.times // stride
        if group.keep:
            work += len(die) * group.count * _kept(group) * (span + 20)
    is_narrow = roll.dice == 1 or width <= _WIDEST_EXACT
    return is_narrow and roll.dice <= _DEEPEST and work <= _MOST_KEEPING_WORK


def _exact(roll: Roll) -> dict[int, float]:
    from icepool import Die

    total: Die[int] = Die([roll.bonus])
    for group in roll.groups:
        die: Die[int] = Die(_one_die(group))
        if keep := group.keep:
            pool = die.pool(group.count)
            kept = pool.highest(keep.count) if keep.is_highest else pool.lowest(keep.count)
            part = kept.sum({outcome: _worth(group, outcome) for outcome in die})
        else:
            part = group.count @ die.map({outcome: _worth(group, outcome) for outcome in die})
        total = total + part * group.factor
    whole = total.denominator()
    return {outcome: weight / whole for outcome, weight in total.items()}


def _tried(roll: Roll, trials: int) -> dict[int, float]:
    source = Random(0)
    parts = [_trials(group, trials, source) for group in roll.groups]
    totals = Counter(roll.bonus + sum(each) for each in zip(*parts, strict=True))
    return {total: totals[total] / trials for total in sorted(totals)}


def _trials(group: Group, trials: int, source: Random) -> Iterator[int]:
    die = _one_die(group)
    is_uneven = group.explodes or group.reroll
    outcomes, weights = list(die), list(accumulate(die.values())) if is_uneven else None
    worths = {outcome: _worth(group, outcome) for outcome in die}
    for _ in range(trials):
        thrown = source.choices(outcomes, cum_weights=weights, k=group.count)
        kept = group.keep.of(sorted(thrown)) if group.keep else thrown
        yield group.factor * sum(map(worths.__getitem__, kept))
