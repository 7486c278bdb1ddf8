"""Parchment panels and list rows. A combatant's plate is the shared `Plate`."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from desktop.games.valoria.art.cards import SEPIA, WINE
from desktop.table.art import Area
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
)
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph


@dataclass(frozen=True)
class StoryPanel(Area):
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
class Leather(Area):
    """The dark ground on which dice and lists lie."""

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        draw_box(painter, box, 8, "#241c14", SEPIA, 1.2)
        stitches = box.adjusted(3, 3, -3, -3)
        draw_box(painter, stitches, 6, None, tint(SEPIA, 0.7), 0.8, Qt.PenStyle.DashLine)


@dataclass(frozen=True)
class ListRow(Area):
    """One line of a list on the felt."""

    text: str
    figure: str = ""
    glyph: str = ""
    is_lit: bool = False
    is_dim: bool = False

    @property
    def words(self) -> str:
        return f"{self.text} {self.figure}".strip()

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

    @property
    def words(self) -> str:
        return self.text

    def paint(self, painter: QPainter) -> None:
        draw_lines(painter, QRectF(0, 0, *self.extent), self.text, self.style)


@dataclass(frozen=True)
class Term(Area):
    """One term of a sum, over its name."""

    amount: str
    label: str

    @property
    def words(self) -> str:
        return f"{self.label} {self.amount}"

    def paint(self, painter: QPainter) -> None:
        width = self.extent.width
        draw_text(painter, QRectF(0, 0, width, 24), self.amount, Type(20, weight=700))
        draw_text(painter, QRectF(1, 24, width - 2, 16), self.label, Type(12, colours.MUTED))


def draw_parchment(painter: QPainter, box: QRectF) -> None:
    draw_shadow(painter, box, 10)
    draw_box(painter, box, 10, colours.PARCHMENT, "#b9ae94")
    draw_box(painter, box.adjusted(6, 6, -6, -6), 6, None, tint(SEPIA, 0.45), 0.8)
