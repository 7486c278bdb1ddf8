"""The faces of blows, wounds and Snares. Playing cards are the shared `PlayingFace`."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from desktop.table.art import CARD_BOX, CARD_RADIUS, CardArt
from desktop.table.playing_cards import glyph_of, ink_of
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import LEFT, Type, draw_box, draw_shadow, draw_text
from desktop.theme.glyphs import draw_glyph
from engines.core.pack import Suit
from engines.games.t13.rules.names import level_name

_INKS = ("#4f6b78", "#8a6a1f", "#b0561b", "#b02a35", "#7a1f5c", "#2b1020")
_GLYPHS = ("flare", "water", "bandage", "bone", "heart-broken", "skull")
_FOOT = QRectF(3, 103, 94, 34)


def _draw_foot(painter: QPainter, text: str, fill: str | QColor) -> None:
    draw_box(painter, _FOOT, 6, fill)
    draw_text(painter, _FOOT.adjusted(2, 0, -2, 0), text, Type(22, colours.PARCHMENT, 700))


@dataclass(frozen=True)
class BlowCard(CardArt):
    """An attacking card as it now stands, which may be far from what is printed on it."""

    pips: int
    suit: Suit | None
    level: int

    def paint(self, painter: QPainter) -> None:
        draw_shadow(painter, CARD_BOX, CARD_RADIUS)
        draw_box(painter, CARD_BOX, CARD_RADIUS, colours.PARCHMENT, "#b9ae94")
        ink = ink_of(self.suit)
        draw_text(painter, QRectF(8, 4, 70, 46), str(self.pips), Type(42, ink, 700), LEFT)
        draw_glyph(painter, glyph_of(self.suit), QPointF(28, 74), 46, ink)
        if self.level < 0:
            _draw_foot(painter, "None", colours.FAINT)
            return
        draw_glyph(painter, _GLYPHS[self.level], QPointF(74, 76), 32, tint(_INKS[self.level], 0.6))
        _draw_foot(painter, level_name(self.level), _INKS[self.level])


@dataclass(frozen=True)
class WoundCard(CardArt):
    level: int
    suit: Suit | None
    count: int = 1
    snare: int = 0
    """The Pips that it takes to work on it, if it is a Snare."""
    is_sample: bool = False
    """It stands for its level in general, and so has no suit."""

    def paint(self, painter: QPainter) -> None:
        fill = "#3c5a2c" if self.snare else _INKS[self.level]
        draw_shadow(painter, CARD_BOX, CARD_RADIUS)
        draw_box(painter, CARD_BOX, CARD_RADIUS, fill, colours.PARCHMENT, 3)
        if not self.is_sample:
            draw_box(painter, QRectF(6, 6, 36, 36), 18, colours.PARCHMENT)
            draw_glyph(painter, glyph_of(self.suit), QPointF(24, 24), 30, ink_of(self.suit))
        corner = f"{self.snare}+" if self.snare else (f"×{self.count}" if self.count > 1 else "")
        draw_text(painter, QRectF(42, 6, 56, 36), corner, Type(32, colours.PARCHMENT, 700))
        glyph = "spider-web" if self.snare else _GLYPHS[self.level]
        draw_glyph(painter, glyph, QPointF(50, 56 if self.is_sample else 72), 56, colours.PARCHMENT)
        _draw_foot(painter, "Snare" if self.snare else level_name(self.level), tint("#000", 0.35))
