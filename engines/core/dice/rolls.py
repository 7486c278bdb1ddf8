"""A roll that has been read, and how it is written and said."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from engines.core.phrases import capitalised, counted, listed

T = TypeVar("T")

FUDGE = 0
"""Stands for the sides of a Fudge die, which shows −1, 0 or +1."""


class Relation(StrEnum):
    AT_LEAST = ">="
    AT_MOST = "<="
    OVER = ">"
    UNDER = "<"
    EXACTLY = "="


_RELATIONS: dict[Relation, tuple[Callable[[int, int], bool], str]] = {
    Relation.AT_LEAST: (operator.ge, "{} or more"),
    Relation.AT_MOST: (operator.le, "{} or less"),
    Relation.OVER: (operator.gt, "more than {}"),
    Relation.UNDER: (operator.lt, "less than {}"),
    Relation.EXACTLY: (operator.eq, "exactly {}"),
}


@dataclass(frozen=True, slots=True)
class Target:
    relation: Relation
    number: int

    def is_met_by(self, value: int) -> bool:
        return _RELATIONS[self.relation][0](value, self.number)

    @property
    def words(self) -> str:
        return _RELATIONS[self.relation][1].format(self.number)

    def __str__(self) -> str:
        return f"{self.relation}{self.number}"


@dataclass(frozen=True, slots=True)
class Keep:
    count: int
    is_highest: bool

    def of(self, ascending: Sequence[T]) -> Sequence[T]:
        return ascending[-self.count :] if self.is_highest else ascending[: self.count]


@dataclass(frozen=True, slots=True)
class Group:
    """Some dice of one kind, such as `4d6kh3`."""

    count: int
    sides: int
    sign: int = 1
    explodes: bool = False
    keep: Keep | None = None
    target: Target | None = None
    """With one, the group is worth as many as meet it."""

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.sides == FUDGE else range(1, self.sides + 1)

    def worth(self, face: int) -> int:
        return int(self.target.is_met_by(face)) if self.target else face

    def words(self, verb: str) -> str:
        """`verb` is "roll" for a group that opens a roll, and otherwise what is done with it."""
        kind = "Fudge" if self.sides == FUDGE else f"{self.sides}-sided"
        dice = counted(self.count, f"{kind} die", f"{kind} dice")
        if verb != "roll" and not (self.explodes or self.keep or self.target):
            return f"{verb} {dice}"
        steps = [f"roll {dice}"]
        if self.explodes:
            steps.append(f"roll one more for every {self.faces[-1]}")
        if keep := self.keep:
            end = "highest" if keep.is_highest else "lowest"
            steps.append(f"keep the {end}" + f" {keep.count}" * (keep.count > 1))
        if self.target:
            steps.append(f"count those that show {self.target.words}")
        elif self.explodes or (keep.count if keep else self.count) > 1:
            steps.append("add them up")
        return listed(steps if verb == "roll" else [*steps, f"{verb} that"])

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep.is_highest else 'l'}{self.keep.count}" if self.keep else ""
        return f"{self.count}d{self.sides or 'F'}{'!' * self.explodes}{keep}{self.target or ''}"


@dataclass(frozen=True, slots=True)
class Roll:
    groups: tuple[Group, ...]
    bonus: int = 0
    target: Target | None = None
    """What the total must be, for the roll to succeed."""
    label: str = ""

    @property
    def dice(self) -> int:
        return sum(group.count for group in self.groups)

    @property
    def reading(self) -> str:
        """How the roll was understood, in a sentence or two."""
        steps = [
            group.words("subtract" if group.sign < 0 else "add" if index else "roll")
            for index, group in enumerate(self.groups)
        ]
        if self.bonus:
            steps.append(f"{'add' if self.bonus > 0 else 'subtract'} {abs(self.bonus)}")
        sentence = ("; " if len(self.groups) > 1 else ", then ").join(steps)
        opening = f"For “{self.label}”: {sentence}" if self.label else capitalised(sentence)
        return f"{opening}." + (f" It succeeds on {self.target.words}." if self.target else "")

    @property
    def notation(self) -> str:
        """In its usual spelling, with no label."""
        dice = "".join(f"{'-' if group.sign < 0 else '+'}{group}" for group in self.groups)
        bonus = f"{self.bonus:+}" if self.bonus or self.target else ""
        return f"{dice.removeprefix('+')}{bonus}{self.target or ''}"

    def __str__(self) -> str:
        return f"{self.notation} # {self.label}" if self.label else self.notation
