"""A roll that has been read, and how it is written and said."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeVar

from engines.core.errors import FacedownError
from engines.core.phrases import capitalised, counted, listed

T = TypeVar("T")

FUDGE = 0
"""Stands for the sides of a Fudge die, which shows −1, 0 or +1."""
_ONE_DIVISION = "Only all the dice together can be divided, and only once, as in (1d8+2d6+3)/2."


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
class Reroll:
    faces: Target
    is_once: bool
    """If not, a die is rolled until it shows some other face."""

    @property
    def words(self) -> str:
        how_often = "once" if self.is_once else "until none does"
        return f"reroll any that shows {self.faces.words.removeprefix('exactly ')} ({how_often})"

    def __str__(self) -> str:
        return f"{'ro' if self.is_once else 'rr'}{str(self.faces).removeprefix('=')}"


@dataclass(frozen=True, slots=True)
class Division:
    """Of the sum of a roll's dice and numbers."""

    by: int
    rounds_up: bool = False
    bonus: int = 0
    """Added afterwards."""

    def of(self, amount: int) -> int:
        return (-(-amount // self.by) if self.rounds_up else amount // self.by) + self.bonus

    @property
    def words(self) -> str:
        words = f"Divide the total by {self.by}, rounding {'up' if self.rounds_up else 'down'}"
        return f"{words}, then {_adding(self.bonus)}." if self.bonus else f"{words}."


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
    reroll: Reroll | None = None
    times: int = 1

    @property
    def factor(self) -> int:
        return self.sign * self.times

    @property
    def final_faces(self) -> Sequence[int]:
        """Those that a die can be left showing."""
        if (reroll := self.reroll) and not reroll.is_once:
            return [face for face in self.faces if not reroll.faces.is_met_by(face)]
        return self.faces

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.sides == FUDGE else range(1, self.sides + 1)

    def worth(self, face: int) -> int:
        return int(self.target.is_met_by(face)) if self.target else face

    def words(self, verb: str) -> str:
        """`verb` is "roll" for a group that opens a roll, and otherwise what is done with it."""
        kind = "Fudge" if self.sides == FUDGE else f"{self.sides}-sided"
        dice = counted(self.count, f"{kind} die", f"{kind} dice")
        if verb != "roll" and self == Group(self.count, self.sides, self.sign):
            return f"{verb} {dice}"
        steps = [f"roll {dice}"]
        if self.reroll:
            steps.append(self.reroll.words)
        if self.explodes:
            steps.append(f"roll one more for every {self.faces[-1]}")
        if keep := self.keep:
            end = "highest" if keep.is_highest else "lowest"
            steps.append(f"keep the {end}" + (f" {keep.count}" if keep.count > 1 else ""))
        if self.target:
            steps.append(f"count those that show {self.target.words}")
        elif self.explodes or (keep.count if keep else self.count) > 1:
            steps.append("add them up")
        if self.times > 1:
            steps.append(f"multiply by {self.times}")
        return listed(steps if verb == "roll" else [*steps, f"{verb} that"])

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep.is_highest else 'l'}{self.keep.count}" if self.keep else ""
        marks = f"{self.reroll or ''}{'!' if self.explodes else ''}{keep}{self.target or ''}"
        times = f"*{self.times}" if self.times > 1 else ""
        return f"{self.count}d{self.sides or 'F'}{marks}{times}"


@dataclass(frozen=True, slots=True)
class Roll:
    groups: tuple[Group, ...]
    bonus: int = 0
    target: Target | None = None
    """What the total must be, for the roll to succeed."""
    label: str = ""
    division: Division | None = None

    def total_of(self, amount: int) -> int:
        """From the sum of its dice and its bonus."""
        return self.division.of(amount) if self.division else amount

    def plus(self, other: Roll) -> Roll:
        if other.division and not self.groups:
            return other.plus(self)
        if other.division or (self.division and other.groups):
            raise FacedownError(_ONE_DIVISION)
        if division := self.division:
            return replace(self, division=replace(division, bonus=division.bonus + other.bonus))
        return replace(self, groups=self.groups + other.groups, bonus=self.bonus + other.bonus)

    def times(self, factor: int) -> Roll:
        if self.division:
            raise FacedownError(_ONE_DIVISION)
        if self.groups and not factor:
            raise FacedownError("Dice that are multiplied by 0 count for nothing. Leave them out.")
        sign, size = (1 if factor > 0 else -1), abs(factor)
        groups = (replace(g, sign=g.sign * sign, times=g.times * size) for g in self.groups)
        return replace(self, groups=tuple(groups), bonus=self.bonus * factor)

    def divided(self, by: int) -> Roll:
        if by < 1:
            raise FacedownError("Divide by 1 or more.")
        if self.division or (not self.groups and self.bonus % by):
            raise FacedownError(_ONE_DIVISION)
        return replace(self, division=Division(by)) if self.groups else Roll((), self.bonus // by)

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
            steps.append(_adding(self.bonus))
        sentence = ("; " if len(self.groups) > 1 else ", then ").join(steps)
        opening = f"For “{self.label}”: {sentence}" if self.label else capitalised(sentence)
        division = f" {self.division.words}" if self.division else ""
        test = f" It succeeds on {self.target.words}." if self.target else ""
        return f"{opening}.{division}{test}"

    @property
    def notation(self) -> str:
        """In its usual spelling, with no label."""
        dice = "".join(f"{'-' if group.sign < 0 else '+'}{group}" for group in self.groups)
        text, bonus = dice.removeprefix("+"), self.bonus
        if division := self.division:
            if bonus or len(self.groups) > 1:
                text = f"({text}{f'{bonus:+}' if bonus else ''})"
            text = f"ceil({text}/{division.by})" if division.rounds_up else f"{text}/{division.by}"
            bonus = division.bonus
        return f"{text}{f'{bonus:+}' if bonus or self.target else ''}{self.target or ''}"

    def __str__(self) -> str:
        return f"{self.notation} # {self.label}" if self.label else self.notation


def _adding(bonus: int) -> str:
    return f"{'add' if bonus > 0 else 'subtract'} {abs(bonus)}"
