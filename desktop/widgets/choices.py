"""Choosing one of a few, or a number."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QFrame

from desktop.widgets.basics import Button, chip, framed, label, row
from desktop.widgets.flow import Flow

T = TypeVar("T")


def one_of(
    options: Mapping[T, str], chosen: T | None, on_choice: Callable[[T], object], subject: str
) -> QFrame:
    def option(value: T) -> Button:
        button = chip(options[value], value == chosen, lambda: on_choice(value))
        button.setAccessibleName(f"{subject}: {options[value]}")
        return button

    buttons = [option(value) for value in options]
    frame = framed(Flow(*buttons))
    group = QButtonGroup(frame)
    for button in buttons:
        group.addButton(button)
    return frame


def stepper(value: int, allowed: range, on_change: Callable[[int], object], subject: str) -> QFrame:
    def step(amount: int) -> None:
        if (wanted := int(figure.text()) + amount) in allowed:
            figure.setText(str(wanted))
            on_change(wanted)

    figure = label(str(value), "strong")
    figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
    less = Button("", lambda: step(-1), "small-icon", glyph="minus", tip=f"Lower {subject}")
    more = Button("", lambda: step(1), "small-icon", glyph="plus", tip=f"Raise {subject}")
    return framed(row(less, figure, more, spacing=2))
