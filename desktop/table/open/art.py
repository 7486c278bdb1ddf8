"""The open table's own pictures."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop.table.art import CARD_RADIUS, Area, StretchedCardArt
from desktop.table.frame import Art, Size
from desktop.table.marks import Outline
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import Type, draw_box, draw_prose, draw_shadow, draw_text, square
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import can_draw, draw_glyph
from desktop.theme.pictures import draw_picture
from engines.open_table.packs import Colour

TRACKER = Size(176, 62)
TRACKER_BUTTON = 38
"""How much of each end of a tracker is its button."""

INKS = {
    Colour.GOLD: "#a8822c",
    Colour.RED: "#bf3a3a",
    Colour.GREEN: "#3f8a4c",
    Colour.BLUE: "#3567b8",
    Colour.PURPLE: "#7548a6",
    Colour.GREY: "#5d686e",
}
GLYPHS = {
    Colour.GOLD: "star-four-points",
    Colour.RED: "heart",
    Colour.GREEN: "leaf",
    Colour.BLUE: "water",
    Colour.PURPLE: "moon-waning-crescent",
    Colour.GREY: "shield",
}
"""So that colour never stands alone."""


def picture_and_text_boxes(card: QRectF, text: str) -> tuple[QRectF, QRectF]:
    """Under a card's title. The longer its text, the less is left for its picture."""
    words = min(62, 26 + len(text) / 5) if text else 0
    window = QRectF(4, 25, 92, card.height() - 29 - words)
    return window, QRectF(7, window.bottom() + 2, 86, max(1, words - 3))


@dataclass(frozen=True)
class PlainFace(StretchedCardArt):
    name: str
    text: str
    colour: Colour
    picture: str = ""
    """A glyph. If it is not at hand, the card is drawn without it."""

    def paint(self, painter: QPainter) -> None:
        draw_shadow(painter, self.box, CARD_RADIUS)
        draw_box(painter, self.box, CARD_RADIUS, colours.PARCHMENT, "#b9ae94", 0.6)
        if can_draw(self.picture):
            self._paint_with_picture(painter)
        else:
            self._paint_plain(painter)

    def _paint_with_picture(self, painter: QPainter) -> None:
        ink = INKS[self.colour]
        window, words = picture_and_text_boxes(self.box, self.text)
        draw_box(painter, QRectF(4, 4, 92, 19), 5, ink)
        draw_glyph(painter, GLYPHS[self.colour], QPointF(12, 13.5), 10, colours.PARCHMENT)
        draw_prose(
            painter, QRectF(19, 4, 74, 19), self.name, Type(11, "#fff", 700, Typeface.DISPLAY)
        )
        if not draw_picture(painter, self.picture, window, 4):
            draw_glyph(painter, self.picture, window.center(), 44, ink)
        draw_prose(painter, words, self.text, Type(9.5, colours.INK))

    def _paint_plain(self, painter: QPainter) -> None:
        head = QRectF(4, 4, 92, 52 if self.text else self.height - 8)
        draw_box(painter, head, 5, INKS[self.colour])
        size = head.height() * 0.42
        middle = QPointF(50, head.top() + head.height() * (0.72 if self.text else 0.66))
        draw_glyph(painter, GLYPHS[self.colour], middle, size, tint(colours.PARCHMENT, 0.85))
        title = Type(12 if self.text else 15, "#fff", 700, Typeface.DISPLAY)
        draw_prose(painter, QRectF(7, 6, 86, 26 if self.text else 50), self.name, title)
        draw_prose(painter, QRectF(7, 59, 86, self.height - 64), self.text, Type(10.5, colours.INK))


@dataclass(frozen=True)
class Halo(Area):
    """It lies under a selected thing."""

    radius: float

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent).adjusted(-6, -6, 6, 6)
        draw_box(painter, box, self.radius + 5, tint(colours.FOCUS, 0.3), colours.FOCUS, 2.5)


@dataclass(frozen=True)
class Rim(Area):
    """It lies over the pile that a drop would join."""

    def paint(self, painter: QPainter) -> None:
        colour, width, fill = Outline.CHOSEN.value
        box = QRectF(0, 0, *self.extent).adjusted(-4, -4, 4, 4)
        draw_box(painter, box, 12, tint(colour, fill), colour, width)


@dataclass(frozen=True)
class ChipArt(Art):
    value: int
    colour: Colour

    @property
    def size(self) -> Size:
        return Size(48, 48)

    def paint(self, painter: QPainter) -> None:
        middle = QPointF(24, 24)
        draw_shadow(painter, square(middle, 44), 22)
        draw_box(painter, square(middle, 48), 24, INKS[self.colour], tint("#000", 0.4))
        painter.setPen(QPen(QColor(colours.PARCHMENT), 4, c=Qt.PenCapStyle.FlatCap))
        for notch in range(8):
            painter.drawArc(square(middle, 42), (notch * 45 - 9) * 16, 18 * 16)
        draw_box(painter, square(middle, 35), 18, tint("#000", 0.28))
        draw_glyph(painter, GLYPHS[self.colour], QPointF(24, 34.5), 9, tint("#fff", 0.8))
        draw_text(painter, QRectF(8, 10, 32, 22), str(self.value), Type(16, "#fff", 750))


@dataclass(frozen=True)
class TrackerArt(Art):
    name: str
    value: int
    full: int
    colour: Colour

    @property
    def size(self) -> Size:
        return TRACKER

    def paint(self, painter: QPainter) -> None:
        box, ink = QRectF(0, 0, *TRACKER), QColor(INKS[self.colour]).lighter(135)
        draw_shadow(painter, box, 12)
        draw_box(painter, box, 12, colours.PLATE, ink if self.value else colours.FAINT)
        name = Type(13, colours.TEXT, 700, Typeface.DISPLAY)
        draw_text(painter, QRectF(8, 4, box.width() - 16, 18), self.name, name)
        for glyph, x in (("minus", 21), ("plus", box.width() - 21)):
            draw_box(painter, square(QPointF(x, 39), 28), 14, colours.HOVER)
            draw_glyph(painter, glyph, QPointF(x, 39), 20, colours.TEXT)
        bar = QRectF(TRACKER_BUTTON + 4, 47, box.width() - 2 * TRACKER_BUTTON - 8, 6)
        glyph = GLYPHS[self.colour] if self.value else "skull"
        draw_glyph(painter, glyph, QPointF(bar.left() + 8, 34), 17, ink)
        figure = QRectF(bar.left() + 17, 23, bar.width() - 17, 22)
        draw_text(painter, figure, f"{self.value} / {self.full}", Type(16, weight=700))
        draw_box(painter, bar, 3, colours.HOVER)
        bar.setWidth(bar.width() * min(1, self.value / self.full))
        draw_box(painter, bar, 3, ink)


@dataclass(frozen=True)
class NoteArt(Art):
    text: str
    colour: Colour

    @property
    def size(self) -> Size:
        length = len(self.text) + 20 * self.text.count("\n")
        return Size(150, 46) if length < 20 else Size(170, 120) if length < 140 else Size(250, 210)

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.size)
        draw_shadow(painter, box, 3)
        draw_box(painter, box, 3, colours.PARCHMENT)
        draw_box(painter, box, 3, tint(INKS[self.colour], 0.26))
        draw_box(painter, QRectF(0, 0, box.width(), 6), 3, INKS[self.colour])
        style = Type(19, colours.INK, 500, Typeface.STORY)
        draw_prose(painter, box.adjusted(9, 10, -9, -6), self.text, style)
