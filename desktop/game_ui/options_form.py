"""The form for a scene's options: everything but who is in the scene and its story."""

from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.library.shelf import Shelf
from desktop.widgets.basics import Button, Part, column, refill
from desktop.widgets.fields import switch
from desktop.widgets.files import open_document
from engines.core.encounter import EncounterBase
from engines.core.records import Record
from engines.files.library import Library

E = TypeVar("E", bound=EncounterBase)
R = TypeVar("R", bound=Record)


class OptionsForm(QWidget, Generic[E]):
    """The set-up screen and the workshop share it. What it emits has not been validated."""

    edited = Signal(object)
    scene: E
    """Whoever changes the scene in another way sets this."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library, self._is_sequel = library, False
        self._rows = column(spacing=8)
        self.setLayout(self._rows)

    def show_scene(self, scene: E, *, is_sequel: bool) -> None:
        """In a sequel, the party comes from an earlier scene."""
        self.scene, self._is_sequel = scene, is_sequel
        refill(self._rows, *self._parts())

    def _parts(self) -> list[Part]:
        raise NotImplementedError

    def _edit(self, **changes: object) -> None:
        """Change the scene and leave the controls as they are, so that typing can go on."""
        self.scene = self.scene.model_copy(update=changes)
        self.edited.emit(self.scene)

    def _choose(self, **changes: object) -> None:
        """Change the scene, and build the controls again to show it."""
        self._edit(**changes)
        refill(self._rows, *self._parts())

    def _choose_within(self, group: str, **changes: object) -> None:
        """Change a record that is one of the scene's fields, such as its `options`."""
        self._choose(**{group: getattr(self.scene, group).but(**changes)})

    def _switch(self, name: str, field: str, tip: str) -> Button:
        """A switch for one of the scene's own fields."""
        is_on = getattr(self.scene, field)
        return switch(name, is_on, lambda on: self._choose(**{field: on}), tip=tip)

    def _option(self, name: str, field: str, tip: str, group: str = "options") -> Button:
        """A switch for one field of the scene's `options`, or of another such record."""
        is_on = getattr(getattr(self.scene, group), field)
        return switch(name, is_on, lambda on: self._choose_within(group, **{field: on}), tip=tip)

    def _pick(self, field: str, title: str, shelf: Shelf[R], standard: R) -> None:
        """Fill a field with the standard item, one of the user's own, or one from a file."""

        def use(item: R) -> None:
            self._choose(**{field: item})

        others = {"From a file…": lambda: open_document(self, title, type(standard), use)}
        shelf.pick(self, title, self.library, [standard], lambda _: True, use, others)
