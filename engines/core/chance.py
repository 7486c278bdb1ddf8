"""The one source of chance: SplitMix64, whose whole state is a single integer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1
_GOLDEN = 0x9E3779B97F4A7C15


class Stream(IntEnum):
    """What a generator is for. Streams of one seed are independent of each other."""

    DEAL = 1
    AI = 2
    RUN = 3
    ESTIMATE = 4
    TRAY = 5
    GENERATE = 6
    PUZZLE = 7
    QUEST = 8
    FOES = 9


@dataclass(slots=True)
class Chance:
    state: int

    @classmethod
    def seeded(cls, seed: int, stream: Stream, *path: int) -> Chance:
        chance = cls(cls(seed & _MASK).bits())
        for step in (stream, *path):
            chance = chance.branch(step)
        return chance

    def branch(self, step: int) -> Chance:
        """An independent generator, one step further down a path. This one is left as it is."""
        chance = Chance(self.state ^ (step & _MASK))
        chance.state = chance.bits()
        return chance

    def copy(self) -> Chance:
        return Chance(self.state)

    def bits(self) -> int:
        """The next 64 random bits."""
        self.state = z = (self.state + _GOLDEN) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, bound: int) -> int:
        """An integer in `range(bound)`. The bias, under `bound / 2**64`, cannot be observed."""
        return (self.bits() * bound) >> 64

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1

    def throw(self, count: int, sides: int, who: str) -> tuple[int, ...]:
        """Dice that someone throws in the open. At a real table, they are asked for."""
        return tuple([self.roll(sides) for _ in range(count)])

    def turn_up(self, faces: Sequence[str]) -> str:
        """The top card of a shuffled deck is the first. At a real table, it is asked for."""
        return faces[0]

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """`count` of the items in random order, or all of them if there are no more."""
        pool = list(items)
        size = len(pool)
        for index in range(min(count, size - 1)):
            other = index + self.below(size - index)
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:count]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))


def game_seed(run_seed: int, index: int) -> int:
    """The seed of one game of a run. It has 53 bits, so that any JSON reader keeps it whole."""
    return Chance.seeded(run_seed, Stream.RUN, index).bits() >> 11
