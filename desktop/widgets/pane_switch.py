"""Chips that show one side pane at a time, where enlarged text leaves no room for them all."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop.theme.style_sheet import is_cramped
from desktop.widgets.basics import chip, row
from desktop.widgets.faults import survives_faults


@survives_faults
class PaneSwitch(QFrame):
    """In a window with room, it is hidden and every pane is shown. A pane of None shows none."""

    def __init__(self, panes: Mapping[str, QWidget | None], chosen: str) -> None:
        super().__init__()
        self._panes, self._chosen = panes, chosen
        self._chips = {name: chip(name, False, partial(self.turn_to, name)) for name in panes}
        for name, each in self._chips.items():
            each.setAccessibleName(f"Show: {name}")
        self.setLayout(row(*self._chips.values(), None, spacing=4))
        self.hide()

    def turn_to(self, name: str) -> None:
        self._chosen = name
        self._show_panes()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.Polish):
            self._show_panes()
        return super().event(event)

    def _show_panes(self) -> None:
        is_needed = is_cramped(self)
        if self.parentWidget():
            self.setVisible(is_needed)
        for name, pane in self._panes.items():
            self._chips[name].setChecked(name == self._chosen)
            if pane and pane.parentWidget():
                pane.setVisible(name == self._chosen or not is_needed)
