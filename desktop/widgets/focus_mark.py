"""A widget that the keys have reached shows what a hover would, and is ringed if it must be."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QFrame,
    QGraphicsView,
    QLineEdit,
    QPlainTextEdit,
    QToolTip,
    QWidget,
)

from desktop.theme import motion
from desktop.widgets.basics import as_tooltip
from desktop.widgets.faults import survives_faults

_SHOW_THEIR_FOCUS = (QAbstractButton, QLineEdit, QPlainTextEdit, QAbstractSpinBox)
_BY_KEYS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
}


@runtime_checkable
class HasHoverSpots(Protocol):
    """A painted widget whose parts have tooltips of their own. The arrows go through them."""

    def hover_spots(self) -> list[QRect]: ...


def mark_focus(widget: QWidget) -> None:
    """The mark lasts until the focus moves on. A table marks its pieces itself."""
    marks = widget.findChildren(_FocusMark, options=Qt.FindChildOption.FindDirectChildrenOnly)
    if not isinstance(widget, QGraphicsView) and not any(each.is_live for each in marks):
        _FocusMark(widget)


def show_tip_beside(view: QWidget, box: QRect, tip: str) -> None:
    """Below the box or, in the lower half of the view, above it."""
    QToolTip.showText(view.mapToGlobal(box.bottomLeft()), as_tooltip(tip), view)
    for shown in QApplication.topLevelWidgets() if box.center().y() > view.height() / 2 else ():
        if shown.windowType() == Qt.WindowType.ToolTip:
            shown.move(shown.x(), view.mapToGlobal(box.topLeft()).y() - shown.height() - 8)


@survives_faults
class _FocusMark(QFrame):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.is_live = True
        self._widget, self._spot = widget, 0
        self._timer = QTimer(self, singleShot=True, interval=motion.LOUPE_DELAY)
        self._timer.timeout.connect(self._show_tip)
        self.setObjectName("focus-ring")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setVisible(
            not isinstance(widget, _SHOW_THEIR_FOCUS) or widget.property("is_picture") is True
        )
        widget.installEventFilter(self)
        self._step(0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus():
            self.is_live = False
            watched.removeEventFilter(self)
            self._timer.stop()
            self.hide()
            self.deleteLater()
            if event.reason() in _BY_KEYS and (heir := QApplication.focusWidget()):
                mark_focus(heir)
        elif event.type() == QEvent.Type.Resize:
            self.setGeometry(self._box)
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self._timer.stop()
            if event.key() in STEPS and isinstance(watched, HasHoverSpots | QAbstractItemView):
                self._step(STEPS[event.key()])
                return isinstance(watched, HasHoverSpots)
        return False

    @property
    def _spots(self) -> list[QRect]:
        spots = self._widget.hover_spots() if isinstance(self._widget, HasHoverSpots) else []
        return spots or [self._widget.rect()]

    @property
    def _box(self) -> QRect:
        return (spots := self._spots)[self._spot % len(spots)]

    def _step(self, way: int) -> None:
        self._spot += way
        self.setGeometry(self._box)
        QToolTip.hideText()
        self._timer.start()

    def _show_tip(self) -> None:
        widget, box = self._widget, self._box
        if isinstance(view := widget, QAbstractItemView):
            widget, box = view.viewport(), view.visualRect(view.currentIndex())
        where = widget.mapToGlobal(QPoint(box.left(), box.bottom() - 8))
        QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, box.center(), where))
