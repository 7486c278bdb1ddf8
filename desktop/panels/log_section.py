"""The log and its heading, in whatever room the rest of the side panel leaves."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.panels.log import Log
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import column, framed
from desktop.widgets.faults import survives_faults

_LEAST_HEIGHT = 56


@survives_faults
class LogSection(QWidget):
    """With no room for a whole line, it shows nothing."""

    def __init__(self, log: Log, title: str) -> None:
        super().__init__()
        self._contents = framed(lines := column(log.heading(title), log))
        self._contents.setParent(self)
        lines.setStretch(1, 1)
        for each in (self, log):
            each.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._contents.setGeometry(self.rect())
        self._contents.setVisible(self.height() >= _LEAST_HEIGHT * scale_of(self))
