"""The pointer at the open table: pointing, selecting and dragging."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from desktop.table.art import CARD
from desktop.table.frame import Piece, Point
from desktop.table.open.art import TRACKER, TRACKER_BUTTON
from desktop.table.open.dragging import Boxing, Carrying, Keys, Panning, Surfaces, is_over
from desktop.table.open.drops import Load
from desktop.table.open.floater import Floater
from desktop.table.open.pieces import TAG, thing_key
from desktop.theme import motion
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import as_tooltip
from desktop.widgets.faults import survives_faults
from engines.open_table.moves import Adjust, Source, Told
from engines.open_table.state import Board
from engines.open_table.things import Stack, Tracker

_LEFT, _RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_ADDING = Keys.ShiftModifier | Keys.ControlModifier
_LONG_PRESS = 400
_NOTCH = 120
_LOUPE = 2.3


@dataclass(frozen=True, slots=True)
class Aim:
    """What lies under the pointer."""

    where: QPoint
    piece: Piece | None = None
    thing: int | None = None
    held: int | None = None
    """A place in the hand."""


@survives_faults
class Handling(QObject):
    dropped = Signal(object)
    """With a move, whose result is already in its place."""
    clicked = Signal(object)
    """With a move."""
    activated = Signal(object)
    menu_wanted = Signal(object)
    """Both with an `Aim`."""
    selected = Signal()

    def __init__(self, surfaces: Surfaces, screen: QWidget) -> None:
        super().__init__(screen)
        self._surfaces, self._camera, self._hand = surfaces, surfaces.camera, surfaces.hand
        self.table = surfaces.camera.table
        self.chosen: set[int] = set()
        self.is_live = True
        """If not, the table can be looked over but not changed."""
        self.drag: Carrying | Boxing | Panning | None = None
        self._pointer: QPoint | None = None
        self._press: tuple[Aim, Qt.MouseButton] | None = None
        self._wheel = 0
        self.loupe, self._lingering = Floater(screen), QTimer(self, singleShot=True)
        self._lingering.timeout.connect(self.show_loupe)
        self._holding = QTimer(self, singleShot=True, interval=_LONG_PRESS)
        self._holding.timeout.connect(self._lift_whole)
        for view in (self._camera, self._hand):
            view.viewport().setMouseTracking(True)
            view.viewport().installEventFilter(self)

    def show_table(self, table: Board, told: Told | None = None) -> None:
        """Whatever was being dragged is let go."""
        if self.drag:
            self.drag.end()
        self.table, self.drag, self._press = table, None, None
        self.chosen &= table.things.keys()
        self.loupe.put_away()
        self._camera.show_table(table, self.chosen, told)
        self._hand.show_hand(table)

    def cancel(self) -> None:
        if self.drag or self._press:
            self.show_table(self.table)

    def select(self, things: set[int]) -> None:
        if things != self.chosen:
            self.chosen = things
            self._camera.show_table(self.table, things)
            self.selected.emit()

    @property
    def aim(self) -> Aim | None:
        return self._aim_at(self._pointer) if self._pointer else None

    def forget_pointer(self) -> None:
        """The keys have taken over, until the pointer moves again."""
        self._pointer = None
        self.loupe.put_away()

    def show_loupe(self) -> None:
        """In the corner of the table that is further from the pointer."""
        aim, camera, chosen = self.aim, self._camera, self._hand.chosen
        piece = aim.piece if aim else None
        if not aim and self._hand.hasFocus() and chosen in range(len(self._hand.cards)):
            piece = self._hand.cards[chosen or 0]
        elif not aim and len(self.chosen) == 1:
            piece = camera.table_scene.pieces.get(thing_key(min(self.chosen)))
        if piece and piece.loupe and not self._press:
            scale = _LOUPE * scale_of(camera)
            x, y = (round(side * scale / 2) + 16 for side in CARD)
            is_in_the_way = aim and camera.mapFromGlobal(aim.where).x() < 2 * x + 80
            middle = QPoint(camera.width() - x if is_in_the_way else x, y)
            self.loupe.show_art(piece.loupe, scale, camera.mapToGlobal(middle))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent):
            where = event.globalPosition().toPoint()
            if kind == QEvent.Type.MouseMove:
                self._moved(where, event.modifiers())
            elif kind == QEvent.Type.MouseButtonRelease:
                self._released(where, event.button(), event.modifiers())
            else:
                self._pressed(where, event.button(), kind == QEvent.Type.MouseButtonDblClick)
        elif isinstance(event, QWheelEvent):
            steps = int((self._wheel + event.angleDelta().y()) / _NOTCH)
            self._wheel += event.angleDelta().y() - steps * _NOTCH
            if steps and watched is self._camera.viewport():
                self._camera.zoom_by(steps, event.position().toPoint())
        elif isinstance(event, QHelpEvent):
            piece = None if self._press else self._aim_at(event.globalPos()).piece
            QToolTip.showText(
                event.globalPos(), as_tooltip(piece.tip if piece else ""), self._camera
            )
        elif kind == QEvent.Type.Leave and not self._press:
            self.forget_pointer()
            self._hand.choose(None)
        else:
            # The right button may be about to pan, so its menu waits for the release.
            return isinstance(event, QContextMenuEvent)
        return True

    def _aim_at(self, where: QPoint) -> Aim:
        if is_over(self._hand, where):
            held = self._hand.place_at(self._hand.mapFromGlobal(where))
            return Aim(where, None if held is None else self._hand.cards[held], held=held)
        piece = self._camera.table_scene.piece_under(self._surfaces.on_table(where))
        return Aim(where, piece, piece.key.number if piece else None)

    def _pressed(self, where: QPoint, button: Qt.MouseButton, is_double: bool) -> None:
        if self._press:
            self.cancel()
            return
        self._pointer, aim = where, self._aim_at(where)
        self.loupe.put_away()
        if button == _LEFT and is_double and aim.piece and self.is_live and not self._step_at(aim):
            self.activated.emit(aim)
        else:
            self._press = aim, button
            self._holding.start()

    def _moved(self, where: QPoint, keys: Keys) -> None:
        self._pointer = where
        if self._press and not self.drag:
            aim, button = self._press
            if (where - aim.where).manhattanLength() >= QApplication.startDragDistance() // 2:
                self.drag = self._begin(aim, button, keys)
        if self.drag:
            self.drag.move_to(where, keys)
        elif not self._press:
            aim = self._aim_at(where)
            self._hand.choose(aim.held)
            shape = Qt.CursorShape.OpenHandCursor if aim.piece else Qt.CursorShape.ArrowCursor
            for view in (self._camera, self._hand):
                view.viewport().setCursor(shape)
            if not (aim.piece and aim.piece.loupe):
                self.loupe.put_away()
            elif self.loupe.isVisible() or Keys.AltModifier in keys:
                self.show_loupe()
            else:
                self._lingering.start(motion.LOUPE_DELAY)

    def _released(self, where: QPoint, button: Qt.MouseButton, keys: Keys) -> None:
        if not self._press or self._press[1] != button:
            return
        aim, drag = self._press[0], self.drag
        if isinstance(drag, Carrying):
            drag.move_to(where, keys)
            if drag.landing.move:
                self.dropped.emit(drag.landing.move)
        if drag:
            self.cancel()
            return
        self._press, things = None, {aim.thing} if aim.thing else set()
        if self.is_live and button == _RIGHT:
            self.select(self.chosen if things & self.chosen else things)
            self.menu_wanted.emit(aim)
        elif self.is_live and button == _LEFT and aim.thing and (step := self._step_at(aim)):
            self.clicked.emit(Adjust(things=(aim.thing,), by=step))
        elif self.is_live and button == _LEFT:
            self.select(self.chosen ^ things if keys & _ADDING else things)

    def _step_at(self, aim: Aim) -> int:
        """What a click there adds to a tracker."""
        thing = self.table.things.get(aim.thing or 0)
        across = self._surfaces.on_table(aim.where).x - thing.at.x if thing else 0
        is_button = isinstance(thing, Tracker) and abs(across) > TRACKER.width / 2 - TRACKER_BUTTON
        if not is_button:
            return 0
        return 1 if across > 0 else -1

    def _lift_whole(self) -> None:
        if self._press and not self.drag and self.is_live:
            aim, button = self._press
            thing = self.table.things.get(aim.thing or 0)
            if button == _LEFT and aim.thing and isinstance(thing, Stack) and len(thing.cards) > 1:
                self.select(self.chosen if aim.thing in self.chosen else {aim.thing})

    def _begin(
        self, aim: Aim, button: Qt.MouseButton, keys: Keys
    ) -> Carrying | Boxing | Panning | None:
        surfaces, table = self._surfaces, self.table
        if button != _LEFT or not self.is_live:
            return Panning(self._camera, aim.where)
        if aim.piece is None:
            kept = self.chosen if keys & _ADDING else set()
            if is_over(self._hand, aim.where):
                return None
            return Boxing(surfaces, aim.where, lambda boxed: self.select(kept | boxed))
        if aim.thing is None:
            load = Load.of_card(table, Source(places=(aim.held or 0,)), is_up=True)
            self._hand.show_hand(table, aim.held)
            self._hand.table_scene.finish()
            return Carrying(surfaces, table, load, aim.piece.art, Point(0, 0))
        self._camera.table_scene.finish()
        thing, pointer = table.things[aim.thing], surfaces.on_table(aim.where)
        offset = Point(thing.at.x - pointer.x, thing.at.y - pointer.y)
        art = self._camera.table_scene.pieces.get(thing_key(aim.thing), aim.piece).art
        things = self.chosen if aim.thing in self.chosen else {aim.thing}
        is_whole = len(things) > 1 or aim.piece.key.kind == TAG or not self._holding.isActive()
        if isinstance(thing, Stack) and len(thing.cards) > 1 and not is_whole:
            top = Source(stack=aim.thing, places=(len(thing.cards) - 1,))
            (rest := table.copy()).change(aim.thing, cards=thing.cards[:-1])
            self._camera.show_table(rest, self.chosen)
            return Carrying(
                surfaces, table, Load.of_card(table, top, is_up=thing.is_up), art, offset
            )
        return Carrying(surfaces, table, Load.of_things(table, aim.thing, things), art, offset)
