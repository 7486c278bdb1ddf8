"""The rows of a list that the user adds to and removes from, such as a party or its checks."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from desktop.widgets.basics import Button, Part, framed, row
from desktop.widgets.fields import heading, remover
from desktop.widgets.tiles import Tile


def list_heading(title: str, add_label: str, add: Callable[[], object], *, has_room: bool) -> Part:
    button = Button(add_label, add, "link")
    button.setEnabled(has_room)
    return heading(title, button)


def removable_row(tile: Tile, remove: Callable[[], object], *controls: Part) -> QFrame:
    return framed(row(tile, *controls, remover(tile.caption.title, remove), spacing=0), "row")
