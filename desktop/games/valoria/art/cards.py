"""Valoria's own pieces."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from desktop.table.art import CARD_BOX, CARD_RADIUS, Area, CardArt
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import (
    LEFT,
    RIGHT,
    Type,
    draw_box,
    draw_lines,
    draw_prose,
    draw_shadow,
    draw_text,
    square,
)
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph
from desktop.theme.pictures import draw_picture

STEEL, MOSS, WINE, SEPIA = "#3d5568", "#3f6b4c", "#7d3346", "#6d5a37"


@dataclass(frozen=True)
class DeedCard(CardArt):
    """A weapon, an item or an action, to be dropped on its target."""

    title: str
    glyph: str
    text: str
    colour: str = STEEL
    figure: str = ""
    is_dim: bool = False

    def paint(self, painter: QPainter) -> None:
        draw_shadow(painter, CARD_BOX, CARD_RADIUS)
        draw_box(painter, CARD_BOX, CARD_RADIUS, colours.PARCHMENT, "#b9ae94", 0.6)
        field = QRectF(5, 5, 90, 68)
        wash = QLinearGradient(field.topLeft(), field.bottomRight())
        wash.setColorAt(0, tint(self.colour).lighter(135))
        wash.setColorAt(1, tint(self.colour).darker(150))
        painter.setBrush(wash)
        painter.drawRoundedRect(field, 5, 5)
        if not draw_picture(painter, self.glyph, field, 5):
            draw_box(painter, square(field.center(), 58), 29, None, tint(colours.GOLD, 0.45), 0.8)
            draw_glyph(painter, self.glyph, field.center(), 44, colours.PARCHMENT)
        if self.figure:
            badge = QRectF(2, 2, 26, 26)
            draw_box(painter, badge, 13, colours.GOLD_BRIGHT, colours.INK, 0.8)
            draw_text(painter, badge, self.figure, Type(15, colours.INK, 700))
        title = Type(12, colours.INK, 700, Typeface.DISPLAY)
        draw_text(painter, QRectF(4, 76, 92, 17), self.title, title)
        draw_prose(painter, QRectF(6, 93, 88, 42), self.text, Type(10.5, "#4a4232", 500))
        if self.is_dim:
            draw_box(painter, CARD_BOX, CARD_RADIUS, tint(colours.NIGHT, 0.42))


@dataclass(frozen=True)
class Scroll(Area):
    """A challenge, or the camp, set out on parchment."""

    glyph: str
    title: str
    text: str
    foot: str

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        draw_parchment(painter, box)
        draw_glyph(painter, self.glyph, QPointF(66, box.center().y()), 68, SEPIA)
        words = box.adjusted(118, 12, -24, -12)
        line = QRectF(words.left(), words.top(), words.width(), 32)
        draw_text(painter, line, self.title, Type(22, WINE, 700, Typeface.DISPLAY))
        story = Type(20, colours.INK, face=Typeface.STORY)
        draw_prose(painter, words.adjusted(0, 32, 0, -22), self.text, story)
        draw_text(painter, line.translated(0, words.height() - 27), self.foot, Type(13, SEPIA, 600))


@dataclass(frozen=True)
class Slat(Area):
    """One line of a list on the felt."""

    text: str
    figure: str = ""
    glyph: str = ""
    is_lit: bool = False
    is_dim: bool = False

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        ink = colours.GOLD if self.is_lit else colours.MUTED if self.is_dim else colours.TEXT
        edge = tint(colours.GOLD) if self.is_lit else tint("#fff", 0.12)
        draw_box(painter, box, 8, colours.GOLD_DIM if self.is_lit else colours.PLATE, edge)
        if self.glyph:
            draw_glyph(painter, self.glyph, QPointF(15, box.center().y()), 16, ink)
        words, figure = box.adjusted(28 if self.glyph else 10, 0, -9, 0), Type(11.5, colours.MUTED)
        draw_text(painter, words, self.figure, figure, RIGHT)
        words.setRight(words.right() - figure.width_of(self.figure) - 4)
        draw_text(painter, words, self.text, Type(13, ink, 600), LEFT)


@dataclass(frozen=True)
class Words(Area):
    """On up to two lines."""

    text: str
    style: Type

    def paint(self, painter: QPainter) -> None:
        draw_lines(painter, QRectF(0, 0, *self.extent), self.text, self.style)


def draw_parchment(painter: QPainter, box: QRectF) -> None:
    draw_shadow(painter, box, 10)
    draw_box(painter, box, 10, colours.PARCHMENT, "#b9ae94")
    draw_box(painter, box.adjusted(6, 6, -6, -6), 6, None, tint(SEPIA, 0.45), 0.8)
