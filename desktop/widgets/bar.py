"""The strip along the top of a screen."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from desktop.widgets.basics import Button, Part, framed, row


def top_bar(go_home: Callable[[], object], *parts: Part) -> QFrame:
    contents = row(Button("", go_home, "icon", glyph="home-outline", tip="Home"), *parts, spacing=6)
    contents.setContentsMargins(8, 0, 8, 0)
    return framed(contents, "bar")
