"""Small pieces of every presenter's drafts and prompts."""

from collections.abc import Callable
from typing import TypeVar

from desktop.table.intents import Action, Edit
from engines.core.phrases import capitalised
from engines.core.seats import SeatId, Seating

T = TypeVar("T")


def toggled(items: tuple[T, ...], item: T, most: int | None = None) -> tuple[T, ...]:
    """With no room for one more, the oldest gives way."""
    if item in items:
        return tuple(each for each in items if each != item)
    return (*items, item)[-most:] if most else (*items, item)


def suggesting(sketch: Callable[[], object]) -> Action:
    """The adept's draft is not worked out until it is asked for."""
    return Action("Suggest", lambda: Edit(sketch()), "S", "Lay out what the adept AI would do.")


def addressed(seating: Seating, seat: SeatId, task: str) -> str:
    """A prompt's title, which names the person if there are several."""
    return f"{seating[seat].name}: {task}" if seating.has_company else capitalised(task)
