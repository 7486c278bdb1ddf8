"""A one-line label that gives way to its neighbours."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel

from desktop.theme.fonts import weighted
from desktop.widgets.basics import as_tooltip
from desktop.widgets.faults import survives_faults


@survives_faults
class ElidedLabel(QLabel):
    """It ends in an ellipsis where it does not fit, and then its tooltip has all of it."""

    def __init__(self, text: str, look: str) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("look", look)
        self.setFont(weighted(650))
        self.setMinimumWidth(1)

    @property
    def shown(self) -> str:
        room = self.contentsRect().width() + 1
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setToolTip(as_tooltip(self.text() if self.shown != self.text() else ""))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), self.shown)
