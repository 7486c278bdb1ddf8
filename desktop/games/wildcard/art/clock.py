"""The face of the initiative clock: this round on the outer ring, and the next on the inner."""

from dataclasses import dataclass
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from desktop.table.frame import Art, Size
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import Type, draw_box, draw_shadow, draw_text, square
from desktop.theme.fonts import Typeface
from engines.games.wildcard.content.vocabulary import ROUND_IP

DIAMETER = 300
RINGS = ((88.0, 133.0), (48.0, 86.0))
"""The inner and outer radius of each."""
SLOT = 360 / ROUND_IP
_DIAL = "#34407a"


def polar(radius: float, degrees: float) -> QPointF:
    return QPointF(sin(radians(degrees)), -cos(radians(degrees))) * radius


@dataclass(frozen=True)
class Dial(Art):
    now: int | None
    """The IP of whoever is next, if initiative is running."""
    time: str
    above: str
    below: str

    @property
    def size(self) -> Size:
        return Size(DIAMETER, DIAMETER)

    def paint(self, painter: QPainter) -> None:
        painter.translate(DIAMETER / 2, DIAMETER / 2)
        face = square(QPointF(), DIAMETER)
        draw_shadow(painter, face.adjusted(2, 2, -2, -2), DIAMETER / 2)
        draw_box(painter, face, DIAMETER / 2, colours.PLATE, tint(colours.GOLD, 0.7), 1.5)
        for slot in range(2 * ROUND_IP):
            self._paint_slot(painter, slot)
        draw_box(painter, square(QPointF(), 91), 46, colours.NIGHT, tint(colours.GOLD, 0.5))
        draw_text(painter, QRectF(-34, -29, 68, 14), self.above, Type(10.5, colours.MUTED, 600))
        style = Type(18, colours.GOLD, 700)
        draw_text(painter, QRectF(-41, -13, 82, 24), self.time, style)
        draw_text(painter, QRectF(-37, 12, 74, 14), self.below, Type(10.5, colours.MUTED))

    def _paint_slot(self, painter: QPainter, slot: int) -> None:
        ring, place = divmod(slot, ROUND_IP)
        inner, outer = (square(QPointF(), 2 * radius) for radius in RINGS[ring])
        start, ip = 90 - (place - 0.5) * SLOT, ROUND_IP - slot
        wedge = QPainterPath()
        wedge.arcMoveTo(outer, start)
        wedge.arcTo(outer, start, -SLOT)
        wedge.arcTo(inner, start - SLOT, SLOT)
        wedge.closeSubpath()
        is_now, is_past = ip == self.now, self.now is None or ip > self.now
        depth = 0.18 if is_past else 0.5 if ring else 0.95
        painter.setBrush(tint(colours.GOLD, 0.42) if is_now else tint(_DIAL, depth))
        painter.setPen(QPen(tint(colours.NIGHT), 1.6, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPath(wedge)
        ink = colours.GOLD_BRIGHT if is_now else colours.FAINT if is_past or ring else colours.TEXT
        box = square(polar(67 if ring else 141, place * SLOT), 22)
        draw_text(painter, box, minus(ip), Type(11.5, ink, 700, Typeface.TEXT))


def minus(number: int) -> str:
    return str(number).replace("-", "−")
