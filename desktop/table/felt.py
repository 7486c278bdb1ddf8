"""The widget that shows the scene, and hands Qt's events to `Gestures`."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QToolTip

from desktop.table import following
from desktop.table.accessible_pieces import FOCUS, MENU, PRESS, AccessiblePieces
from desktop.table.frame import LEAST_SIZE, Frame, Interaction, Piece, Point, Size
from desktop.table.gestures import Gestures
from desktop.table.holding import DropRule
from desktop.table.intents import SKIP
from desktop.table.keys import PieceKey
from desktop.table.panning import Panner
from desktop.table.scene import TableScene
from desktop.table.sprites import Zoom
from desktop.table.zones import box_of
from desktop.theme.backdrops import draw_backdrop
from desktop.theme.drawing import draw_felt
from desktop.theme.style_sheet import table_scale_of, text_scale_of
from desktop.widgets import screen_reader
from desktop.widgets.basics import ENTER_KEYS, as_tooltip
from desktop.widgets.faults import survives_faults
from desktop.widgets.focus_mark import show_tip_beside
from engines.core.phrases import as_sentences

_DIRECTIONS: dict[int, Point] = {
    Qt.Key.Key_Left: Point(-1, 0),
    Qt.Key.Key_Right: Point(1, 0),
    Qt.Key.Key_Up: Point(0, -1),
    Qt.Key.Key_Down: Point(0, 1),
}
_PAGES: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_MARGIN = 24
_NOTCH = 120
_POINTERS = {
    Interaction.NONE: Qt.CursorShape.ArrowCursor,
    Interaction.CLICK: Qt.CursorShape.PointingHandCursor,
    Interaction.DRAG: Qt.CursorShape.OpenHandCursor,
    Interaction.AIM: Qt.CursorShape.OpenHandCursor,
}


@survives_faults
class Felt(QGraphicsView):
    resized = Signal()
    touched = Signal()
    """Any click, which skips whatever is playing."""
    menu_wanted = Signal(object, QPoint)
    scrolled = Signal(int)
    """By so many notches of the wheel, downwards."""

    is_always_whole = False
    """For a small picture of a table, which larger text does not enlarge."""
    narrow_size: Size | None = None
    """For an editor's table, which never scrolls sideways: its least size with fewer columns."""

    def __init__(
        self, drop_rule: DropRule, least_size: Size = LEAST_SIZE, *, backdrop: str = ""
    ) -> None:
        super().__init__()
        self._usual_backdrop = self.backdrop = backdrop
        self._least_size, self._wheel = least_size, 0
        self._task: tuple[str, str] | None = None
        self._drop_rule = drop_rule
        self._targets: list[Piece] = []
        self._panner = Panner(self)
        self._panner.crept.connect(self._carry_on)
        self.table = TableScene(self)
        self.gestures = Gestures(self.table, drop_rule)
        self.gestures.sight = self._sight
        self.gestures.focus_moved.connect(self._follow_focus)
        self.gestures.holding_changed.connect(self._show_signs)
        self.gestures.lingered.connect(self._show_tip)
        self._accessible = AccessiblePieces(self, self._box_in_pixels, self._act_for_reader)
        self.setScene(self.table)
        self.setAccessibleName("The table")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self._show_scroll_bars()
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.viewport().setMouseTracking(True)

    @property
    def zoom(self) -> Zoom:
        unit = self._wanted_unit
        if self.is_narrow:
            unit = min(unit, (self.width() - self._scroll_bar_width) / self.least_size.width)
        return Zoom(max(unit, 0.1), self.devicePixelRatioF())

    @property
    def is_narrow(self) -> bool:
        """Whether larger text leaves room only for `narrow_size`."""
        if self.narrow_size is None or self._enlargement == 1:
            return False
        return self._wanted_unit * self._least_size.width > self.width() - self._scroll_bar_width

    @property
    def least_size(self) -> Size:
        return self.narrow_size if self.narrow_size and self.is_narrow else self._least_size

    @property
    def table_size(self) -> Size:
        """Never under the least size, even while a new dialog gives the widget no room."""
        unit, room, least = self.zoom.unit, self.size(), self.least_size
        bar = self._scroll_bar_width
        width, height = (room.width() - bar) / unit, (room.height() - bar) / unit
        return Size(max(width, least.width), max(height, least.height))

    def show_frame(self, frame: Frame) -> None:
        if (backdrop := frame.backdrop or self._usual_backdrop) != self.backdrop:
            self.backdrop = backdrop
            self.resetCachedContent()
            self.viewport().update()
        is_rezoomed = self.zoom != self.table.zoom
        self.gestures.cancel()
        if is_rezoomed:
            self.table.wipe(self.zoom)
        self.gestures.felt = self.table_size
        self._fit_scene()
        before = {} if is_rezoomed else self.table.pieces
        self.table.show_pieces(frame.pieces, frame.arrows)
        self.gestures.follow_frame(frame)
        QToolTip.hideText()
        if is_rezoomed:
            self.table.finish()
        is_asking = self._enlargement > 1 and following.is_asking(frame)
        self._targets = following.targets_of(frame, self._drop_rule) if is_asking else []
        if self._enlargement > 1:
            self._follow_action(frame, before, is_rezoomed=is_rezoomed)
        self._show_signs()
        self._tell_reader()

    def enter_by_tab(self, *, forwards: bool) -> None:
        self.gestures.go_to_end(is_first=forwards)

    def to_pixels(self, point: Point) -> QPoint:
        return (QPointF(*point) * self.zoom.unit).toPoint() - self._panner.corner

    def _to_table(self, position: QPointF | QPoint) -> Point:
        unit, corner = self.zoom.unit, self._panner.corner
        return Point((position.x() + corner.x()) / unit, (position.y() + corner.y()) / unit)

    # An enlarged table scrolls

    @property
    def _enlargement(self) -> float:
        if self.narrow_size:
            return text_scale_of(self)
        return 1 if self.is_always_whole else table_scale_of(self)

    @property
    def _wanted_unit(self) -> float:
        """An enlarged table is measured from the room that it had before its panels grew."""
        room, scale = self.size(), self._enlargement
        if scale > 1:
            room = (self.window().size() - (self.window().size() - room) / scale) * scale
        return min(room.width() / self._least_size.width, room.height() / self._least_size.height)

    @property
    def _scroll_bar_width(self) -> int:
        return self.verticalScrollBar().sizeHint().width() if self._enlargement > 1 else 0

    def _show_scroll_bars(self) -> None:
        policy = Qt.ScrollBarPolicy
        bars = policy.ScrollBarAsNeeded if self._enlargement > 1 else policy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(policy.ScrollBarAlwaysOff if self.narrow_size else bars)
        self.setVerticalScrollBarPolicy(bars)

    def _fit_scene(self) -> None:
        size = QSizeF(*self.table_size) * self.zoom.unit
        if (whole := QRectF(QPointF(), size.toSize())) != self.sceneRect():
            self.setSceneRect(whole)
            self.resetCachedContent()
            self._show_scroll_bars()

    def _scroll_to(self, piece: Piece | None) -> None:
        if piece and self._enlargement > 1:
            box, unit = box_of(piece), self.zoom.unit
            self._panner.stop()
            self.ensureVisible(QRectF(box.topLeft() * unit, box.size() * unit), _MARGIN, _MARGIN)

    def _follow_action(
        self, frame: Frame, before: Mapping[PieceKey, Piece], *, is_rezoomed: bool
    ) -> None:
        """During one question, it stays where a person puts it until a piece is laid out."""
        task = (frame.prompt.title, frame.status) if following.is_asking(frame) else None
        is_same_turn = self._task is not None and self._task[1] == frame.status
        is_new, self._task = is_rezoomed or task != self._task, task
        top_of_hand = self.table_size.height - frame.foot
        all_changed = following.changed(before, frame.pieces)
        changed = [each for each in all_changed if each.at.y < top_of_hand]
        if task is None and frame.prompt.main not in (None, SKIP):
            wanted = all_changed  # A card in hand awaits a yes or a no.
        elif task is None:
            wanted = changed if frame.prompt.title else []
        else:
            first = following.laid_out(before, changed)
            if is_new:  # Laying a card out may itself change the question.
                cards = [each for each in first if is_same_turn and each.key.card is not None]
                first = [self.gestures.focused, *cards] if self.gestures.focused else cards
            elif not first:
                return
            asked = following.asked_about(frame, self._targets, top_of_hand, self._sight())
            wanted = [*first, *asked, *changed]
        centre = following.centre_for(wanted, self._sight())
        if task and is_new and wanted:
            centre = following.centre_to_aim(wanted[0], self._targets, self._sight()) or centre
        if centre is not None:
            pace = 0 if is_rezoomed else self.table.pace
            self._panner.centre_on((centre * self.zoom.unit).toPoint(), pace)

    def _show_signs(self) -> None:
        holding = self.gestures.holding
        targets = holding.legal_targets if holding else self._targets
        signs = following.signs_for(self.table.pieces.values(), targets, self._sight())
        self.table.show_fixed("signs", signs if self._enlargement > 1 else ())

    def _carry_on(self, pointer: QPoint) -> None:
        if self.gestures.holding:
            self.gestures.pointer_moved(self._to_table(pointer))
        else:
            self._panner.stop_creeping()

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self.gestures.follow_sight()
        self._show_signs()
        self._tell_reader()

    # Reading without a pointer

    def _box_in_pixels(self, box: QRectF) -> QRect:
        corners = Point(box.left(), box.top()), Point(box.right(), box.bottom())
        return QRect(*map(self.to_pixels, corners))

    def _sight(self) -> QRectF:
        corner, unit = self._to_table(QPoint()), self.zoom.unit
        return QRectF(*corner, self.viewport().width() / unit, self.viewport().height() / unit)

    def _show_tip(self, piece: Piece) -> None:
        box = self._box_in_pixels(box_of(piece)) & self.rect()
        show_tip_beside(self, box, piece.tip)

    def _follow_focus(self) -> None:
        QToolTip.hideText()
        self._scroll_to(self.gestures.focused)
        self._tell_reader()
        if (holding := self.gestures.holding) and (result := holding.drop_result):
            screen_reader.announce(self, as_sentences(result.tag, result.detail))

    def _tell_reader(self) -> None:
        if self._accessible.is_wanted:
            pieces, holding, focused = (
                self.table.pieces,
                self.gestures.holding,
                self.gestures.focused,
            )
            playable = {key for key, each in pieces.items() if each.is_playable}
            playable |= {each.key for each in holding.legal_targets} if holding else set()
            held = holding.piece.key if holding else None
            self._accessible.show_pieces(
                pieces.values(), playable, focused.key if focused else None, held
            )

    def _act_for_reader(self, key: PieceKey, action: str) -> None:
        self.setFocus()
        if action == PRESS:
            self.gestures.enter_on(self.table.pieces[key])
        elif not (action == FOCUS and self.gestures.holding):  # A reader looks about meanwhile.
            self.gestures.go_to(piece := self.table.pieces[key])
            if action == MENU:
                self.menu_wanted.emit(key, self.mapToGlobal(self.to_pixels(piece.at)))

    # Qt's events

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self.backdrop:
            draw_backdrop(painter, self.backdrop, self.sceneRect())
        else:
            draw_felt(painter, self.sceneRect())

    def sizeHint(self) -> QSize:
        """An enlarged table takes the room that is left, and never makes its screen scroll."""
        return self.minimumSizeHint() if self._enlargement > 1 else super().sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scene()
        super().resizeEvent(event)
        self.resized.emit()
        self.table.finish()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.resized.emit()
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            piece = (
                None
                if self.gestures.holding
                else self.gestures.piece_at(self._to_table(event.pos()))
            )
            QToolTip.showText(event.globalPos(), as_tooltip(piece.tip if piece else ""), self)
            return True
        if event.type() == QEvent.Type.Leave:
            self.gestures.pointer_left()
            self._panner.stop_creeping()
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.gestures.cancel()
            return
        if not self.gestures.holding:
            self.table.finish()
            self.touched.emit()
        self._panner.stop()
        self.gestures.pointer_down(self._to_table(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.gestures.holding and self._enlargement > 1:
            self._panner.creep_towards(event.position().toPoint())
        point = self._to_table(event.position())
        self.gestures.pointer_moved(point)
        if self.gestures.holding:
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            return
        piece = self.gestures.piece_at(point)
        self.viewport().setCursor(_POINTERS[piece.interaction if piece else Interaction.NONE])
        if event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self.gestures.show_loupe()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.gestures.pointer_up(self._to_table(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.gestures.double_click(self._to_table(event.position()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._enlargement > 1:
            super().wheelEvent(event)
            return
        self._wheel -= event.angleDelta().y()
        if notches := int(self._wheel / _NOTCH):
            self._wheel = 0
            self.scrolled.emit(notches)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.gestures.cancel()
        by_pointer = event.reason() == QContextMenuEvent.Reason.Mouse
        piece = (
            self.gestures.piece_at(self._to_table(event.pos()))
            if by_pointer
            else self.gestures.cursor
        )
        if piece:
            where = event.globalPos() if by_pointer else self.mapToGlobal(self.to_pixels(piece.at))
            self.menu_wanted.emit(piece.key, where)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _DIRECTIONS:
            self.gestures.arrow(_DIRECTIONS[key])
        elif key in _PAGES:
            self.gestures.next_playable(_PAGES[key])
        elif key == Qt.Key.Key_Home:
            self.gestures.go_to_start()
        elif key in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.gestures.enter()
        elif key == Qt.Key.Key_Escape:
            event.setAccepted(self.gestures.holding is not None)
            self.gestures.cancel()
        elif key == Qt.Key.Key_Alt:
            self.gestures.show_loupe()
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Alt:
            self.gestures.hide_loupe()
        event.ignore()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        if self.hasFocus() and self.isVisible() and self.gestures.tab(1 if forwards else -1):
            return True
        return super().focusNextPrevChild(forwards)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._tell_reader()  # One may have been started since the last frame.

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.gestures.cancel()
        self.gestures.hide_loupe()
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.gestures.hide_cursor()
        super().focusOutEvent(event)
