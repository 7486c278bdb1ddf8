"""A piece as a cached pixmap, and its way from one pose to the next.

Each picture is rendered once for its size, angle and pixel ratio, with its shadow baked in. A
piece at rest is thus a plain blit, which costs a tenth of a turned one and keeps its text sharp.
"""

from collections import OrderedDict
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from desktop.table.frame import Art, Piece, Point

_SPILL = 14
_LANDING = 0.6
"""How far through its throw a die shows its true face."""
_MOST_PIXELS = 20_000_000
_BLITTED = Qt.TransformationMode.FastTransformation
_SMOOTHED = Qt.TransformationMode.SmoothTransformation
"""It keeps Qt off its fast path, even where there is nothing to smooth."""
_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)


class Zoom(NamedTuple):
    """Widget pixels to a table unit, and device pixels to a widget pixel."""

    unit: float
    ratio: float


class Pose(NamedTuple):
    at: Point
    scale: float
    angle: float
    opacity: float = 1.0

    @classmethod
    def of(cls, piece: Piece) -> "Pose":
        return cls(piece.at, piece.scale, piece.angle)

    def towards(self, other: "Pose", part: float) -> "Pose":
        ours, theirs = (*self.at, *self[1:]), (*other.at, *other[1:])
        x, y, *rest = (a + (b - a) * part for a, b in zip(ours, theirs, strict=True))
        return Pose(Point(x, y), *rest)


class Pixmaps:
    """The pictures most lately used, up to a fixed number of pixels."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[Art, float, float, float], QPixmap] = OrderedDict()
        self._pixels = 0

    def clear(self) -> None:
        self._kept.clear()
        self._pixels = 0

    def get(self, piece: Piece, zoom: Zoom) -> QPixmap:
        key = piece.art, round(piece.scale * zoom.unit, 4), piece.angle, zoom.ratio
        if key not in self._kept:
            self._kept[key] = pixmap = render(*key)
            self._pixels += pixmap.width() * pixmap.height()
            while self._pixels > _MOST_PIXELS and len(self._kept) > 1:
                _, oldest = self._kept.popitem(last=False)
                self._pixels -= oldest.width() * oldest.height()
        self._kept.move_to_end(key)
        return self._kept[key]


def render(art: Art, scale: float, angle: float, ratio: float, spill: float = _SPILL) -> QPixmap:
    """`spill` is the room round it for a shadow or a glow."""
    width, height = art.size
    turn = QTransform().rotate(angle).scale(scale * ratio, scale * ratio)
    bounds = turn.mapRect(QRectF(0, 0, width + 2 * spill, height + 2 * spill))
    pixmap = QPixmap(2 * ceil(bounds.width() / 2), 2 * ceil(bounds.height() / 2))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(pixmap.width() / 2, pixmap.height() / 2)
        painter.setTransform(turn, True)
        painter.translate(-width / 2, -height / 2)
        art.paint(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


@dataclass(slots=True)
class _Journey:
    start: Pose
    end: Pose
    departs: float
    duration: float
    turning_from: Piece | None
    """What it showed before, if it turns over on the way."""


class Sprite(QGraphicsPixmapItem):
    def __init__(self, piece: Piece, pose: Pose, pixmaps: Pixmaps, zoom: Zoom) -> None:
        super().__init__()
        self.piece, self.pose = piece, pose
        self._pixmaps, self.zoom = pixmaps, zoom
        self._journey: _Journey | None = None
        self._picture: tuple[Art, float, float] | None = None
        self._breadth = 1.0
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.hold(pose)

    def travel(self, piece: Piece, end: Pose, departs: float, duration: float) -> None:
        """A sprite has one journey at a time: a new one starts from wherever the last had got."""
        is_turning = piece.is_face_down != self.piece.is_face_down
        if self._journey and self._journey.end == end and not is_turning:
            self.piece = piece
            return
        self._journey = _Journey(
            self.pose, end, departs, duration, self.piece if is_turning else None
        )
        self.piece = piece

    def advance_to(self, now: float) -> bool:
        """Returns whether there is further to go."""
        if (journey := self._journey) is None:
            return False
        elapsed = now - journey.departs
        if elapsed >= journey.duration or not journey.duration:
            self.hold(journey.end)
            return False
        part = max(0.0, elapsed / journey.duration)
        pose = journey.start.towards(journey.end, _EASE.valueForProgress(part))
        if (faces := self.piece.tumbles) and pose.angle != journey.end.angle and part < _LANDING:
            self._draw(replace(self.piece, art=faces[int(part / _LANDING * len(faces))]), pose)
        elif journey.turning_from is None:
            self._draw(self.piece, pose)
        else:
            self._draw(journey.turning_from if part < 0.5 else self.piece, pose, abs(1 - 2 * part))
        return True

    def hold(self, pose: Pose) -> None:
        self._journey = None
        self._draw(self.piece, pose)

    def _place(self) -> None:
        (x, y), (unit, ratio) = self.pose.at, self.zoom
        self.setPos(round(x * unit * ratio) / ratio, round(y * unit * ratio) / ratio)

    def _draw(self, piece: Piece, pose: Pose, breadth: float = 1.0) -> None:
        """Qt repaints whatever is set, changed or not, and a move leaves most of a table alone."""
        ratio = self.zoom.ratio
        picture = piece.art, piece.scale, piece.angle
        if picture != self._picture:
            pixmap = self._pixmaps.get(piece, self.zoom)
            self.setPixmap(pixmap)
            self.setOffset(-pixmap.width() / ratio / 2, -pixmap.height() / ratio / 2)
        elif (pose, breadth) == (self.pose, self._breadth):
            return
        self._picture, self.pose, self._breadth = picture, pose, breadth
        grown = pose.scale / piece.scale
        self.setTransform(
            QTransform().rotate(pose.angle - piece.angle).scale(grown * breadth, grown)
        )
        is_plain = (grown, breadth, pose.angle) == (1, 1, piece.angle)
        self.setTransformationMode(_BLITTED if is_plain else _SMOOTHED)
        self._place()
        self.setOpacity(pose.opacity)
