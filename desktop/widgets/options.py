"""A button with a figure and a line or two of words."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from desktop.theme import colours
from desktop.theme.drawing import Type, draw_box, draw_text
from desktop.theme.fonts import Typeface, font
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import Button
from desktop.widgets.faults import survives_faults
from engines.core.phrases import shortened

_HEIGHT = 38
_FIGURE = 52
_LONGEST = 58


@survives_faults
class Option(Button):
    def __init__(
        self, figure: str, words: str, on_click: Callable[[], object], *, is_on: bool, tip: str = ""
    ) -> None:
        super().__init__(words, on_click, tip=f"{words}\n{tip}".strip())
        self._figure, self._words, self._is_on = figure, shortened(words, _LONGEST), is_on
        self.setAccessibleDescription(figure)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(190, _HEIGHT) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scale_of(self)
        box = QRectF(0, 0, self.width() / scale, self.height() / scale)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            fill = colours.HOVER if self.underMouse() else colours.RAISED
            edge = colours.TEXT if self.hasFocus() else colours.GOLD if self._is_on else None
            draw_box(painter, box, 8, colours.GOLD_DIM if self._is_on else fill, edge)
            figure = QRectF(2, 0, _FIGURE, box.height())
            draw_text(painter, figure, self._figure, Type(15, colours.GOLD, 700))
            painter.setFont(font(Typeface.TEXT, 12, 500))
            painter.setPen(QColor(colours.TEXT))
            flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(box.adjusted(_FIGURE + 4, 2, -5, -2), flags, self._words)
