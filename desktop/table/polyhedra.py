"""Dice of any number of sides, each in the outline that players know it by."""

from dataclasses import dataclass
from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from desktop.table.frame import Art, Size
from desktop.theme import colours
from desktop.theme.drawing import Type, draw_text
from desktop.theme.glyphs import draw_glyph
from engines.dice.rolls import FUDGE
from engines.dice.throws import Fate

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100, FUDGE)
POLYHEDRON = Size(48, 48)

_MIDDLE = QPointF(24, 24)


def name_of_die(sides: int) -> str:
    return {100: "d%", FUDGE: "dF"}.get(sides, f"d{sides}")


def _ring(corners: int, radius: float, turn: float = 0, drop: float = 0) -> list[QPointF]:
    angles = (2 * pi * (corner + turn) / corners for corner in range(corners))
    return [_MIDDLE + QPointF(sin(angle) * radius, drop - cos(angle) * radius) for angle in angles]


def _points(*pairs: tuple[float, float]) -> list[QPointF]:
    return [QPointF(*pair) for pair in pairs]


_CUBE = _ring(4, 22, 0.5), _ring(4, 20, 0.5, -1)
_KITE = (
    _points((24, 2), (45, 21), (45, 29), (24, 46), (3, 29), (3, 21)),
    _points((24, 2), (38, 30), (24, 39), (10, 30)),
)
_OUTLINES = {
    4: (_ring(3, 26, drop=5), _ring(3, 21, drop=5)),
    6: _CUBE,
    8: (_ring(6, 22), _ring(3, 22)),
    10: _KITE,
    12: (_ring(10, 22), _ring(5, 16.5)),
    20: (_ring(6, 23), _ring(3, 18.5, drop=1)),
    FUDGE: _CUBE,
}
"""The silhouette, and the face that is uppermost."""
_BALL = _ring(16, 22), _ring(16, 18)
_BODIES = {
    4: "#8fd0b0",
    6: "#e9e2cf",
    8: "#8fc1ea",
    10: "#e6a9c4",
    12: "#f0b27f",
    20: "#b9a6ee",
    100: "#a9d6d6",
}


@dataclass(frozen=True)
class Polyhedron(Art):
    sides: int
    numeral: str
    fate: Fate = Fate.ADDED
    exploded: bool = False

    @property
    def size(self) -> Size:
        return POLYHEDRON

    def paint(self, painter: QPainter) -> None:
        outline, top = _OUTLINES.get(self.sides, _BALL)
        body = QColor(
            colours.GOLD_BRIGHT if self.fate is Fate.HIT else _BODIES.get(self.sides, "#c9cfd2")
        )
        if self.fate in (Fate.DROPPED, Fate.MISSED):
            body = QColor(colours.MUTED).darker(125)
        bevel = 8 if self.sides in (6, FUDGE) else 0
        shadow = [point + QPointF(0, 2.5) for point in outline]
        _facet(painter, shadow, QColor(colours.PLATE), 4 + bevel)
        _facet(painter, outline, body.darker(135), 3 + bevel)
        painter.setPen(QPen(body.darker(175), 0.7))
        for corner in outline:
            painter.drawLine(corner, min(top, key=lambda each: QLineF(each, corner).length()))
        _facet(painter, top, body, 1.5 + bevel)
        size = 19 if bevel and len(self.numeral) < 2 else 14
        words = QRectF(8, 14 + {4: 4, 20: 1}.get(self.sides, 0), 32, 21)
        draw_text(painter, words, self.numeral, Type(size, colours.INK, 750))
        if self.fate is Fate.DROPPED:
            painter.setPen(QPen(QColor(colours.HARM), 2, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(7, 41), QPointF(41, 7))
        if mark := {Fate.HIT: "check-circle", Fate.SUBTRACTED: "minus-circle"}.get(self.fate):
            _badge(painter, mark, QPointF(41, 41), colours.TEXT)
        if self.exploded:
            _badge(painter, "alert-decagram", QPointF(41, 7), colours.ENERGY)


def _facet(painter: QPainter, corners: list[QPointF], colour: QColor, rounding: float) -> None:
    painter.setBrush(colour)
    painter.setPen(QPen(colour, rounding, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolygon(QPolygonF(corners))


def _badge(painter: QPainter, glyph: str, centre: QPointF, colour: str) -> None:
    draw_glyph(painter, "circle", centre, 17, colours.NIGHT)
    draw_glyph(painter, glyph, centre, 16, colour)
