"""The initiative clock and the line of zones, to print and to stand tokens on."""

from dataclasses import dataclass
from math import cos, radians, sin

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from desktop.games.wildcard.art.clock import minus
from desktop.printing.typeset import ACCENT, GREY, PALE
from desktop.table.frame import Art, Size
from desktop.theme.drawing import Type, draw_box, draw_lines, draw_text, square
from engines.games.wildcard.content.vocabulary import ROUND_IP

_WIDTH = 510
_RADII = (250, 155, 70)
_SLOT = 360 / ROUND_IP


@dataclass(frozen=True)
class PaperClock(Art):
    @property
    def size(self) -> Size:
        return Size(2 * _RADII[0], 2 * _RADII[0])

    def paint(self, painter: QPainter) -> None:
        painter.translate(_RADII[0], _RADII[0])
        painter.setPen(QPen(QColor(PALE), 0.8))
        for place in range(ROUND_IP):
            edge = (place + 0.5) * _SLOT
            painter.drawLine(QLineF(_polar(_RADII[0], edge), _polar(_RADII[-1], edge)))
        for radius in _RADII:
            draw_box(painter, square(QPointF(), 2 * radius), radius, None, ACCENT, 1.2)
        for slot in range(2 * ROUND_IP):
            ring, place = divmod(slot, ROUND_IP)
            style = Type(18, GREY, 700) if ring else Type(26, ACCENT, 700)
            box = square(_polar(_RADII[ring] - 24, place * _SLOT), 44)
            draw_text(painter, box, minus(ROUND_IP - slot), style)
        words = f"When nobody is above 0, all gain {ROUND_IP}"
        draw_lines(painter, square(QPointF(), 110), words, Type(11, GREY))


@dataclass(frozen=True)
class PaperZones(Art):
    count: int

    @property
    def size(self) -> Size:
        return Size(_WIDTH, 120)

    def paint(self, painter: QPainter) -> None:
        step = _WIDTH / self.count
        for zone in range(self.count):
            box = QRectF(zone * step + 1, 0, step - 2, self.size.height)
            draw_box(painter, box, 6, None, GREY, 0.8)
            box.setHeight(24)
            draw_text(painter, box, str(zone + 1), Type(14, ACCENT, 700))


def _polar(radius: float, degrees: float) -> QPointF:
    return QPointF(sin(radians(degrees)), -cos(radians(degrees))) * radius
