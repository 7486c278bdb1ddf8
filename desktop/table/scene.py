"""The scene: it is shown a frame, and animates from the last one to it."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from desktop.table.frame import Arrow, Piece, Point
from desktop.table.keys import PieceKey
from desktop.table.marks import Outline, arrow_item, arrows_item, outline_item
from desktop.table.sprites import Pixmaps, Pose, Sprite, Zoom
from desktop.theme import motion

ARROW_LAYER = 50
AIR_LAYER = 1000
_DISTANT_SCALE = 0.35
_SPIN = -600


class TableScene(QGraphicsScene):
    """Its coordinates are widget pixels, so that resting pixmaps are never resampled."""

    came_to_rest = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.pace = 1.0
        self.zoom = Zoom(1, 1)
        self.pieces: dict[PieceKey, Piece] = {}
        self._sprites: dict[PieceKey, Sprite] = {}
        self._leaving: list[Sprite] = []
        self._overlays: dict[str, list[QGraphicsItem]] = {}
        self._arrows: tuple[tuple[Arrow, ...], Zoom] = (), self.zoom
        self._pixmaps = pixmaps = Pixmaps()
        # A table that has been left lies in cycles, which Python may not collect for many games.
        self.destroyed.connect(lambda: pixmaps.clear())
        self._ticker = QTimer(self, interval=motion.FRAME)
        self._ticker.timeout.connect(self._tick)

    @property
    def is_at_rest(self) -> bool:
        return not self._ticker.isActive()

    def show_pieces(self, pieces: Sequence[Piece], arrows: Sequence[Arrow]) -> None:
        self.pieces = {piece.key: piece for piece in pieces}
        for key in [key for key in self._sprites if key not in self.pieces]:
            sprite = self._sprites.pop(key)
            gone = sprite.piece if sprite.piece.goes_to else replace(sprite.piece, delay=0)
            self._send(sprite, gone, _off_table(gone, gone.goes_to))
            self._leaving.append(sprite)
        for piece in pieces:
            if piece.key not in self._sprites:
                start = _off_table(piece, piece.comes_from)
                if piece.tumbles:
                    start = start._replace(scale=piece.scale * 1.5, angle=_SPIN)
                self._sprites[piece.key] = self._sprite(piece, start)
            self._send(self._sprites[piece.key], piece, Pose.of(piece))
        if self._arrows != (tuple(arrows), self.zoom):
            self._arrows = tuple(arrows), self.zoom
            for name, is_proposal in (("arrows", False), ("proposal", True)):
                group = [each for each in arrows if each.is_proposal == is_proposal]
                self._overlay(name, [(arrows_item(group, self.zoom), ARROW_LAYER)] if group else [])
        self._tick()

    def wipe(self, zoom: Zoom) -> None:
        """Clear the table at once, with nothing left in flight."""
        for sprite in (*self._sprites.values(), *self._leaving):
            self.removeItem(sprite)
        self._sprites, self._leaving, self.zoom = {}, [], zoom

    def finish(self) -> None:
        self._advance(inf)

    def piece_at(self, point: Point, *, among: Iterable[Piece]) -> Piece | None:
        under = [piece for piece in among if piece.contains(point)]
        return max(reversed(under), key=lambda piece: piece.layer, default=None)

    def show_proposal(self, is_shown: bool) -> None:
        sprites = (each for each in self._sprites.values() if each.piece.is_proposal)
        for item in (*sprites, *self._overlays.get("proposal", ())):
            item.setVisible(is_shown)

    # Pieces out of their places

    def carry(self, key: PieceKey, at: Point) -> None:
        sprite, piece = self._sprites[key], self.pieces[key]
        if sprite.zValue() != AIR_LAYER:
            sprite.piece = replace(piece, scale=max(0.62, piece.scale * 0.8), angle=5)
            sprite.setZValue(AIR_LAYER)
        sprite.hold(Pose(at, sprite.piece.scale, sprite.piece.angle))

    def raise_piece(self, key: PieceKey, height: float) -> None:
        piece = self.pieces[key]
        self._send(
            self._sprites[key],
            piece,
            Pose.of(piece)._replace(at=piece.at.moved(dy=-height)),
            motion.HOVER,
        )
        self._tick()

    def put_back(self, key: PieceKey) -> None:
        if piece := self.pieces.get(key):
            self._send(self._sprites[key], replace(piece, delay=0), Pose.of(piece))
            self._tick()

    # Overlays: named groups of items that are replaced whole

    def show_arrows(self, name: str, arrows: Iterable[Arrow], layer: float) -> None:
        self._overlay(name, [(self._scaled(arrow_item(arrow)), layer) for arrow in arrows])

    def show_outlines(self, name: str, outlines: Iterable[tuple[Piece, Outline]]) -> None:
        items = [
            (
                self._scaled(outline_item(piece, kind)),
                AIR_LAYER - 1 if kind is Outline.CURSOR else piece.layer + 0.005,
            )
            for piece, kind in outlines
        ]
        self._overlay(name, items)

    def show_floating(self, name: str, piece: Piece | None) -> None:
        match self._overlays.get(name):
            case [Sprite() as shown] if piece and shown.zoom == self.zoom:
                shown.piece = piece
                shown.hold(Pose.of(piece))
                return
        sprites = [Sprite(piece, Pose.of(piece), self._pixmaps, self.zoom)] if piece else []
        self._overlay(name, [(sprite, AIR_LAYER + 1) for sprite in sprites])

    def show_fixed(self, name: str, pieces: Iterable[Piece]) -> None:
        """Pieces that are no part of a frame, so that they can come and go during a drag."""
        sprites = [Sprite(each, Pose.of(each), self._pixmaps, self.zoom) for each in pieces]
        self._overlay(name, [(sprite, sprite.piece.layer) for sprite in sprites])

    def _overlay(self, name: str, items: Sequence[tuple[QGraphicsItem, float]]) -> None:
        for old in self._overlays.pop(name, []):
            self.removeItem(old)
        for item, layer in items:
            item.setZValue(layer)
            self.addItem(item)
        self._overlays[name] = [item for item, _ in items]

    def _scaled(self, item: QGraphicsItem) -> QGraphicsItem:
        item.setScale(self.zoom.unit)
        return item

    # Motion

    def _sprite(self, piece: Piece, pose: Pose) -> Sprite:
        sprite = Sprite(piece, pose, self._pixmaps, self.zoom)
        self.addItem(sprite)
        return sprite

    def _send(self, sprite: Sprite, piece: Piece, end: Pose, duration: int = motion.TRAVEL) -> None:
        sprite.setZValue(piece.layer)
        if piece.is_face_down != sprite.piece.is_face_down:
            duration = motion.FLIP
        elif sprite.pose == end:
            duration = 0
        elif piece.tumbles and sprite.pose.angle != end.angle:
            duration = motion.TUMBLE
        wait = (
            motion.paced(piece.delay * motion.STAGGER, self.pace) if duration != motion.HOVER else 0
        )
        sprite.travel(piece, end, _now() + wait, motion.paced(duration, self.pace))

    def _tick(self) -> None:
        self._advance(_now())

    def _advance(self, now: float) -> None:
        moving = [sprite.advance_to(now) for sprite in self._sprites.values()]
        for sprite in [sprite for sprite in self._leaving if not sprite.advance_to(now)]:
            self._leaving.remove(sprite)
            self.removeItem(sprite)
        if any(moving) or self._leaving:
            if not self._ticker.isActive():
                self._ticker.start()
        elif self._ticker.isActive():
            self._ticker.stop()
            self.came_to_rest.emit()


def _now() -> float:
    """Before Python 3.13, `monotonic` moves in steps as long as a frame on Windows."""
    return time.perf_counter() * 1000


def _off_table(piece: Piece, point: Point | None) -> Pose:
    if point is None:
        return Pose.of(piece)._replace(opacity=0.0)
    return Pose(point, min(piece.scale, _DISTANT_SCALE), 0.0, 0.0)
