"""The graph of winning chances, which is also the replay's scrubber."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.controllers.replay import Replay
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import RIGHT, Type, draw_box, draw_text, square
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import as_tooltip
from desktop.widgets.faults import survives_faults

_HEIGHT = 72
_AXIS = 40
_TIP = "A rough chance of winning, read off the table with every card known. Drag to replay."


@survives_faults
class ChanceGraph(QWidget):
    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self.setAccessibleName("Winning chances")
        self.setToolTip(as_tooltip(_TIP))
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        replay.moved.connect(self.update)
        replay.judged.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(0, _HEIGHT) * scale_of(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        along = (event.position().x() / scale_of(self) - _AXIS) / self._plot.width()
        if (position := round(along * self._replay.length)) != self._replay.position:
            self._replay.go_to(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        plot, replay = self._plot, self._replay
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale_of(self), scale_of(self))
            draw_box(painter, plot, 3, colours.PANEL)
            for chance in (0, 0.5, 1):
                y = self._place(0, chance).y()
                painter.setPen(QPen(QColor(colours.EDGE), 1))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                draw_text(
                    painter,
                    QRectF(0, y - 7, _AXIS - 5, 14),
                    f"{chance:.0%}",
                    Type(10.5, colours.MUTED),
                    RIGHT,
                )
            if points := [self._place(*each) for each in replay.chances.items()]:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(tint(colours.RELIEF, 0.16))
                feet = QPointF(points[-1].x(), plot.bottom()), QPointF(points[0].x(), plot.bottom())
                painter.drawPolygon(QPolygonF([*points, *feet]))
                painter.setPen(QPen(QColor(colours.RELIEF), 2))
                painter.drawPolyline(QPolygonF(points))
            here = self._place(replay.position, 1)
            draw_box(painter, QRectF(here.x() - 1.5, 1, 3, _HEIGHT - 2), 1.5, colours.GOLD_BRIGHT)
            for number, mistake in enumerate(replay.mistakes, 1):
                # Each has its own height, since mistakes may be a move apart.
                height = 1 - (number - 0.5) / len(replay.mistakes)
                badge = square(self._place(mistake.position, height), 16)
                pole = QRectF(badge.center().x() - 0.5, plot.top(), 1, plot.height())
                draw_box(painter, pole, 0, colours.HARM)
                draw_box(painter, badge, 8, colours.HARM)
                draw_text(painter, badge, str(number), Type(11, colours.INK, 700))

    @property
    def _plot(self) -> QRectF:
        return QRectF(_AXIS, 8, self.width() / scale_of(self) - _AXIS - 12, _HEIGHT - 16)

    def _place(self, position: int, chance: float) -> QPointF:
        plot, along = self._plot, position / max(1, self._replay.length)
        return QPointF(plot.left() + plot.width() * along, plot.bottom() - plot.height() * chance)
