"""What a Boon is worth, and what it rolls."""

from functools import cache
from math import cbrt, exp2
from typing import NamedTuple


class Dice(NamedTuple):
    number: int
    sides: int

    def __str__(self) -> str:
        return (
            f"{self.number if self.number > 1 else ''}d{self.sides}" if self.number else "no dice"
        )

    @property
    def max_soak(self) -> int:
        return self.number * self.sides // 2

    @property
    def mean(self) -> float:
        return self.number * (self.sides + 1) / 2


_LADDER = {
    0: Dice(0, 0), 3: Dice(1, 2), 5: Dice(1, 3), 10: Dice(1, 6), 15: Dice(1, 8), 20: Dice(1, 10),
    26: Dice(2, 6), 38: Dice(2, 8), 50: Dice(3, 6), 52: Dice(2, 10), 71: Dice(3, 8),
    96: Dice(3, 10), 113: Dice(4, 8), 146: Dice(6, 6), 158: Dice(4, 10),
}  # fmt: skip


def value(boon: int) -> int:
    return round(boon * exp2(cbrt(boon)))


@cache
def reduced(number: int) -> int:
    """The largest Boon whose Value is within the number, and at least 1."""
    boon = 1
    while value(boon + 1) <= number:
        boon += 1
    return boon


@cache
def dice_of(boon: int) -> Dice:
    return _LADDER[max(rung for rung in _LADDER if rung <= boon)]
