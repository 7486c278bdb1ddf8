"""The log and its heading, in whatever room the rest of the side panel leaves."""

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.panels.log import Log
from desktop.theme.style_sheet import scale_of, text_scale_of
from desktop.widgets.bar import shortcut
from desktop.widgets.basics import Button, column, framed, row
from desktop.widgets.faults import survives_faults

_LEAST_HEIGHT = 56


@survives_faults
class LogSection(QWidget):
    """With no room for a whole line, it shows none. With enlarged text, its heading stays."""

    tall_changed = Signal()

    def __init__(self, log: Log, title: str) -> None:
        super().__init__()
        self.is_tall = False
        """Whether it has asked for the room of the panels about it."""
        self._log = log
        self._more = Button("More", self._toggle, "link", tip="A taller or a shorter log (Ctrl+L)")
        self._more.setAccessibleName("Taller log")
        self._heading = framed(row(log.heading(title), self._more, spacing=0))
        self._contents = framed(lines := column(self._heading, log))
        self._contents.setParent(self)
        lines.setStretch(1, 1)
        log.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        shortcut(self, "Ctrl+L", self._toggle)

    def set_tall(self, is_tall: bool) -> None:
        if is_tall != self.is_tall:
            self.is_tall = is_tall
            self._more.setText("Less" if is_tall else "More")
            self._more.setAccessibleName("Shorter log" if is_tall else "Taller log")
            self._fit()
            self.tall_changed.emit()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._heading.sizeHint().height() if text_scale_of(self) > 1 else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._fit()

    def _toggle(self) -> None:
        self.set_tall(not self.is_tall)

    def _fit(self) -> None:
        is_enlarged = text_scale_of(self) > 1
        has_room = self.height() >= _LEAST_HEIGHT * scale_of(self)
        self._more.setVisible(is_enlarged or self.is_tall or not has_room)
        self._log.setVisible(has_room)
        self._contents.setVisible(is_enlarged or self.height() >= self._heading.sizeHint().height())
        self._contents.setGeometry(self.rect())
