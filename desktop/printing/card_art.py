"""Cards that save ink: coloured lines on bare paper."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.printing.typeset import BLACK, GREY
from desktop.table.art import CARD_BOX, CARD_RADIUS, CardArt
from desktop.table.playing_cards import glyph_of, ink_of
from desktop.theme.colours import tint
from desktop.theme.drawing import LEFT, Type, draw_box, draw_prose, draw_text, square
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph
from desktop.theme.pictures import draw_picture
from engines.core.pack import CARDS

_PALENESS = 0.25
"""How much of a picture's ink is left out."""


def draw_outline(painter: QPainter, ink: str) -> None:
    draw_box(painter, CARD_BOX, CARD_RADIUS, None, ink, 0.8)


@dataclass(frozen=True)
class LineCard(CardArt):
    title: str
    ink: str
    glyph: str
    detail: str = ""
    text: str = ""
    corner: str = ""
    """A cost or an index."""
    sigils: tuple[str, ...] = ()
    """Glyphs down the left margin, which a fan never covers."""
    feet: tuple[tuple[str, str], ...] = ()
    """Glyphs along the bottom, each with a figure or a word."""

    def paint(self, painter: QPainter) -> None:
        draw_outline(painter, self.ink)
        title = QRectF(25, 3, 71, 24) if self.corner else QRectF(5, 3, 90, 24)
        draw_prose(painter, title, self.title, Type(9.5, self.ink, 700, Typeface.DISPLAY))
        if self.corner:
            draw_box(painter, coin := square(QPointF(14, 15), 19), 10, None, self.ink, 0.8)
            draw_text(painter, coin, self.corner, Type(11.5, self.ink, 700))
        for index, sigil in enumerate(self.sigils):
            draw_glyph(painter, sigil, QPointF(14, 33 + index * 12), 11.5, self.ink)
        if draw_picture(painter, self.glyph, window := QRectF(25, 27, 50, 33), 3):
            draw_box(painter, window, 3, tint("#fff", _PALENESS), self.ink, 0.5)
        else:
            draw_glyph(painter, self.glyph, QPointF(50, 43), 31, self.ink)
        draw_prose(painter, QRectF(4, 60, 92, 15), self.detail, Type(6.2, GREY, 600))
        draw_box(painter, QRectF(8, 75, 84, 0.4), 0, self.ink)
        words = QRectF(6, 77, 88, 44 if self.feet else 58)
        draw_prose(painter, words, self.text, Type(8, BLACK))
        if self.feet:
            self._paint_feet(painter)

    def _paint_feet(self, painter: QPainter) -> None:
        style = Type(7.5, BLACK, 700)
        wanted = [style.width_of(words) + 2 for _, words in self.feet]
        room = 90 - 10 * len(self.feet)
        spare = max(0.0, room - sum(wanted)) / len(wanted)
        left = 5 + spare / 2
        draw_box(painter, QRectF(8, 122, 84, 0.4), 0, self.ink)
        for (glyph, words), each in zip(self.feet, wanted, strict=True):
            width = each * min(1, room / sum(wanted))
            draw_glyph(painter, glyph, QPointF(left + 4.5, 130), 9, self.ink)
            draw_text(painter, QRectF(left + 10, 124, width, 12), words, style, LEFT)
            left += 10 + width + spare


def playing_card(face: str, title: str, text: str, glyph: str = "") -> LineCard:
    card = CARDS[face]
    suit, index = glyph_of(card.suit), card.index if card.suit else "Jk"
    return LineCard(title, ink_of(card.suit), glyph or suit, card.name, text, index, (suit,))


@dataclass(frozen=True)
class LineBack(CardArt):
    """It is the same either way up."""

    def paint(self, painter: QPainter) -> None:
        ink, middle = "#4a548c", CARD_BOX.center()
        draw_box(painter, CARD_BOX.adjusted(3, 3, -3, -3), 6, None, ink, 0.6)
        draw_box(painter, square(middle, 60), 30, None, ink, 0.6)
        painter.translate(middle)
        for _ in range(6):
            painter.rotate(60)
            draw_box(painter, square(QPointF(0, 14.5), 29), 15, None, ink, 0.45)
        for down in (-47, 47):
            draw_glyph(painter, "star-four-points-outline", QPointF(0, down), 15, ink)
