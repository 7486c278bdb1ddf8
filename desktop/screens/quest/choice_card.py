"""One of a quest's choices: a road, a reward, or what to do about an event."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QShowEvent

from desktop.theme import colours
from desktop.theme.drawing import (
    Portrait,
    Type,
    draw_box,
    draw_lines,
    draw_portrait,
    draw_prose,
    draw_text,
)
from desktop.theme.fonts import Typeface
from desktop.theme.style_sheet import scale_of
from desktop.widgets.painted import PaintedButton

_WIDTH, _HEIGHT, _PORTRAIT = 280, 236, 76


class ChoiceCard(PaintedButton):
    def __init__(
        self,
        kind: str,
        title: str,
        text: str,
        portraits: Sequence[Portrait],
        on_click: Callable[[], object],
    ) -> None:
        super().__init__(title, on_click, _WIDTH, _HEIGHT)
        self._kind, self._title, self._text, self._portraits = kind, title, text, portraits
        self.setAccessibleDescription(f"{kind}. {text}")

    def showEvent(self, event: QShowEvent) -> None:
        self.setMaximumSize(QSize(_WIDTH + 40, _HEIGHT) * scale_of(self))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        is_lit = self.underMouse() or self.hasFocus()
        fill, edge = (colours.HOVER, colours.GOLD) if is_lit else (colours.PANEL, colours.EDGE)
        draw_box(painter, box.adjusted(1, 1, -1, -1), 12, fill, edge, 2 if is_lit else 1)
        line = QRectF(12, 8, box.width() - 24, 18)
        draw_text(painter, line, self._kind.upper(), Type(11, colours.MUTED, 650))
        count = len(self._portraits)
        step = min(_PORTRAIT + 4, (line.width() - _PORTRAIT) / max(1, count - 1))
        for at, portrait in reversed(list(enumerate(self._portraits))):
            centre = QPointF(box.center().x() + (at - (count - 1) / 2) * step, 30 + _PORTRAIT / 2)
            draw_portrait(painter, portrait, centre, _PORTRAIT)
        title = QRectF(line.left(), 112, line.width(), 42)
        draw_lines(painter, title, self._title, Type(15.5, colours.GOLD, 700, Typeface.DISPLAY))
        draw_prose(painter, title.adjusted(0, 44, 0, 74), self._text, Type(13))
