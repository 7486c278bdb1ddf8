"""The panel's small parts."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from desktop.widgets.basics import Button, Part, as_tooltip, column, framed, label, paragraph, row
from desktop.widgets.choices import Entry, menu_button
from desktop.widgets.flow import Flow
from engines.core.phrases import capitalised, shortened

Entries: TypeAlias = Sequence[Entry]


def menu_chip(
    text: str, entries: Callable[[], Entries], name: str = "", longest: int = 24
) -> Button:
    button = menu_button(f"{shortened(text, longest)}  ▼", entries, name or text)
    button.setToolTip(as_tooltip(text if len(text) > longest else ""))
    return button


def named(name: str, *parts: Part) -> QHBoxLayout:
    line = row(paragraph(capitalised(name), "small"), *parts, spacing=2)
    line.setStretch(0, 1)
    return line


def flowing(name: str, widgets: Sequence[QWidget]) -> QFrame:
    heading = [paragraph(capitalised(name), "small")] if name else []
    return framed(column(*heading, framed(Flow(*widgets)), spacing=3))


def section(heading: str, parts: Sequence[Part]) -> list[Part]:
    if not parts:
        return []
    title = label(heading, "heading")
    title.setContentsMargins(0, 8, 0, 0)
    return [title, *parts]
