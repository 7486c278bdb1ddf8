"""The arithmetic of the play in hand. It is painted, since it changes in the middle of a drag."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QHelpEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from desktop.table.frame import Gauge, Readout
from desktop.theme import colours
from desktop.theme.drawing import LEFT, RIGHT, Type, draw_box, draw_text
from desktop.theme.fonts import Typeface, font
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import as_tooltip
from desktop.widgets.faults import survives_faults
from engines.core.preview import Step

_HEADING = Type(11, colours.MUTED, 700)
_FIGURE = Type(32, colours.GOLD, 700, Typeface.DISPLAY)
_STEPS_TOP = 58
_LINE = 19
_MOST_NOTE = 256
_ROOMY_GAUGES = 4
_MORE_STEPS = Step("…", "")


@survives_faults
class ReadoutPanel(QWidget):
    def __init__(self, summaries: Mapping[str, str]) -> None:
        super().__init__()
        self._summaries = summaries
        self._readout = Readout("")
        self.setAccessibleName("Arithmetic")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_readout(self, readout: Readout | None) -> None:
        self.setVisible(readout is not None)
        if readout == self._readout:
            return
        self._readout = readout = readout or Readout("")
        words = [readout.heading, readout.title, readout.figure, readout.note]
        words += [f"{step.label} {step.amount}" for step in readout.steps]
        words += [f"{gauge.label} {gauge.figure}" for gauge in readout.gauges]
        self.setAccessibleDescription("\n".join(filter(None, words)))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        bottom = max((box.bottom() for box, _ in self._gauges()), default=self._gauges_top)
        return QSize(0, round((bottom + 4) * scale_of(self)))

    def minimumSizeHint(self) -> QSize:
        """Where a hint needs the room, it gives up its rows from the last."""
        return QSize(0, round(_STEPS_TOP * scale_of(self)))

    def hover_spots(self) -> list[QRect]:
        boxes = [box for box, _ in (*self._steps(), *self._gauges()) if self._fits(box)]
        to_pixels = QTransform.fromScale(scale_of(self), scale_of(self))
        return [to_pixels.mapRect(box).toRect() for box in boxes] or [self.rect()]

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            point = event.pos().toPointF() / scale_of(self)
            rows: list[tuple[QRectF, Step | Gauge]] = [*self._steps(), *self._gauges()]
            row = next((each for box, each in rows if box.contains(point)), None)
            tip = self._summaries.get(row.rule if row else "", self._readout.note)
            if row is _MORE_STEPS:
                tip = "\n".join(f"{step.label}: {step.amount}" for step in self._readout.steps)
            QToolTip.showText(event.globalPos(), as_tooltip(tip), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        readout, width = self._readout, self._width
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale_of(self), scale_of(self))
            draw_text(painter, QRectF(0, 0, width, 16), readout.heading.upper(), _HEADING, LEFT)
            indent = _FIGURE.width_of(readout.figure) + 12 if readout.figure else 0
            draw_text(painter, QRectF(0, 18, width, 38), readout.figure, _FIGURE, LEFT)
            draw_text(
                painter,
                QRectF(indent, 18, width - indent, 38),
                readout.title,
                Type(15, weight=600),
                LEFT,
            )
            painter.setFont(font(Typeface.TEXT, 13))
            painter.setPen(QColor(colours.MUTED))
            if self._fits(self._note_box):
                painter.drawText(self._note_box, Qt.TextFlag.TextWordWrap, readout.note)
            for box, step in self._steps():
                if self._fits(box):
                    _draw_pair(painter, box, step.label, step.amount)
            gauges = [(box, gauge) for box, gauge in self._gauges() if self._fits(box)]
            if gauges:
                heading = QRectF(0, self._gauges_top + 8, width, 16)
                draw_text(painter, heading, readout.gauge_heading.upper(), _HEADING, LEFT)
            for box, gauge in gauges:
                _draw_pair(
                    painter,
                    QRectF(box.left(), box.top(), box.width(), _LINE),
                    gauge.label,
                    gauge.figure,
                )
                bar = QRectF(
                    box.left(), box.top() + _LINE, box.width(), 5 if box.height() > 26 else 3
                )
                draw_box(painter, bar, 2.5, colours.HOVER)
                bar.setWidth(bar.width() * gauge.fraction)
                draw_box(painter, bar, 2.5, colours.RELIEF)

    def _fits(self, box: QRectF) -> bool:
        return box.bottom() <= self.height() / scale_of(self)

    @property
    def _width(self) -> float:
        return self.width() / scale_of(self)

    @property
    def _gauges_top(self) -> float:
        return max(self._note_box.bottom(), _STEPS_TOP + _LINE * max(3, len(self._readout.steps)))

    @property
    def _note_box(self) -> QRectF:
        room = QRectF(0, _STEPS_TOP if self._readout.title else 22, self._width, _MOST_NOTE)
        metrics = QFontMetricsF(font(Typeface.TEXT, 13))
        needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self._readout.note).height()
        room.setHeight(min(needed, _MOST_NOTE))
        return room

    def _steps(self) -> Iterator[tuple[QRectF, Step]]:
        """An ellipsis stands for the rows that do not fit, so that no sum looks wrong."""
        steps = list(self._readout.steps)
        room = int((self.height() / scale_of(self) - _STEPS_TOP) // _LINE)
        if 0 < room < len(steps):
            steps[room - 1 :] = [_MORE_STEPS]
        for index, step in enumerate(steps):
            yield QRectF(0, _STEPS_TOP + index * _LINE, self._width, _LINE), step

    def _gauges(self) -> Iterator[tuple[QRectF, Gauge]]:
        """A crowd of them goes in two columns."""
        gauges = self._readout.gauges
        columns, height = (1, 30) if len(gauges) <= _ROOMY_GAUGES else (2, 24)
        width, top = (self._width + 12) / columns, self._gauges_top + 26
        for index, gauge in enumerate(gauges):
            down, across = divmod(index, columns)
            yield QRectF(across * width, top + down * height, width - 12, height), gauge


def _draw_pair(painter: QPainter, box: QRectF, name: str, figure: str) -> None:
    style = Type(13, weight=700)
    draw_text(painter, box, figure, style, RIGHT)
    draw_text(painter, box.adjusted(0, 0, -style.width_of(figure) - 6, 0), name, Type(13), LEFT)
