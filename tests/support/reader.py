"""The window as Qt presents it to a screen reader."""

from typing import NamedTuple

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

_STATES = ("invisible", "disabled", "focused", "selected", "checked", "movable", "pressed")


class Node(NamedTuple):
    widget: QWidget
    role: str
    name: str
    description: str
    value: str
    states: tuple[str, ...]
    children: int


def nodes_of(window):
    """Hidden ones too, since a reader can still ask for them."""
    found = []
    for widget in window.findChildren(QWidget):
        node, kinds = QAccessible.queryAccessibleInterface(widget), QAccessible.Text
        texts = (node.text(kind) for kind in (kinds.Name, kinds.Description, kinds.Value))
        state = node.state()
        states = tuple(each for each in _STATES if getattr(state, each))
        found.append(Node(widget, node.role().name, *texts, states, node.childCount()))
    return found
