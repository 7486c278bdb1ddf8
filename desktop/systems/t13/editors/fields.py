"""Controls that both editors use."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSpinBox

from desktop.look import colours
from desktop.widgets.basics import Button, framed, label, row

T = TypeVar("T")
S = TypeVar("S", bound=str)


def number(
    name: str,
    value: int,
    allowed: range,
    on_change: Callable[[int], object],
    *,
    tip: str = "",
    subject: str = "",
) -> QFrame:
    """A labelled figure that can be typed, since a Boon has too far to go by clicks."""
    box = QSpinBox(minimum=allowed[0], maximum=allowed[-1], value=value)
    box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setAccessibleName(subject or name)
    box.setStyleSheet(
        f"background: {colours.NIGHT}; border: 1px solid {colours.EDGE};"
        " border-radius: 6px; padding: 4px;"
    )
    box.valueChanged.connect(on_change)
    return framed(row(label(name, "muted", tip=tip), box, spacing=5, margin=1))


def remover(name: str, on_click: Callable[[], object]) -> Button:
    return Button("", on_click, "small-icon", glyph="close", tip=f"Remove {name}")


def spliced(items: tuple[T, ...], at: int, *replacement: T) -> tuple[T, ...]:
    return (*items[:at], *replacement, *items[at + 1 :])


def titles(choices: Iterable[S]) -> dict[S, str]:
    return {each: each.title() for each in choices}
