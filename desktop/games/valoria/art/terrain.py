"""The painted map on which a fight stands: its ground, its spaces and the ribbon of a reach."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from desktop.games.valoria.art.cards import SEPIA
from desktop.table.art import Area
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import Type, draw_box, draw_shadow, draw_text

MILESTONE = 22
"""The height of the stone that numbers a space."""


def _shape(painter: QPainter, colour: str, *corners: tuple[float, float]) -> None:
    painter.setBrush(tint(colour))
    painter.drawPolygon(QPolygonF([QPointF(*each) for each in corners]))


def _tree(painter: QPainter) -> None:
    _shape(painter, "#5b4226", (-2, 0), (2, 0), (2, -8), (-2, -8))
    _shape(painter, "#24482c", (-13, -6), (13, -6), (0, -27))
    _shape(painter, "#33623a", (-10, -17), (10, -17), (0, -37))


def _reeds(painter: QPainter) -> None:
    painter.setBrush(tint("#5c8790"))
    painter.drawEllipse(QPointF(0, -3), 22, 6)
    for x, height in ((-9, 20), (-3, 28), (4, 23)):
        _shape(painter, "#48602f", (x - 1.5, -3), (x + 1.5, -3), (x + 2, -height))


def _peak(painter: QPainter) -> None:
    _shape(painter, "#97806a", (-22, 0), (-2, -33), (22, 0))
    _shape(painter, "#6a5748", (-2, -33), (22, 0), (4, 0), (2, -16))


def _stone(painter: QPainter) -> None:
    _shape(painter, "#85808c", (-9, 0), (-8, -22), (0, -28), (8, -23), (10, 0))
    _shape(painter, "#5d5967", (3, 0), (2, -27), (8, -23), (10, 0))


class _Palette(NamedTuple):
    far: str
    near: str
    road: str
    feature: Callable[[QPainter], None]


_PALETTES = {
    "forest": _Palette("#677d48", "#47653a", "#87714c", _tree),
    "marsh": _Palette("#667a62", "#455e4c", "#767154", _reeds),
    "water": _Palette("#5f8075", "#41655f", "#827858", _reeds),
    "cliffs": _Palette("#7a6450", "#5a493a", "#8a7658", _peak),
    "underground": _Palette("#514d5b", "#393643", "#686164", _stone),
}


def terrain_of(tags: Iterable[str]) -> str:
    return next((tag for tag in tags if tag in _PALETTES), "forest")


@dataclass(frozen=True)
class Terrain(Area):
    kind: str

    def paint(self, painter: QPainter) -> None:
        box, palette = QRectF(0, 0, *self.extent), _PALETTES[self.kind]
        draw_shadow(painter, box, 8)
        draw_box(painter, box, 8, "#dfcfa6", SEPIA, 1.2)
        land, wash = box.adjusted(4, 4, -4, -4), QLinearGradient(0, 0, 0, box.height())
        wash.setColorAt(0, tint(palette.far))
        wash.setColorAt(1, tint(palette.near))
        painter.fillRect(land, wash)
        painter.save()
        painter.setClipRect(land)
        road = QPainterPath(QPointF(-20, self._road_at(-20)))
        for x in range(0, int(box.width()) + 40, 12):
            road.lineTo(x, self._road_at(x))
        painter.strokePath(road, QPen(tint(SEPIA, 0.45), box.height() * 0.3 + 4))
        painter.strokePath(road, QPen(tint(palette.road), box.height() * 0.3))
        self._paint_features(painter, palette)
        painter.restore()
        draw_box(painter, land, 2, None, colours.INK, 1.2)

    def _road_at(self, x: float) -> float:
        return self.extent.height * (0.48 + 0.06 * sin(x / 150) + 0.02 * sin(x / 61))

    def _paint_features(self, painter: QPainter, palette: _Palette) -> None:
        (width, height), scatter = self.extent, Random(self.kind)
        spots = [(scatter.uniform(30, height), scatter.uniform(0, width)) for _ in range(130)]
        painter.setPen(QPen(tint(colours.INK, 0.5), 0.8))
        painter.setOpacity(0.7)
        for y, x in sorted(spots):
            if abs(y - 10 - self._road_at(x)) > height * 0.15 + 22 and sin(x / 83 + y) > -0.4:
                painter.save()
                painter.translate(x, y)
                palette.feature(painter)
                painter.restore()


@dataclass(frozen=True)
class MapSpace(Area):
    number: int
    is_lit: bool = False
    """It can be gone to. Its milestone is gold, and it has a dotted edge."""

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        if self.is_lit:
            gold, dots = colours.GOLD_BRIGHT, Qt.PenStyle.DotLine
            draw_box(painter, box.adjusted(1, 0, -1, 0), 5, tint(gold, 0.2), "#fff1c4", 1.2, dots)
        else:
            painter.fillRect(QRectF(box.right() - 0.4, 0, 0.8, box.height()), tint("#000", 0.16))
        width = min(30, box.width() - 2)
        stone = QRectF(box.center().x() - width / 2, box.bottom() - MILESTONE, width, MILESTONE - 2)
        fill, ink = (colours.GOLD_BRIGHT, colours.INK) if self.is_lit else ("#3a3324", colours.TEXT)
        draw_box(painter, stone, 5, fill, colours.INK, 0.8)
        draw_text(painter, stone, str(self.number), Type(12.5, ink, 700))


@dataclass(frozen=True)
class ReachRibbon(Area):
    """It spans the spaces that a weapon, an item or a spell can reach."""

    text: str

    @property
    def words(self) -> str:
        return self.text

    def paint(self, painter: QPainter) -> None:
        width, height = self.extent
        painter.setPen(QPen(tint(colours.GOLD_BRIGHT), 1))
        left = (8, height), (0, height / 2), (8, 0)
        _shape(painter, "#2b2417", *left, *((width - x, height - y) for x, y in left))
        words = QRectF(6, 0, width - 12, height)
        draw_text(painter, words, self.text, Type(12, colours.GOLD_BRIGHT, 600))
