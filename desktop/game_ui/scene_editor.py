"""The middle of the set-up screen: who is in the scene, above the game's options form."""

from typing import Any, Generic

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.game_ui.options_form import E, OptionsForm
from desktop.widgets.basics import Part, column, paragraph, refill


class SceneEditor(QWidget, Generic[E]):
    """The scene may be unplayable while it is being edited."""

    changed = Signal()
    carry_changed = Signal(object)
    """With what the party brings from its last scene, after a hero has been renamed."""

    def __init__(self, last: E, options_form: OptionsForm[E], *, is_sequel: bool) -> None:
        super().__init__()
        self._scene, self._options_form, self._is_sequel = last, options_form, is_sequel
        self._library = options_form.library
        self._rows = column(spacing=9)
        self.setLayout(column(self._rows, options_form, None, spacing=9))
        options_form.edited.connect(self._take_options)

    def scene(self) -> E:
        """The scene to play. A game leaves out what does not belong to this kind of scene.

        The editor keeps those parts, in case the user goes back to the earlier kind.
        """
        return self._scene

    def adopt(self, ready: E) -> None:
        """Start again from one of the game's encounters."""
        raise NotImplementedError

    def take_carry(self, carry: Any) -> None:  # noqa: ANN401
        """What the party brings from its last scene has been changed."""

    def _cast(self) -> list[Part]:
        """The rows that show who is in the scene."""
        raise NotImplementedError

    def _change(self, **changes: object) -> None:
        self._scene = self._scene.model_copy(update=changes)
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        self._show_cast()
        self._options_form.show_scene(self._scene, is_sequel=self._is_sequel)

    def _show_cast(self) -> None:
        story = [paragraph(self._scene.text, "story")] if self._scene.text else []
        refill(self._rows, paragraph(self._scene.name, "title"), *story, *self._cast())

    def _take_options(self, scene: E) -> None:
        self._scene = scene
        self._show_cast()
        self.changed.emit()
