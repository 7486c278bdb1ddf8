"""Asking what real dice showed: every face, or the one number that a player calls out."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from engines.core.chance import Chance
from engines.core.errors import FacedownError
from engines.core.phrases import counted
from engines.scoring.form import ScoreForm

Faces: TypeAlias = tuple[int, ...]

UNKNOWN = 0
"""In place of a face that nobody has told."""


@dataclass(frozen=True, slots=True)
class ShortAnswer:
    """The number that a player calls out for a roll."""

    name: str
    allowed: range
    dice: Callable[[int], Faces]
    """Dice that the rules count as that number. They are no real faces, and are never shown."""

    @classmethod
    def total(cls, count: int, sides: int) -> "ShortAnswer":
        """For rules that only add the dice up."""
        return cls("total", range(count, count * sides + 1), lambda total: (total,))


class Reading(NamedTuple):
    """What a text may mean. It is one or the other, unless it is like "11" on two dice."""

    faces: Faces | None
    number: int | None


class Thrown(NamedTuple):
    dice: Faces
    has_faces: bool = True


@dataclass(frozen=True, slots=True)
class DiceQuestion:
    title: str
    count: int
    sides: int
    short: ShortAnswer
    describe: Callable[[Faces], str]

    def put(self, ask: ScoreForm[Any], *, is_for_a_foe: bool) -> Thrown:
        """Until they are typed they are all ones, so that any further rolls are asked for too."""
        hint = f"{self.count}d{self.sides}: {self.short.name if self.count > 1 else 'its face'}"
        roll = self._roll if is_for_a_foe else None
        faces, number = (
            ask.typed(self.title, hint, self._read, self._note, roll=roll) or (None,) * 2
        )
        if faces and number is not None:
            meanings = {
                False: f"{self.short.name.capitalize()} · {number}",
                True: f"Faces · {' and '.join(map(str, faces))}",
            }
            if not ask.clarify("Meaning", meanings, as_written=True):
                faces = None
        if faces or number is None:
            return Thrown(faces or (1,) * self.count)
        return Thrown(self.short.dice(number), has_faces=False)

    def _roll(self, chance: Chance) -> str:
        return " ".join(str(chance.roll(self.sides)) for _ in range(self.count))

    def _read(self, text: str) -> Reading:
        """One die's number is always its face."""
        allowed = self.short.allowed
        is_short = self.count > 1 and re.fullmatch("[0-9]+", text) is not None
        is_short = is_short and len(text) <= len(str(allowed[-1]))
        number = int(text) if is_short and int(text) in allowed else None
        try:
            return Reading(read_dice(text, self.count, self.sides), number)
        except FacedownError:
            if not is_short:
                raise
        if number is None:
            raise FacedownError(
                f"Type the {self.short.name}, from {allowed[0]} to {allowed[-1]}, "
                f"or all {counted(self.count, 'face')}."
            )
        return Reading(None, number)

    def _note(self, reading: Reading) -> str:
        faces, number = reading
        if number is None:
            return self.describe(faces or ())
        return "" if faces else self.describe(self.short.dice(number))


def read_dice(text: str, count: int, sides: int) -> Faces:
    """Where no face has two digits, the spaces may be left out."""
    words = list(text.replace(" ", "")) if sides < 10 else text.split()
    faces = [str(face) for face in range(1, sides + 1)]
    if stray := next((word for word in words if word not in faces), None):
        raise FacedownError(f"These dice run from 1 to {sides}, so none shows “{stray}”.")
    if len(words) != count:
        raise FacedownError(f"This roll has {counted(count, 'die', 'dice')}, not {len(words)}.")
    return tuple(map(int, words))
