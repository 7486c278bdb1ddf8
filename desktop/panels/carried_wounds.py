"""Setting the wounds that a hero carries from one scene to the next."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from desktop.widgets.basics import column, label, row
from desktop.widgets.choices import menu_button, stepper
from engines.rulings.options import Tracker

_MOST_KINDS = 2
"""In a game with more kinds of wound, only those that a hero has get a line."""


def wound_controls(
    hero: str, trackers: Sequence[Tracker], set_wounds: Callable[[str, int], object]
) -> QLayout:
    """`set_wounds` is given a tracker's key and its new value."""

    def line(mark: Tracker) -> QLayout:
        name = f"{hero}’s {mark.name}"
        counter = stepper(mark.value, mark.allowed, partial(set_wounds, mark.key), name)
        limit = [label(f"of {mark.limit}", "small")] if mark.limit else []
        caption = label(mark.caption, "danger" if mark.value else "small")
        return row(caption, counter, *limit, None, spacing=2)

    shown = [each for each in trackers if each.value or len(trackers) <= _MOST_KINDS]
    lines = [*map(line, shown)]
    if more := [(e.caption, partial(set_wounds, e.key, 1)) for e in trackers if e not in shown]:
        lines.append(row(menu_button("Give a wound…", lambda: more, f"Wound {hero}"), None))
    return column(*lines, spacing=0)
