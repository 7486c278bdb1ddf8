"""A scene that can be zoomed, and in which many pieces can be carried at once.

Its coordinates are table units. Each sprite is drawn for the zoom and shrunk by as much, so that
under the view's transform it is a plain blit. A change of zoom first stretches the old pixmaps;
those in sight are then drawn afresh, a few at a time.
"""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from PySide6.QtCore import QObject, QRectF, QTimer

from desktop.table.frame import Piece, Point
from desktop.table.keys import PieceKey
from desktop.table.open.art import Rim
from desktop.table.open.pieces import DEPTH, HALO, thing_key
from desktop.table.scene import TableScene
from desktop.table.sprites import Pose, Sprite, Zoom
from desktop.theme import motion

_OVER_ALL_AT_REST = -0.5
_SETTLING = 90
_SLICE = 0.008
_OUT_OF_SIGHT = Zoom(0.25, 1)


class _Zoomable(Sprite):
    def shift_to(self, at: Point) -> None:
        """Move it and no more, which is all that a crowd of carried pieces has time for."""
        self.pose = Pose(at, *self.pose[1:])
        self._place()

    def rezoom(self, zoom: Zoom) -> None:
        self.zoom, self._picture = zoom, None
        self.setScale(1 / zoom.unit)
        self._draw(self.piece, self.pose, self._breadth)

    def _place(self) -> None:
        (x, y), grain = self.pose.at, self.zoom.unit * self.zoom.ratio
        self.setPos(round(x * grain) / grain, round(y * grain) / grain)


class OpenScene(TableScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(self.ItemIndexMethod.BspTreeIndex)
        self._sight = QRectF()
        self._carried: list[_Zoomable] = []
        self._rim: _Zoomable | None = None
        self._sharpener = QTimer(self, singleShot=True)
        self._sharpener.timeout.connect(self._sharpen)

    @property
    def is_sharp(self) -> bool:
        return not self._sharpener.isActive()

    def look_at(self, sight: QRectF, zoom: Zoom) -> None:
        is_panning = self.zoom == zoom
        self._sight, self.zoom = sight.adjusted(-150, -150, 150, 150), zoom
        if not (is_panning and self._sharpener.isActive()):
            self._sharpener.start(_SETTLING)

    def piece_under(self, point: Point) -> Piece | None:
        near = self.items(QRectF(point.x, point.y, 0.1, 0.1))
        pieces = (self.pieces.get(each.piece.key) for each in near if isinstance(each, Sprite))
        return next(
            (each for each in pieces if each and each.target and each.contains(point)), None
        )

    def lift(self, things: Iterable[int]) -> None:
        numbers = set(things)
        self._carried = [s for s in self._all() if s.piece.key.number in numbers]
        for sprite in self._carried:
            sprite.setZValue(sprite.piece.layer + DEPTH)

    def shift(self, dx: float, dy: float) -> None:
        """Hold what has been lifted so far from where it lay."""
        for sprite in self._carried:
            sprite.shift_to(sprite.piece.at.moved(dx, dy))

    def single_out(self, pile: int | None) -> None:
        """One sprite goes from pile to pile: adding an item has Qt sort them all again."""
        if pile:
            piece = self.pieces[thing_key(pile)]
            rim = Piece(PieceKey(""), Rim(piece.art.size), piece.at, angle=piece.angle)
            if self._rim is None:
                self._rim = _Zoomable(rim, Pose.of(rim), self._pixmaps, self.zoom)
                self._rim.setZValue(_OVER_ALL_AT_REST)
                self.addItem(self._rim)
            self._rim.piece, self._rim.pose = rim, Pose.of(rim)
            self._rim.rezoom(self.zoom)
        if self._rim:
            self._rim.setVisible(bool(pile))

    def send_off(self, key: PieceKey, to: Point) -> None:
        """Where a piece is to go, should the next frame not have it."""
        self._sprites[key].piece = replace(self.pieces[key], goes_to=to)

    def flourish(self, piece: Piece, start: Point, angle: float, end: Pose) -> None:
        """A piece that is seen on its way, and is then gone."""
        if self.pace:
            sprite = self._sprite(piece, Pose(start, piece.scale, angle))
            self._send(sprite, piece, end)
            self._leaving.append(sprite)
            self._tick()

    def _all(self) -> Iterator[_Zoomable]:
        return (sprite for sprite in self._sprites.values() if isinstance(sprite, _Zoomable))

    def _sprite(self, piece: Piece, pose: Pose) -> Sprite:
        zoom = self.zoom if self._sight.contains(*piece.at) else _OUT_OF_SIGHT
        sprite = _Zoomable(piece, pose, self._pixmaps, zoom)
        sprite.setScale(1 / zoom.unit)
        self.addItem(sprite)
        return sprite

    def _send(self, sprite: Sprite, piece: Piece, end: Pose, duration: int = motion.TRAVEL) -> None:
        if not piece.tumbles and abs(turn := end.angle - sprite.pose.angle) > 180:
            sprite.pose = sprite.pose._replace(angle=sprite.pose.angle + 360 * round(turn / 360))
        is_fading = sprite.pose.opacity != end.opacity
        if is_fading and (piece.key.kind == HALO or (piece.tumbles and not end.opacity)):
            piece, duration = replace(piece, delay=0), 0
        super()._send(sprite, piece, end, duration)

    def _sharpen(self) -> None:
        deadline = time.perf_counter() + _SLICE
        for sprite in self._all():
            if sprite.zoom != self.zoom and self._sight.contains(*sprite.pose.at):
                sprite.rezoom(self.zoom)
                if time.perf_counter() > deadline:
                    self._sharpener.start(0)
                    return
