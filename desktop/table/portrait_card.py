"""A hero on a card, for a game's poster."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.table.art import CARD_BOX, CARD_RADIUS, CardArt
from desktop.theme import colours
from desktop.theme.drawing import Type, draw_box, draw_shadow, draw_text
from desktop.theme.fonts import Typeface
from desktop.theme.pictures import draw_picture


@dataclass(frozen=True)
class PortraitCard(CardArt):
    name: str
    glyph: str

    def paint(self, painter: QPainter) -> None:
        draw_shadow(painter, CARD_BOX, CARD_RADIUS)
        draw_box(painter, CARD_BOX, CARD_RADIUS, colours.PARCHMENT, "#b9ae94", 0.6)
        draw_picture(painter, self.glyph, window := QRectF(4, 4, 92, 110), 5)
        draw_box(painter, window, 5, None, colours.INK, 0.8)
        name = Type(13, colours.INK, 700, Typeface.DISPLAY)
        draw_text(painter, QRectF(4, 116, 92, 20), self.name, name)
