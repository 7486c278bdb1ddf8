"""Small functions that the prompts of every game use to offer and record choices."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from engines.core.cards import Handle
from engines.core.phrases import capitalised, possessive
from engines.core.seats import SeatId, Seating

T = TypeVar("T")


def toggled(items: tuple[T, ...], item: T, most: int | None = None) -> tuple[T, ...]:
    """With no room for one more, the oldest gives way."""
    if item in items:
        return tuple(each for each in items if each != item)
    return (*items, item)[-most:] if most else (*items, item)


def addressed(seating: Seating, seat: SeatId, task: str) -> str:
    """A prompt's title, which names the person if there are several."""
    name = seating[seat].name
    is_unnamed = seating.has_company and not task.startswith(possessive(name))
    return f"{name}: {task}" if is_unnamed else capitalised(task)


def handles_for(faces: Sequence[str], held: Mapping[Handle, str]) -> tuple[Handle, ...]:
    """A different one of the held cards for each face."""
    found: list[Handle] = []
    for face in faces:
        found.append(next(h for h, each in held.items() if each == face and h not in found))
    return tuple(found)


def ticked(label: str, is_on: bool) -> str:
    return f"✓ {label}" if is_on else label
