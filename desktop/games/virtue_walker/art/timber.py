"""Virtue-Walker's look: boards of dark timber, edged and lettered in gilt."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from desktop.theme.colours import tint
from desktop.theme.drawing import draw_shadow

OAK, DARK_OAK = "#3d2616", "#24150b"
GILT, BRIGHT_GILT, IVORY, EMBER = "#dcb660", "#ffe39a", "#f3e6c8", "#ff9186"
"""Each is legible on oak."""

_CORNER = 7
_GRAIN = 7.5


def notched(box: QRectF, corner: float = _CORNER) -> QPainterPath:
    """With a quarter circle cut from each corner."""
    outline, cuts = QPainterPath(), QPainterPath()
    outline.addRect(box)
    for point in (box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()):
        cuts.addEllipse(point, corner, corner)
    return outline.subtracted(cuts)


def draw_board(painter: QPainter, box: QRectF) -> None:
    """Its grain is cut in tapering strokes, all darker than the wood."""
    draw_shadow(painter, box.adjusted(3, 3, -3, -3), _CORNER)
    wood = QLinearGradient(box.topRight(), box.bottomLeft())
    wood.setColorAt(0, QColor(OAK))
    wood.setColorAt(1, QColor(DARK_OAK))
    painter.save()
    painter.fillPath(outline := notched(box), wood)
    painter.setClipPath(outline)
    for row in range(int(box.height() / _GRAIN) + 1):
        y, sway = box.top() + row * _GRAIN, row * 5 % 7 - 3
        start = QPointF(box.left() + box.width() * (row * 3 % 5 - 2) / 9, y)
        end = start + QPointF(box.width() * 0.95, -sway)
        cut = QPainterPath(start)
        cut.quadTo((start + end) / 2 + QPointF(0, sway), end)
        cut.quadTo((start + end) / 2 + QPointF(0, sway + 3), start)
        painter.fillPath(cut, tint("#000", 0.34))
    painter.restore()


def draw_gilt_edge(painter: QPainter, box: QRectF, *, is_lit: bool = False) -> None:
    edge = QPen(QColor(BRIGHT_GILT), 3) if is_lit else QPen(tint(GILT, 0.8), 1.3)
    if is_lit:
        painter.strokePath(notched(box), QPen(tint(GILT, 0.3), 8))
    painter.strokePath(notched(box), edge)
    painter.strokePath(notched(box.adjusted(3, 3, -3, -3)), QPen(tint(GILT, 0.35), 0.7))


def draw_lozenge(painter: QPainter, centre: QPointF, size: float, colour: QColor) -> None:
    corners = (size, 0), (0, size), (-size, 0), (0, -size)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([centre + QPointF(*each) for each in corners]))
