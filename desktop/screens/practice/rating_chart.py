"""A rating over time, beside the AI levels."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.theme import colours
from desktop.theme.drawing import LEFT, RIGHT, Type, draw_box, draw_text, square
from desktop.theme.style_sheet import scale_of
from desktop.widgets.faults import survives_faults
from desktop.widgets.painted import painting
from engines.coaching.ratings import Rating

_SMALL = Type(11.5, colours.MUTED)
_LABELS, _MARGIN = 104, 40
"""The width of the levels' names, and the rating points left clear above and below."""


@survives_faults
class RatingChart(QWidget):
    def __init__(self, history: Sequence[Rating], levels: Mapping[str, float]) -> None:
        super().__init__()
        self._history, self._levels = [Rating(), *history], levels
        self.setAccessibleName(f"Your rating over time: {', '.join(map(str, history[-10:]))}")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(300, 210) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            self._draw(painter, box.adjusted(0, 0, -_LABELS, -18))

    def _draw(self, painter: QPainter, plot: QRectF) -> None:
        def place(step: int, value: float) -> QPointF:
            along, up = step / max(1, len(self._history) - 1), (value - low) / (high - low)
            return QPointF(8 + (plot.width() - 16) * along, plot.bottom() - plot.height() * up)

        values = [*self._levels.values(), *(each.value for each in self._history)]
        low, high = min(values) - _MARGIN, max(values) + _MARGIN
        draw_box(painter, plot, 6, colours.RAISED)
        for name, value in self._levels.items():
            y = place(0, value).y()
            painter.setPen(QPen(QColor(colours.FAINT), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            draw_text(
                painter,
                QRectF(plot.right() + 6, y - 8, _LABELS, 16),
                f"{name} {value:.0f}",
                _SMALL,
                LEFT,
            )
        points = [place(step, each.value) for step, each in enumerate(self._history)]
        painter.setPen(QPen(QColor(colours.GOLD), 2))
        painter.drawPolyline(QPolygonF(points))
        draw_box(painter, square(points[-1], 9), 4.5, colours.GOLD_BRIGHT)
        days = [each.day for each in self._history if each.day]
        for day, align in zip(days[:1] + days[1:][-1:], (LEFT, RIGHT), strict=False):
            draw_text(
                painter,
                QRectF(0, plot.bottom() + 2, plot.width(), 16),
                f"{day:%d %b %Y}",
                _SMALL,
                align,
            )
