"""The parts of a system that need Qt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.library.shelf import Shelf
from desktop.table.frame import Art
from desktop.table.presenter import Presenting
from desktop.widgets.tiles import Caption
from engines.core.game import Scene
from engines.core.seats import Role
from engines.files.library import Library


class SceneEditor(QWidget):
    """The middle of the set-up screen. Its scene may be unplayable while it is being edited."""

    changed = Signal()

    def scene(self) -> Scene:
        raise NotImplementedError

    def adopt(self, ready: Any) -> None:  # noqa: ANN401
        """Start again from one of the game's encounters."""
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Workbench:
    """An editor of the user's own content, offered on the home screen."""

    name: str
    open: Callable[[QWidget, Library], object]


@dataclass(frozen=True, slots=True)
class Desk:
    presenting: Presenting
    showcase: tuple[Art, ...]
    """Three or four cards for the home screen."""
    caption_of_scene: Callable[[Any], Caption]
    caption_of_role: Callable[[Any, Role], Caption]
    scene_editor: Callable[[Any, Any, Library], SceneEditor]
    """From the last encounter, and the carry-over if the party is going on."""
    workbench: Workbench
    shelves: tuple[Shelf[Any], ...]
    """Every kind of content that can be edited."""
