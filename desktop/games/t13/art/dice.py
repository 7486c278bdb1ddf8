"""The dice that have other than six sides."""

from dataclasses import dataclass
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from desktop.table.dice import DIE
from desktop.table.frame import Art, Size
from desktop.theme import colours
from desktop.theme.drawing import Type, draw_text


@dataclass(frozen=True)
class NumberedDie(Art):
    face: int
    sides: int

    @property
    def size(self) -> Size:
        return DIE

    @property
    def words(self) -> str:
        return f"Die: {self.face}"

    def paint(self, painter: QPainter) -> None:
        corners, radius = {8: 6, 10: 5}.get(self.sides, 12), DIE.width / 2
        turns = [tau * corner / corners for corner in range(corners)]
        painter.setBrush(QColor(colours.GOLD_BRIGHT))
        painter.setPen(QPen(QColor("#6d6450")))
        painter.drawPolygon(
            QPolygonF([QPointF(1 + 1.1 * sin(t), 1 - 1.1 * cos(t)) * radius for t in turns])
        )
        draw_text(painter, QRectF(0, 0, *DIE), str(self.face), Type(23, colours.INK, 700))
