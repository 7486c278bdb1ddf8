"""A window onto the open table, which zooms and pans."""

from collections.abc import Callable, Collection
from dataclasses import replace
from math import floor, log

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView

from desktop.table.art import CardBack
from desktop.table.frame import Piece, Point
from desktop.table.keys import PieceKey
from desktop.table.open.deck_source import FacePainter
from desktop.table.open.pieces import extent_of, pieces_of, thing_key
from desktop.table.open.scene import OpenScene
from desktop.table.sprites import Pose, Zoom
from desktop.theme.drawing import draw_felt
from desktop.theme.style_sheet import scale_of
from desktop.widgets.faults import survives_faults
from engines.core.seats import SeatId
from engines.open_table.moves import Told
from engines.open_table.state import Board
from engines.open_table.things import REACH, Spot, Stack, Thing

_STEP = 1.15
_STEPS = range(-17, 8)
_USUAL_STEP = -2
_BORDER = 50


@survives_faults
class Camera(QGraphicsView):
    resized = Signal()

    def __init__(self, face_painter: FacePainter, table: Board) -> None:
        super().__init__()
        self.face_painter, self.table = face_painter, table
        self.table_scene = OpenScene(self)
        self.seat_at: Callable[[SeatId], QPoint | None] = lambda seat: None
        """Where on the screen a seat's cards are seen to go."""
        self._step, self._middle = _USUAL_STEP, QPointF()
        self._cloth = QPixmap()
        self._kept: dict[int, tuple[Thing, bool, list[Piece]]] = {}
        self.setScene(self.table_scene)
        self.setSceneRect(QRectF(-9 * REACH, -9 * REACH, 18 * REACH, 18 * REACH))
        self.setAccessibleName("The table")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(self.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setOptimizationFlag(self.OptimizationFlag.DontAdjustForAntialiasing)
        self.setInteractive(False)

    # What is on the table

    def show_table(self, table: Board, chosen: Collection[int], told: Told | None = None) -> None:
        """`told` is of the move that has just led here, if one has."""
        before, self.table = self.table, table
        kept = self._kept if before.faces == table.faces else {}
        self._kept = {}
        for number, thing in table.things.items():
            is_selected = number in chosen
            was, was_selected, pieces = kept.get(number, (None, False, []))
            if (was is not thing and was != thing) or was_selected != is_selected:
                pieces = list(pieces_of(table, number, self.face_painter, is_selected=is_selected))
            self._kept[number] = thing, is_selected, pieces
        shown = [piece for _, _, pieces in self._kept.values() for piece in pieces]
        source = before.things.get(told.source or 0) if told else None
        if source:
            start = Point(*source.at)
            shown = [
                p if p.key in self.table_scene.pieces else replace(p, comes_from=start)
                for p in shown
            ]
        if told and (target := table.things.get(told.target or 0)):
            for key, piece in self.table_scene.pieces.items():
                if piece.target and key.number not in table.things:
                    self.table_scene.send_off(key, Point(*target.at))
        self.table_scene.show_pieces(shown, ())
        if told:
            self._show_shuffles(before)
            self._show_dealing(before, source)

    def _show_shuffles(self, before: Board) -> None:
        for number, thing in self.table.things.items():
            was = before.things.get(number)
            if (
                isinstance(was, Stack)
                and isinstance(thing, Stack)
                and was.shuffles < thing.shuffles
            ):
                top = self.table_scene.pieces[thing_key(number)]
                for index in range(min(8, len(thing.cards) - 1)):
                    side = index % 2 * 2 - 1
                    card = replace(top, layer=top.layer + 0.1 - index / 100, delay=index)
                    start = top.at.moved(side * 62, 6 - index * 2)
                    self.table_scene.flourish(card, start, top.angle + side * 14, Pose.of(top))

    def _show_dealing(self, before: Board, source: Thing | None) -> None:
        seats = self.table.hands
        for turn, (seat, hand) in enumerate(seats.items()):
            if source and (where := self.seat_at(seat)):
                end = Pose(self.to_table(self.mapFromGlobal(where)), 0.5, 40, 0.3)
                for index in range(min(6, len(hand) - len(before.hands[seat]))):
                    start = Point(*source.at)
                    card = Piece(PieceKey(""), CardBack(), start, delay=index * len(seats) + turn)
                    self.table_scene.flourish(card, start, 0, end)

    # Where it looks

    @property
    def zoom(self) -> float:
        """Pixels to a table unit."""
        return self.table_scene.zoom.unit

    @property
    def middle(self) -> Spot:
        return Spot(0, 0).moved(self._middle.x(), self._middle.y())

    def to_table(self, pixel: QPoint) -> Point:
        point = self.mapToScene(pixel)
        return Point(point.x(), point.y())

    def to_pixels(self, point: Point | Spot) -> QPoint:
        return self.mapFromScene(QPointF(*point))

    def pan(self, pixels: QPoint) -> None:
        self._aim(self._step, self._middle - QPointF(pixels) / self.zoom)

    def zoom_by(self, steps: int, about: QPoint | None = None) -> None:
        """What lies at `about` stays there."""
        step = max(_STEPS[0], min(_STEPS[-1], self._step + steps))
        fixed = self._middle if about is None else self.mapToScene(about)
        self._aim(step, fixed + (self._middle - fixed) * _STEP ** (self._step - step))

    def fit(self) -> None:
        box = self._bounds()
        room = min(self.width() / box.width(), self.height() / box.height()) / scale_of(self)
        self._aim(max(_STEPS[0], min(_USUAL_STEP, floor(log(room or 1, _STEP)))), box.center())

    def fit_if_needed(self) -> None:
        if not self._sight().contains(self._bounds().adjusted(*[_BORDER] * 2, *[-_BORDER] * 2)):
            self.fit()

    def bring_into_sight(self, at: Spot) -> None:
        """By as small a pan as will do."""
        sight = self._sight().adjusted(100, 100, -100, -100)
        dx = at.x - max(sight.left(), min(sight.right(), at.x))
        dy = at.y - max(sight.top(), min(sight.bottom(), at.y))
        self._aim(self._step, self._middle + QPointF(dx, dy))

    def _bounds(self) -> QRectF:
        box = QRectF() if self.table.things else QRectF(-1, -1, 2, 2)
        for thing in self.table.things.values():
            width, height = extent_of(thing)
            box |= QRectF(thing.at.x - width / 2, thing.at.y - height / 2, width, height)
        return box.adjusted(-_BORDER, -_BORDER, _BORDER, _BORDER)

    def _sight(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    def _aim(self, step: int, middle: QPointF) -> None:
        x, y = (max(-REACH, min(REACH, each)) for each in (middle.x(), middle.y()))
        self._step, self._middle = step, QPointF(x, y)
        zoom = _STEP**step * scale_of(self)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.centerOn(self._middle)
        self.table_scene.look_at(self._sight(), Zoom(zoom, self.devicePixelRatioF()))
        self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """The light stays where it is as the table moves under it."""
        painter.setWorldMatrixEnabled(False)
        painter.drawPixmap(0, 0, self._cloth)
        painter.setWorldMatrixEnabled(True)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.FontChange):
            self._aim(self._step, self._middle)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._cloth = QPixmap(self.size() * self.devicePixelRatioF())
        self._cloth.setDevicePixelRatio(self.devicePixelRatioF())
        with QPainter(self._cloth) as painter:
            draw_felt(painter, QRectF(self.rect()))
        self._aim(self._step, self._middle)
        self.resized.emit()
