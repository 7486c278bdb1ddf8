"""Undo and redo for a working copy, by button and by key."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from desktop.widgets.basics import Button, row
from desktop.widgets.faults import survives_faults
from engines.files.working_copy import WorkingCopy

_UNDO, _REDO = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


def is_claim_on(event: QEvent, *keys: QKeySequence.StandardKey) -> bool:
    """Whether a widget is being asked if it wants one of these keys for itself."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and any(map(event.matches, keys))
    )


@survives_faults
class UndoButtons(QWidget):
    """Its keys work while it is in sight, in a text field too. `on_step` should redraw the item."""

    def __init__(self, on_step: Callable[[], object]) -> None:
        super().__init__()
        self._on_step = on_step
        self._copy: WorkingCopy[Any] | None = None
        self._undo = Button(
            "", lambda: self._step(WorkingCopy.undo), "icon", glyph="undo", tip="Undo"
        )
        self._redo = Button(
            "", lambda: self._step(WorkingCopy.redo), "icon", glyph="redo", tip="Redo"
        )
        redo_keys = {*QKeySequence.keyBindings(_REDO), QKeySequence("Ctrl+Shift+Z")}
        for button, keys in (
            (self._undo, QKeySequence.keyBindings(_UNDO)),
            (self._redo, redo_keys),
        ):
            shortcut = QShortcut(self)
            shortcut.setKeys(list(keys))
            shortcut.activated.connect(button.click)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._watch_keys)
        self.setLayout(row(self._undo, self._redo, spacing=0))
        self._refresh()

    def follow(self, copy: WorkingCopy[Any]) -> None:
        if self._copy:
            self._copy.watchers.remove(self._refresh)
        self._copy = copy
        copy.watchers.append(self._refresh)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A text field would keep these keys for an undo of its own."""
        return is_claim_on(event, _UNDO, _REDO) and self.isVisible() and self.isEnabled()

    def _watch_keys(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new:
            new.installEventFilter(self)

    def _step(self, step: Callable[[WorkingCopy[Any]], None]) -> None:
        if self._copy:
            step(self._copy)
            self._on_step()

    def _refresh(self) -> None:
        self._undo.setEnabled(bool(self._copy and self._copy.can_undo))
        self._redo.setEnabled(bool(self._copy and self._copy.can_redo))
