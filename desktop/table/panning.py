"""Moving the view of an enlarged table: gliding to a place, and creeping under a held piece."""

from PySide6.QtCore import QEasingCurve, QObject, QPoint, QTimer, QVariantAnimation, Signal
from PySide6.QtWidgets import QAbstractScrollArea

from desktop.theme import motion

_EDGE, _STEP = 36, 12
"""In pixels: how near an edge the pointer makes the view creep, and how far in one frame."""


class Panner(QObject):
    crept = Signal(QPoint)
    """With the place of the pointer, under which the table has moved."""

    def __init__(self, view: QAbstractScrollArea) -> None:
        super().__init__(view)
        self._viewport, self._pointer = view.viewport(), QPoint()
        self._across, self._down = view.horizontalScrollBar(), view.verticalScrollBar()
        self._glide = QVariantAnimation(self)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._glide.valueChanged.connect(self._follow_glide)
        self._creep = QTimer(self, interval=motion.FRAME)
        self._creep.timeout.connect(self._step)
        for bar in (self._across, self._down):
            bar.actionTriggered.connect(self.stop)

    @property
    def corner(self) -> QPoint:
        """The pixel of the table that lies at the top left of the view."""
        return QPoint(self._across.value(), self._down.value())

    def centre_on(self, pixel: QPoint, pace: float) -> None:
        self.stop()
        corner = pixel - self._viewport.rect().center()
        corner.setX(min(max(corner.x(), 0), self._across.maximum()))
        corner.setY(min(max(corner.y(), 0), self._down.maximum()))
        if duration := motion.paced(motion.TRAVEL, pace):
            self._glide.setKeyValues([(0.0, self.corner), (1.0, corner)])
            self._glide.setDuration(duration)
            self._glide.start()
        else:
            self._move_to(corner)

    def creep_towards(self, pointer: QPoint) -> None:
        """For as long as the pointer stays near an edge."""
        self._pointer = pointer
        if not self._creep.isActive():
            self._creep.start()

    def stop_creeping(self) -> None:
        self._creep.stop()

    def stop(self) -> None:
        self._glide.stop()

    def _step(self) -> None:
        before, size = self.corner, self._viewport.size()
        way = QPoint(_way(self._pointer.x(), size.width()), _way(self._pointer.y(), size.height()))
        self._move_to(before + way * _STEP)
        if self.corner == before:
            self._creep.stop()
        else:
            self.crept.emit(self._pointer)

    def _follow_glide(self, corner: QPoint) -> None:
        if self._glide.state() == QVariantAnimation.State.Running:
            self._move_to(corner)

    def _move_to(self, corner: QPoint) -> None:
        self._across.setValue(corner.x())
        self._down.setValue(corner.y())


def _way(at: int, length: int) -> int:
    return (at > length - _EDGE) - (at < _EDGE)
