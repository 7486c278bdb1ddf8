"""The form for all of a scene that is neither its cast nor its prose."""

from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.widgets.basics import Part, column, refill
from engines.core.encounter import EncounterBase
from engines.files.library import Library

E = TypeVar("E", bound=EncounterBase)


class OptionsForm(QWidget, Generic[E]):
    """The set-up screen and the workshop share it. What it emits has not been validated."""

    edited = Signal(object)
    scene: E
    """Whoever changes the scene in another way sets this."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library, self._is_sequel = library, False
        self._rows = column(spacing=8)
        self.setLayout(self._rows)

    def show_scene(self, scene: E, *, is_sequel: bool) -> None:
        """In a sequel, the party comes from an earlier scene."""
        self.scene, self._is_sequel = scene, is_sequel
        refill(self._rows, *self._parts())

    def _parts(self) -> list[Part]:
        raise NotImplementedError

    def _edit(self, **changes: object) -> None:
        """For typing, which leaves the controls standing."""
        self.scene = self.scene.model_copy(update=changes)
        self.edited.emit(self.scene)

    def _choose(self, **changes: object) -> None:
        self._edit(**changes)
        refill(self._rows, *self._parts())
