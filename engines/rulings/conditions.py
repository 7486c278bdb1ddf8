"""The GM's own conditions, such as "grappled". They are reminders: no rule looks at them."""

from dataclasses import dataclass
from typing import NamedTuple

from engines.core.errors import IllegalMove
from engines.core.phrases import capitalised, figured
from engines.core.records import NAME_LENGTH
from engines.rulings.moves import OFF, WHOLE_SCENE, SetCondition

LENGTHS = range(1, 100)
MOST_EACH = 8


class Moment(NamedTuple):
    """A point in the order of play. A later one is greater."""

    round: int
    place: int = 0


@dataclass(frozen=True, slots=True)
class Condition:
    who: str
    bearer: str
    """The name of whoever has it."""
    name: str
    ends: Moment | None
    """With none, it lasts as long as the scene."""

    def is_over(self, now: Moment) -> bool:
        return self.ends is not None and now >= self.ends

    def caption(self, now: Moment, unit: str) -> str:
        """A round that has begun counts as one that is left."""
        if self.ends is None:
            return capitalised(self.name)
        left = self.ends.round - now.round + (1 if now.place < self.ends.place else 0)
        return f"{capitalised(self.name)} ({figured(left, unit)})"


def after(
    conditions: tuple[Condition, ...], ruling: SetCondition, bearer: str, now: Moment, unit: str
) -> tuple[tuple[Condition, ...], str]:
    """The conditions once the ruling is made, and what the log says that the GM does."""
    who, name, lasts = ruling.who, ruling.name, ruling.lasts
    others = tuple(e for e in conditions if (e.who, e.name.casefold()) != (who, name.casefold()))
    if lasts == OFF:
        if others == conditions:
            raise IllegalMove(f"{bearer} has no condition called “{name}”.")
        return others, f"ends “{name}” for {bearer}"
    if not 0 < len(name) <= NAME_LENGTH:
        raise IllegalMove(f"A condition’s name has 1 to {NAME_LENGTH} characters.")
    if sum(each.who == who for each in others) >= MOST_EACH:
        raise IllegalMove(f"{bearer} has {MOST_EACH} conditions already: end one.")
    if lasts == WHOLE_SCENE:
        ends, length = None, "the rest of the scene"
    elif lasts in map(str, LENGTHS):
        ends, length = Moment(now.round + int(lasts), now.place), figured(int(lasts), unit)
    else:
        raise IllegalMove(
            f"A condition lasts from 1 to {figured(LENGTHS[-1], unit)}, or for the '{WHOLE_SCENE}'."
        )
    return (*others, Condition(who, bearer, name, ends)), f"marks {bearer} “{name}” for {length}"


def shifted(conditions: tuple[Condition, ...], place: int, by: int) -> tuple[Condition, ...]:
    """Everyone from this place in the order has moved, and the conditions end on the same turns."""
    return tuple(
        Condition(e.who, e.bearer, e.name, Moment(e.ends.round, e.ends.place + by))
        if e.ends and e.ends.place >= place
        else e
        for e in conditions
    )
