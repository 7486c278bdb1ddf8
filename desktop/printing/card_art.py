"""Cards that save ink: coloured lines on bare paper."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.printing.typeset import BLACK, GREY
from desktop.table.art import CARD, CARD_BOX, CARD_RADIUS, StretchedCardArt
from desktop.table.open.art import picture_and_text_boxes
from desktop.table.playing_cards import glyph_of, ink_of
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import LEFT, Type, draw_box, draw_prose, draw_text, square
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph
from desktop.theme.pictures import draw_picture
from engines.core.pack import CARDS

_PALENESS = 0.25
"""How much of a picture's ink is left out."""
_BACK_INK = "#4a548c"


def draw_outline(painter: QPainter, ink: str, box: QRectF = CARD_BOX) -> None:
    draw_box(painter, box, CARD_RADIUS, None, ink, 0.8)


@dataclass(frozen=True)
class LineCard(StretchedCardArt):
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
        draw_outline(painter, self.ink, self.box)
        title = QRectF(25, 3, 71, 24) if self.corner else QRectF(5, 3, 90, 24)
        draw_prose(painter, title, self.title, Type(9.5, self.ink, 700, Typeface.DISPLAY))
        if self.corner:
            draw_box(painter, coin := square(QPointF(14, 15), 19), 10, None, self.ink, 0.8)
            draw_text(painter, coin, self.corner, Type(11.5, self.ink, 700))
        for index, sigil in enumerate(self.sigils):
            draw_glyph(painter, sigil, QPointF(14, 33 + index * 12), 11.5, self.ink)
        extra = self.height - CARD.height
        window = QRectF(25, 27, 50, 33 + extra / 2)
        if draw_picture(painter, self.glyph, window, 3):
            draw_box(painter, window, 3, tint("#fff", _PALENESS), self.ink, 0.5)
        else:
            draw_glyph(painter, self.glyph, window.center(), 31, self.ink)
        painter.translate(0, extra / 2)
        draw_prose(painter, QRectF(4, 60, 92, 15), self.detail, Type(6.2, GREY, 600))
        draw_box(painter, QRectF(8, 75, 84, 0.4), 0, self.ink)
        words = QRectF(6, 77, 88, (44 if self.feet else 58) + extra / 2)
        draw_prose(painter, words, self.text, Type(8, BLACK))
        if self.feet:
            painter.translate(0, extra / 2)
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
class LineBack(StretchedCardArt):
    """It is the same either way up."""

    def paint(self, painter: QPainter) -> None:
        ink, middle = _BACK_INK, self.box.center()
        draw_box(painter, self.box.adjusted(3, 3, -3, -3), 6, None, ink, 0.6)
        draw_box(painter, square(middle, 60), 30, None, ink, 0.6)
        painter.translate(middle)
        for _ in range(6):
            painter.rotate(60)
            draw_box(painter, square(QPointF(0, 14.5), 29), 15, None, ink, 0.45)
        for down in (-47, 47):
            draw_glyph(painter, "star-four-points-outline", QPointF(0, down), 15, ink)


@dataclass(frozen=True)
class OwnBack(StretchedCardArt):
    """An icon that the user has chosen."""

    glyph: str
    is_filled: bool

    def paint(self, painter: QPainter) -> None:
        ink = colours.PARCHMENT if self.is_filled else _BACK_INK
        if self.is_filled:
            draw_box(painter, self.box, CARD_RADIUS, _BACK_INK)
        draw_box(painter, self.box.adjusted(3, 3, -3, -3), 6, None, ink, 0.6)
        draw_glyph(painter, self.glyph, self.box.center(), 56, ink)


@dataclass(frozen=True)
class LinePictureCard(StretchedCardArt):
    """A card of the user's own that has a picture, which gets most of the room."""

    title: str
    ink: str
    sigil: str
    picture: str
    text: str

    def paint(self, painter: QPainter) -> None:
        draw_outline(painter, self.ink, self.box)
        title = Type(11, self.ink, 700, Typeface.DISPLAY)
        draw_glyph(painter, self.sigil, QPointF(11, 13), 10, self.ink)
        draw_prose(painter, QRectF(18, 3, 74, 20), self.title, title)
        window, words = picture_and_text_boxes(self.box, self.text)
        if draw_picture(painter, self.picture, window, 3):
            draw_box(painter, window, 3, tint("#fff", _PALENESS), self.ink, 0.5)
        else:
            draw_glyph(painter, self.picture, window.center(), 44, self.ink)
        draw_prose(painter, words, self.text, Type(8.5, BLACK))
