"""Choosing one of a few, or a number."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QButtonGroup, QFrame, QMenu, QWidget

from desktop.widgets.basics import Button, as_caption, chip, framed, label, row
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


def drop_down(
    options: Mapping[T, str], chosen: T, on_choice: Callable[[T], object], subject: str
) -> Button:
    def open_menu() -> None:
        entries = [(name, partial(on_choice, value)) for value, name in options.items()]
        pop_up(button, entries, button.mapToGlobal(button.rect().bottomLeft()))

    button = Button(f"{options[chosen]}  ▼", open_menu, "chip")
    button.setAccessibleName(subject)
    return button


def pop_up(
    over: QWidget, entries: Sequence[tuple[str, Callable[[], object]]], where: QPoint
) -> None:
    """A menu, or nothing if there are no entries."""
    if entries:
        menu = QMenu(over.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name, act in entries:
            menu.addAction(as_caption(name)).triggered.connect(lambda _=False, act=act: act())
        menu.popup(where)


def close_pop_ups() -> None:
    """Menus and tooltips."""
    for widget in QApplication.topLevelWidgets():
        if widget.windowType() in (Qt.WindowType.ToolTip, Qt.WindowType.Popup):
            widget.close()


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
