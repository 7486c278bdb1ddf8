"""The widget that shows the scene, and hands Qt's events to `Gestures`."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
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

from desktop.table.frame import LEAST_SIZE, Frame, Interaction, Point, Size
from desktop.table.gestures import Gestures
from desktop.table.holding import DropRule
from desktop.table.scene import TableScene
from desktop.table.sprites import Zoom
from desktop.theme.backdrops import draw_backdrop
from desktop.theme.drawing import draw_felt
from desktop.widgets.basics import ENTER_KEYS, as_tooltip
from desktop.widgets.faults import survives_faults

_DIRECTIONS: dict[int, Point] = {
    Qt.Key.Key_Left: Point(-1, 0),
    Qt.Key.Key_Right: Point(1, 0),
    Qt.Key.Key_Up: Point(0, -1),
    Qt.Key.Key_Down: Point(0, 1),
}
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

    def __init__(
        self, drop_rule: DropRule, least_size: Size = LEAST_SIZE, *, backdrop: str = ""
    ) -> None:
        super().__init__()
        self._usual_backdrop = self.backdrop = backdrop
        self._least_size, self._wheel = least_size, 0
        self.table = TableScene(self)
        self.gestures = Gestures(self.table, drop_rule)
        self.gestures.cursor_moved.connect(self.setAccessibleDescription)
        self.setScene(self.table)
        self.setAccessibleName("The table")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.viewport().setMouseTracking(True)

    @property
    def zoom(self) -> Zoom:
        unit = min(self.width() / self._least_size.width, self.height() / self._least_size.height)
        return Zoom(max(unit, 0.1), self.devicePixelRatioF())

    @property
    def table_size(self) -> Size:
        return Size(self.width() / self.zoom.unit, self.height() / self.zoom.unit)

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
        self.table.show_pieces(frame.pieces, frame.arrows)
        self.gestures.follow_frame(frame)
        QToolTip.hideText()
        if is_rezoomed:
            self.table.finish()

    def to_pixels(self, point: Point) -> QPoint:
        return (QPointF(*point) * self.zoom.unit).toPoint()

    def _to_table(self, position: QPointF | QPoint) -> Point:
        return Point(position.x() / self.zoom.unit, position.y() / self.zoom.unit)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self.backdrop:
            draw_backdrop(painter, self.backdrop, self.sceneRect())
        else:
            draw_felt(painter, self.sceneRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(QRectF(self.rect()))
        self.resetCachedContent()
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
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.gestures.cancel()
            return
        if not self.gestures.holding:
            self.table.finish()
            self.touched.emit()
        self.gestures.pointer_down(self._to_table(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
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
        if self.hasFocus() and self.gestures.tab(1 if forwards else -1):
            return True
        return super().focusNextPrevChild(forwards)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.gestures.cancel()
        self.gestures.hide_loupe()
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.gestures.hide_cursor()
        super().focusOutEvent(event)
