"""A drag in progress: of a load, of a box to select with, or of the table itself."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPen
from PySide6.QtWidgets import QWidget

from desktop.table.art import Pill
from desktop.table.frame import Art, Point
from desktop.table.open.camera import Camera
from desktop.table.open.drops import InHand, Landing, Load, Place, landing
from desktop.table.open.floater import Floater, SceneFloater
from desktop.table.open.hand import HandStrip
from desktop.table.open.pieces import extent_of
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.style_sheet import scale_of
from engines.core.seats import SeatId
from engines.open_table.state import Board
from engines.open_table.things import Spot

Keys = Qt.KeyboardModifier

_HALF_OF_WORDS = 230, 12


@dataclass(frozen=True, slots=True)
class Surfaces:
    """Everywhere that a card can be carried to. Positions between them are global."""

    camera: Camera
    hand: HandStrip
    seat_under: Callable[[QPoint], SeatId | None]
    ghost: Floater
    words: Floater
    low_words: SceneFloater

    def on_table(self, where: QPoint) -> Point:
        return self.camera.to_table(self.camera.mapFromGlobal(where))


def is_over(widget: QWidget, where: QPoint) -> bool:
    return widget.rect().contains(widget.mapFromGlobal(where))


class Carrying:
    def __init__(
        self, surfaces: Surfaces, table: Board, load: Load, art: Art, offset: Point
    ) -> None:
        """`offset` is from the pointer to the middle of what it holds."""
        self._surfaces, self._table, self._load = surfaces, table, load
        self._art, self._offset = art, offset
        self.landing = Landing()
        camera = surfaces.camera
        self._scale = scale_of(camera)
        across, down = (round(half * self._scale) for half in _HALF_OF_WORDS)
        felt = QRect(camera.mapToGlobal(QPoint()), camera.size())
        self._inland = felt.adjusted(across, down, -across, -down)
        camera.table_scene.lift(load.things)

    def move_to(self, where: QPoint, keys: Keys) -> None:
        surfaces, load, camera = self._surfaces, self._load, self._surfaces.camera
        spot = Spot(0, 0).moved(*surfaces.on_table(where).moved(*self._offset))
        place, found = self._place(where, spot), Landing()
        if place is not None:
            turns, is_under = Keys.ShiftModifier in keys, Keys.ControlModifier in keys
            found = landing(self._table, load, place, turns=turns, is_under=is_under)
        if found.pile != self.landing.pile:
            camera.table_scene.single_out(found.pile)
        self.landing = found
        camera.table_scene.shift(spot.x - load.start.x, spot.y - load.start.y)
        is_on_felt = bool(load.things) and place is spot
        if is_on_felt or not load.sources:
            surfaces.ghost.put_away()
        elif place is spot:
            middle = camera.mapToGlobal(camera.to_pixels(spot))
            surfaces.ghost.show_art(self._art, camera.zoom, middle)
        else:
            scale = self._scale * (1 if is_over(surfaces.hand, where) else 0.45)
            surfaces.ghost.show_art(
                self._art, scale, where + (QPointF(*self._offset) * scale).toPoint()
            )
        rise = (88 - self._offset.y) * camera.zoom if place is spot else 50 * self._scale
        self._say(found.words, where - QPoint(0, int(rise)), is_on_felt=is_on_felt)

    def end(self) -> None:
        self._surfaces.camera.table_scene.single_out(None)
        self._surfaces.ghost.put_away()
        self._say("", QPoint(), is_on_felt=False)

    def _say(self, words: str, at: QPoint, *, is_on_felt: bool) -> None:
        """Words that would be cut off by the felt's edge, or lie under the ghost, float higher."""
        high, low = self._surfaces.words, self._surfaces.low_words
        if not words:
            high.put_away()
            low.put_away()
        elif is_on_felt and self._inland.contains(at):
            high.put_away()
            low.show_art(Pill(words), self._scale, at)
        else:
            low.put_away()
            high.show_art(Pill(words), self._scale, at)
            high.raise_()

    def _place(self, where: QPoint, spot: Spot) -> Place | None:
        surfaces = self._surfaces
        if is_over(surfaces.camera, where):
            return spot
        if is_over(hand := surfaces.hand, where):
            return InHand(self._table.actor, hand.gap_at(hand.mapFromGlobal(where)))
        seat = surfaces.seat_under(where)
        return InHand(seat) if seat else None


class Boxing:
    def __init__(
        self, surfaces: Surfaces, start: QPoint, select: Callable[[set[int]], None]
    ) -> None:
        self._surfaces, self._select = surfaces, select
        self._corner = QPointF(*surfaces.on_table(start))
        self._boxes = {}
        for number, thing in surfaces.camera.table.things.items():
            width, height = extent_of(thing)
            x, y = thing.at
            self._boxes[number] = QRectF(x - width / 2, y - height / 2, width, height)
        edge = QPen(tint(colours.FOCUS), 0)
        self._item = surfaces.camera.table_scene.addRect(QRectF(), edge, tint(colours.FOCUS, 0.12))

    def move_to(self, where: QPoint, keys: Keys) -> None:
        box = QRectF(self._corner, QPointF(*self._surfaces.on_table(where))).normalized()
        self._item.setRect(box)
        self._select({number for number, each in self._boxes.items() if box.intersects(each)})

    def end(self) -> None:
        self._surfaces.camera.table_scene.removeItem(self._item)


class Panning:
    def __init__(self, camera: Camera, start: QPoint) -> None:
        self._camera, self._last = camera, start

    def move_to(self, where: QPoint, keys: Keys) -> None:
        self._camera.pan(where - self._last)
        self._last = where

    def end(self) -> None:
        pass
