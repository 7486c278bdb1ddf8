"""Choosing one of a few, or a number."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QButtonGroup, QFrame, QMenu, QWidget

from desktop.widgets.basics import Button, as_caption, chip, framed, label, row
from desktop.widgets.flow import Flow

T = TypeVar("T")
Entry: TypeAlias = tuple[str, Callable[[], object]]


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
    def entries() -> list[Entry]:
        return [(name, partial(on_choice, value)) for value, name in options.items()]

    return menu_button(f"{options[chosen]}  ▼", entries, subject)


def menu_button(
    text: str, entries: Callable[[], Sequence[Entry]], subject: str = "", look: str = "chip"
) -> Button:
    """Its entries are not worked out until it is pressed."""

    def open_menu() -> None:
        pop_up(button, entries(), button.mapToGlobal(button.rect().bottomLeft()))

    button = Button(text, open_menu, look)
    button.setAccessibleName(subject or text)
    return button


def pop_up(over: QWidget, entries: Sequence[Entry], where: QPoint) -> None:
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


def stepper(
    value: int, allowed: Sequence[int], on_change: Callable[[int], object], subject: str
) -> QFrame:
    def step(way: int) -> None:
        nonlocal value
        if beyond := [each for each in allowed if (each - value) * way > 0]:
            value = beyond[0] if way > 0 else beyond[-1]
            figure.setText(str(value))
            on_change(value)

    figure = label(str(value), "strong")
    figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
    less = Button("", lambda: step(-1), "small-icon", glyph="minus", tip=f"Lower {subject}")
    more = Button("", lambda: step(1), "small-icon", glyph="plus", tip=f"Raise {subject}")
    return framed(row(less, figure, more, spacing=2))
