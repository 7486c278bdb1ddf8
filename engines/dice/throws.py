"""Throwing a roll, and what came of it."""

from collections.abc import Iterator
from enum import StrEnum

from engines.core.chance import Chance
from engines.core.records import Record
from engines.dice.rolls import FUDGE, Group, Roll

_MOST_LISTED = 30


class Fate(StrEnum):
    ADDED = "added"
    SUBTRACTED = "subtracted"
    DROPPED = "dropped"
    HIT = "hit"
    MISSED = "missed"


class Landed(Record):
    """One die, as it lies."""

    sides: int
    face: int
    fate: Fate = Fate.ADDED
    exploded: bool = False

    @property
    def numeral(self) -> str:
        return "−0+"[self.face + 1] if self.sides == FUDGE else str(self.face)

    def __str__(self) -> str:
        marks = {Fate.SUBTRACTED: "less {}", Fate.DROPPED: "({})", Fate.HIT: "{}✓"}
        return marks.get(self.fate, "{}").format(self.numeral + ("!" if self.exploded else ""))


class Throw(Record):
    notation: str
    label: str
    dice: tuple[Landed, ...]
    total: int
    succeeded: bool | None
    """None unless the total had a target."""
    is_secret: bool

    @property
    def conclusion(self) -> str:
        return "" if self.succeeded is None else "success" if self.succeeded else "failure"

    @property
    def told(self) -> str:
        """What the whole table hears of it."""
        if self.is_secret:
            return "The GM rolls in secret."
        dice = ", ".join(map(str, self.dice[:_MOST_LISTED]))
        more = f" and {left:,} more" if (left := len(self.dice) - _MOST_LISTED) > 0 else ""
        purpose = f" for “{self.label}”" if self.label else ""
        result = f"{self.total}, a {self.conclusion}" if self.conclusion else self.total
        return f"Rolled {self.notation}{purpose}: {result}. The dice: {dice}{more}."


def throw(roll: Roll, chance: Chance, *, is_secret: bool = False) -> Throw:
    dice, total = [], roll.bonus
    for group in roll.groups:
        thrown = [_die(group, chance) for _ in range(group.count)]
        runs = [run for _, run in thrown]
        ranked = [at for _, at in sorted((sum(run), at) for at, run in enumerate(runs))]
        kept = set(group.keep.of(ranked) if group.keep else ranked)
        for at, (rerolled, run) in enumerate(thrown):
            if at in kept:
                total += group.factor * sum(map(group.worth, run))
            dice += [Landed(sides=group.sides, face=face, fate=Fate.DROPPED) for face in rerolled]
            for place, face in enumerate(run, 1):
                fate = _fate(group, face) if at in kept else Fate.DROPPED
                dice.append(
                    Landed(sides=group.sides, face=face, fate=fate, exploded=place < len(run))
                )
    total = roll.total_of(total)
    return Throw(
        notation=roll.notation,
        label=roll.label,
        dice=tuple(dice),
        total=total,
        succeeded=roll.target.is_met_by(total) if roll.target else None,
        is_secret=is_secret,
    )


def _die(group: Group, chance: Chance) -> tuple[list[int], list[int]]:
    """The face that was rolled again, if any, and the run that stands."""
    run = list(_run(group, chance))
    if group.reroll and group.reroll.faces.is_met_by(run[0]):
        return run, [chance.choice(group.final_faces)]
    return [], run


def _run(group: Group, chance: Chance) -> Iterator[int]:
    """A die and all that it explodes into, which are kept or dropped as one."""
    yield (face := chance.choice(group.faces))
    while group.explodes and face == group.sides:
        yield (face := chance.choice(group.faces))


def _fate(group: Group, face: int) -> Fate:
    if group.target:
        return Fate.HIT if group.worth(face) else Fate.MISSED
    return Fate.ADDED if group.sign > 0 else Fate.SUBTRACTED
