"""Nobody scrolls the players' window, so enlarged text gives way where it would not fit."""

from PySide6.QtCore import QObject, Qt, QTimer, Slot
from PySide6.QtWidgets import QScrollArea, QWidget

from desktop.theme import style_sheet

_STEP = 0.125
_GIVEN_UP = "given_up"
"""The property that says how much of the text scale a scroll area has given up."""


class TextFitter(QObject):
    """Each scroll area of a window shrinks its text until it fits, or is of the usual size."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._settled = QTimer(self, singleShot=True, interval=40)
        self._settled.timeout.connect(self._shrink)

    def start_again(self) -> None:
        for area in self._window.findChildren(QScrollArea):
            for bar in (area.verticalScrollBar(), area.horizontalScrollBar()):
                bar.rangeChanged.connect(self._wait, Qt.ConnectionType.UniqueConnection)
            if area.property(_GIVEN_UP):
                area.setProperty(_GIVEN_UP, 0.0)
                area.setStyleSheet("")
        self._wait()

    @Slot()
    def _wait(self) -> None:
        """A layout overflows for a moment while it changes."""
        self._settled.start()

    def _shrink(self) -> None:
        asked = style_sheet.text_scale_of(self._window)
        for area in self._window.findChildren(QScrollArea):
            given_up = float(area.property(_GIVEN_UP) or 0) + _STEP
            overflows = area.verticalScrollBar().maximum() or area.horizontalScrollBar().maximum()
            if overflows and area.isVisible() and asked - given_up >= 1:
                scale = style_sheet.scale_for(self._window.size()) * (asked - given_up)
                area.setProperty(_GIVEN_UP, given_up)
                area.setStyleSheet(style_sheet.style_sheet(scale))
                self._wait()
