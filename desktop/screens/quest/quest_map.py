"""The picture of a quest's map: where the party has been, and where it may go."""

from collections.abc import Callable
from math import dist

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.theme import colours
from desktop.theme.drawing import Portrait, Type, draw_box, draw_portrait, draw_text, square
from desktop.theme.style_sheet import scale_of
from desktop.widgets.faults import survives_faults
from desktop.widgets.painted import painting
from engines.files.quest import Stage, StopKind
from engines.quests.run import QuestRun

GLYPHS = {
    StopKind.FIGHT: "sword-cross",
    StopKind.ELITE: "skull",
    StopKind.REST: "campfire",
    StopKind.CHECK: "magnify",
    StopKind.EVENT: "help",
    StopKind.FINAL: "crown",
}
_HEIGHT, _STOP = 226, 40


@survives_faults
class QuestMap(QWidget):
    def __init__(self, run: QuestRun, on_choice: Callable[[int], object]) -> None:
        super().__init__()
        self._run, self._on_choice = run, on_choice
        self._open = run.roads if run.quest.stage is Stage.ROAD else ()
        self.pointed_at: int | None = None
        steps = (
            " or ".join(each.kind for each in step)
            for step in run.quest.steps[len(run.quest.path) :]
        )
        self.setAccessibleName(f"The map. Ahead: {'; '.join(steps)}")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def point_at(self, stop: int, is_lit: bool) -> None:
        """Light one of the open stops, and the roads on from it."""
        if is_lit or stop == self.pointed_at:
            self.pointed_at = stop if is_lit else None
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(400, _HEIGHT) * scale_of(self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point, step = event.position() / scale_of(self), len(self._run.quest.path)
        for stop in self._open:
            place = self._place(step, stop)
            if dist((point.x(), point.y()), (place.x(), place.y())) <= self._stop_size() * 0.7:
                self._on_choice(stop)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        steps = self._run.quest.steps
        with painting(self) as (painter, box):
            draw_box(painter, box, 12, colours.tint(colours.NIGHT, 0.82), colours.EDGE)
            for step, stops in enumerate(steps):
                for stop, each in enumerate(stops):
                    for road in each.roads:
                        self._draw_road(painter, step, stop, road)
            for step, stops in enumerate(steps):
                for stop in range(len(stops)):
                    self._draw_stop(painter, step, stop)

    def _place(self, step: int, stop: int) -> QPointF:
        steps, width = self._run.quest.steps, self.width() / scale_of(self)
        down = (stop + 0.5) / len(steps[step])
        return QPointF(44 + (width - 92) * step / (len(steps) - 1), (_HEIGHT - 14) * down + 2)

    def _stop_size(self) -> float:
        """Smaller on a long map in a narrow window, so that the roads between stops still show."""
        return min(_STOP, 0.72 * (self._place(1, 0).x() - self._place(0, 0).x()))

    def _draw_road(self, painter: QPainter, step: int, stop: int, road: int) -> None:
        path = self._run.quest.path
        is_taken = path[step : step + 2] == (stop, road)
        is_open = path[step:] == (stop,) and road in self._open
        is_open = is_open or (step, stop) == (len(path), self.pointed_at)
        pen = QPen(
            QColor(colours.GOLD if is_taken or is_open else colours.FAINT), 3 if is_taken else 1.4
        )
        pen.setStyle(Qt.PenStyle.SolidLine if is_taken else Qt.PenStyle.DashLine)
        painter.setOpacity(0.3 if step < len(path) and not (is_taken or is_open) else 1)
        painter.setPen(pen)
        painter.drawLine(self._place(step, stop), self._place(step + 1, road))

    def _draw_stop(self, painter: QPainter, step: int, stop: int) -> None:
        quest, place = self._run.quest, self._place(step, stop)
        kind = quest.steps[step][stop].kind
        is_taken = quest.path[step : step + 1] == (stop,)
        is_open = step == len(quest.path) and stop in self._open
        is_missed = not is_taken and not is_open and step < len(quest.path) + bool(self._open)
        size = self._stop_size() * (1.4 if kind is StopKind.FINAL else 1)
        painter.setOpacity(1)
        draw_box(painter, square(place, size), size / 2, colours.NIGHT)
        if is_open:
            fill = colours.GOLD_BRIGHT if stop == self.pointed_at else None
            draw_box(painter, square(place, size + 9), size, fill, colours.GOLD_BRIGHT, 2.5)
        painter.setOpacity(0.35 if is_missed else 1)
        is_dangerous = kind in (StopKind.ELITE, StopKind.FINAL)
        ring = colours.GOLD if is_taken else colours.HARM if is_dangerous else colours.MUTED
        draw_portrait(painter, Portrait(GLYPHS[kind], (ring,)), place, size)
        # The final foe's long name stays below its neighbour's, however small the stops are.
        below = (_STOP * 1.4 if kind is StopKind.FINAL else size) / 2 + 12
        name = square(place + QPointF(0, below), 14).adjusted(-28, 0, 28, 0)
        draw_text(
            painter, name, kind.capitalize(), Type(11, colours.TEXT if is_open else colours.MUTED)
        )
