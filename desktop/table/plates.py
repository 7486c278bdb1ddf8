"""A character's name plate, with its trackers."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.table.art import Area
from desktop.table.frame import Point, Size
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import (
    LEFT,
    RIGHT,
    Portrait,
    Type,
    draw_box,
    draw_framed_portrait,
    draw_lines,
    draw_shadow,
    draw_text,
)
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph

_NARROW = 160
_PIP = 13.5


def plate_size(width: float) -> Size:
    """A narrow plate stands upright."""
    return Size(width, 116 if width < _NARROW else 84)


def portrait_offset(size: Size) -> Point:
    """From the plate's centre."""
    centre = _portrait_box(size.width).center()
    return Point(centre.x() - size.width / 2, centre.y() - size.height / 2)


def _portrait_box(width: float) -> QRectF:
    if width < _NARROW:
        across = min(width - 6, 70)
        return QRectF((width - across) / 2, 3, across, 53)
    return QRectF(3, 3, min(max(width - 140, 50), 78), 78)


@dataclass(frozen=True, slots=True)
class Tracker:
    """It shows what is left."""

    glyph: str
    colour: str
    left: int
    most: int
    says_left: bool = False
    """Wounds are counted up everywhere else, so a tracker that counts them down says so."""


@dataclass(frozen=True)
class Plate(Area):
    portrait: Portrait
    name: str
    detail: str
    trackers: tuple[Tracker, ...]
    cards: int | None
    """In the hand, if it has one."""
    status: str = ""
    """Why the character is out, if it is."""
    is_selected: bool = False

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        draw_shadow(painter, box.adjusted(2, 2, -2, -2), 12)
        edge = tint(colours.GOLD) if self.is_selected else tint("#fff", 0.12)
        draw_box(painter, box, 12, colours.PLATE, edge, 2 if self.is_selected else 1)
        painter.setOpacity(0.3 if self.status else 1)
        draw_framed_portrait(painter, self.portrait, _portrait_box(box.width()))
        painter.setOpacity(1)
        if box.width() < _NARROW:
            self._paint_upright(painter, box)
        else:
            self._paint_wide(painter, box)

    def _paint_wide(self, painter: QPainter, box: QRectF) -> None:
        left = _portrait_box(box.width()).right() + 7
        line = QRectF(left, 7, box.width() - left - 8, 20)
        draw_text(painter, line, self.name, Type(15.5, colours.TEXT, 700, Typeface.DISPLAY), LEFT)
        draw_text(painter, line.translated(0, 17), *self._second_line(12), LEFT)
        for index, tracker in enumerate(self.trackers):
            is_beside_cards = index > 0 and self.cards is not None
            width = box.width() - left - (42 if is_beside_cards else 6)
            draw_tracker(painter, tracker, QRectF(left, 46 + 16.5 * index, width, 15))
        if self.cards is not None:
            draw_glyph(painter, "cards", QPointF(box.width() - 33, 69), 15, colours.MUTED)
            count = QRectF(box.width() - 26, 60, 18, 18)
            draw_text(painter, count, str(self.cards), Type(13, weight=700))

    def _paint_upright(self, painter: QPainter, box: QRectF) -> None:
        inner = box.adjusted(4, 0, -4, 0)
        name = QRectF(inner.left(), 56, inner.width(), 24)
        draw_lines(painter, name, self.name, Type(11, weight=700))
        detail = QRectF(inner.left(), 79, inner.width(), 12)
        draw_text(painter, detail, *self._second_line(10.5))
        figures = [(each.glyph, each.colour, each.left) for each in self.trackers]
        if self.cards is not None:
            figures.append(("cards", colours.MUTED, self.cards))
        step = min(32.0, inner.width() / max(1, len(figures)))
        for index, (glyph, colour, number) in enumerate(figures):
            x = box.center().x() + (index - (len(figures) - 1) / 2) * step
            draw_glyph(painter, glyph, QPointF(x, 97), 11, colour)
            draw_text(
                painter, QRectF(x - step / 2, 102, step, 13), str(number), Type(12, weight=700)
            )

    def _second_line(self, size: float) -> tuple[str, Type]:
        if self.status:
            return self.status.upper(), Type(size, colours.HARM, 700)
        return self.detail, Type(size, colours.MUTED)


def draw_tracker(painter: QPainter, tracker: Tracker, box: QRectF, pip: float = _PIP) -> None:
    """The number, and then a pip for each point, or a bar where pips would not fit."""
    figure = QRectF(box.left() - 6, box.top(), 18, box.height())
    draw_text(painter, figure, str(tracker.left), Type(12.5, tracker.colour, 700), RIGHT)
    left, middle = box.left() + 17, box.center().y()
    if tracker.says_left:
        word = QRectF(left - 3, box.top() + 1, 19, box.height())
        draw_text(painter, word, "left", Type(10, tracker.colour), LEFT)
        left += 15
    room = box.right() - left
    if tracker.most * pip <= room:
        for index in range(tracker.most):
            is_left = index < tracker.left
            glyph = tracker.glyph if is_left else f"{tracker.glyph}-outline"
            colour = tracker.colour if is_left else colours.FAINT
            draw_glyph(painter, glyph, QPointF(left + (index + 0.5) * pip, middle), pip, colour)
        return
    draw_glyph(painter, tracker.glyph, QPointF(left + pip / 2, middle), pip, tracker.colour)
    bar = QRectF(left + pip + 4, middle - 3, room - pip - 6, 6)
    draw_box(painter, bar, 3, colours.HOVER)
    bar.setWidth(bar.width() * tracker.left / tracker.most)
    draw_box(painter, bar, 3, tracker.colour)
