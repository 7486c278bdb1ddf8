"""The initiative clock: the time gone by, and a row for each who is to act."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from desktop.games.wildcard.art import comic
from desktop.table.art import Area
from desktop.table.tracks import TOKEN, Token
from desktop.theme.drawing import LEFT, RIGHT, Type, draw_box, draw_text

HEAD = 28


@dataclass(frozen=True)
class ClockFace(Area):
    title: str
    time: str

    @property
    def words(self) -> str:
        return f"{self.title} {self.time}".strip()

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        comic.draw_panel(painter, box)
        draw_box(painter, QRectF(0, 0, box.width(), HEAD - 2), 3, comic.SKY, comic.INK, comic.LINE)
        line, time = QRectF(10, 2, box.width() - 20, HEAD - 6), Type(11.5, comic.INK, 700)
        draw_text(painter, line, self.time, time, RIGHT)
        line.setRight(line.right() - time.width_of(self.time) - 4)
        comic.draw_lettering(painter, line, self.title, 12, align=LEFT)


@dataclass(frozen=True)
class ClockRow(Area):
    token: Token
    name: str
    when: str
    is_acting: bool = False
    is_ghost: bool = False
    """It shows where the move that is laid out would leave someone."""

    @property
    def words(self) -> str:
        return f"{self.name}: {self.when}"

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        if self.is_ghost:
            draw_box(painter, box, 3, None, comic.INK, 1.2, Qt.PenStyle.DashLine)
        elif self.is_acting:
            draw_box(painter, box, 3, comic.YELLOW, comic.INK, 1.6)
        is_lit = self.is_acting or self.is_ghost
        line = box.adjusted(box.height() + 4, 0, -6, 0)
        when = Type(12, comic.INK if is_lit else comic.PENCIL, 700)
        draw_text(painter, line, self.when, when, RIGHT)
        line.setRight(line.right() - when.width_of(self.when) - 4)
        draw_text(painter, line, self.name, Type(12.5, comic.INK, 800 if is_lit else 600), LEFT)
        painter.translate(3, 2)
        painter.scale(*[(box.height() - 4) / TOKEN.height] * 2)
        self.token.paint(painter)


def minus(number: int) -> str:
    return str(number).replace("-", "−")
