"""The initiative clock: the time gone by, and a row for each who is to act."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from desktop.table.art import Area
from desktop.table.tracks import TOKEN, Token
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import LEFT, RIGHT, Type, draw_box, draw_shadow, draw_text

HEAD = 28


@dataclass(frozen=True)
class ClockFace(Area):
    title: str
    time: str

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        draw_shadow(painter, box.adjusted(2, 2, -2, -2), 12)
        draw_box(painter, box, 12, colours.PLATE, tint("#fff", 0.12))
        line, time = QRectF(10, 4, box.width() - 20, HEAD - 6), Type(11.5, colours.GOLD, 700)
        draw_text(painter, line, self.time, time, RIGHT)
        line.setRight(line.right() - time.width_of(self.time) - 4)
        draw_text(painter, line, self.title.upper(), Type(11, colours.MUTED, 700), LEFT)


@dataclass(frozen=True)
class ClockRow(Area):
    token: Token
    name: str
    when: str
    is_acting: bool = False
    is_ghost: bool = False
    """It shows where the move that is laid out would leave someone."""

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        if self.is_ghost:
            draw_box(painter, box, 8, None, colours.GOLD, 1.2, Qt.PenStyle.DashLine)
        elif self.is_acting:
            draw_box(painter, box, 8, colours.GOLD_DIM, colours.GOLD, 1.2)
        is_lit = self.is_acting or self.is_ghost
        line = box.adjusted(box.height() + 4, 0, -6, 0)
        when = Type(12, colours.GOLD_BRIGHT if is_lit else colours.MUTED, 700)
        draw_text(painter, line, self.when, when, RIGHT)
        line.setRight(line.right() - when.width_of(self.when) - 4)
        draw_text(painter, line, self.name, Type(12.5, weight=700 if is_lit else 500), LEFT)
        painter.translate(3, 2)
        painter.scale(*[(box.height() - 4) / TOKEN.height] * 2)
        self.token.paint(painter)


def minus(number: int) -> str:
    return str(number).replace("-", "−")
