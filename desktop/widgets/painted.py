"""Widgets that draw themselves, in units that grow with the window."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import Button
from desktop.widgets.faults import survives_faults


@contextmanager
def painting(widget: QWidget) -> Iterator[tuple[QPainter, QRectF]]:
    scale = scale_of(widget)
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        yield painter, QRectF(0, 0, widget.width() / scale, widget.height() / scale)


@survives_faults
class PaintedButton(Button):
    """It keeps its height, and may be given more than its width."""

    def __init__(
        self, name: str, on_click: Callable[[], object], width: int, height: int, *, tip: str = ""
    ) -> None:
        super().__init__(name, on_click, tip=tip)
        self._size = QSize(width, height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return self._size * scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(110, self._size.width()), self._size.height()) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            self.draw(painter, box)
