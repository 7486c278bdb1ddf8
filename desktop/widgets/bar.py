"""The strip along the top of a screen."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from desktop.widgets.basics import Button, Part, framed, row
from desktop.widgets.key_names import with_native_keys


def top_bar(go_home: Callable[[], object], *parts: Part) -> QFrame:
    contents = row(Button("", go_home, "icon", glyph="home-outline", tip="Home"), *parts, spacing=6)
    contents.setContentsMargins(8, 0, 8, 0)
    return framed(contents, "bar")


def tool(screen: QWidget, glyph: str, name: str, act: Callable[[], object], *keys: str) -> Button:
    """One entry gives the button, its tooltip and its shortcuts, which share its enabling."""
    button = Button(
        "", act, "icon", glyph=glyph, tip=f"{name} ({with_native_keys(keys[0])})" if keys else name
    )
    button.setAccessibleName(name)
    for key in keys:
        shortcut(screen, key, button.click)
    return button


def shortcut(screen: QWidget, key: str, act: Callable[[], object]) -> QShortcut:
    result = QShortcut(QKeySequence(key), screen)
    result.activated.connect(act)
    return result
