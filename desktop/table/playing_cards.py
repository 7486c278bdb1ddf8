"""The faces of the standard pack."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.table.art import CARD_BOX, CARD_RADIUS, CardArt
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import Type, draw_box, draw_lines, draw_shadow, draw_text
from desktop.theme.glyphs import draw_glyph
from desktop.theme.pictures import draw_picture
from engines.core.pack import ACE, CARDS, JACK, JOKER_RANK, KING, QUEEN, PlayingCard, Suit

SUIT_GLYPHS = {
    Suit.SPADES: "cards-spade",
    Suit.HEARTS: "cards-heart",
    Suit.DIAMONDS: "cards-diamond",
    Suit.CLUBS: "cards-club",
}

_RED, _VIOLET = "#bf2636", "#6d419b"
_FIGURES = {
    JACK: "chess-knight",
    QUEEN: "chess-queen",
    KING: "chess-king",
    JOKER_RANK: "drama-masks",
}
_PIPS = {
    2: (0, (-1, 1)),
    3: (0, (-1, 0, 1)),
    4: (2, ()),
    5: (2, (0,)),
    6: (3, ()),
    7: (3, (-0.5,)),
    8: (3, (-0.5, 0.5)),
    9: (4, (0,)),
    10: (4, (-0.67, 0.67)),
}
"""How many pips stand in each outer column, and how far down those of the middle one stand."""


def ink_of(suit: Suit | None) -> str:
    """On parchment. None is a Joker's suit."""
    return {Suit.HEARTS: _RED, Suit.DIAMONDS: _RED, None: _VIOLET}.get(suit, colours.INK)


def glyph_of(suit: Suit | None) -> str:
    return SUIT_GLYPHS[suit] if suit else "star"


@dataclass(frozen=True)
class PlayingFace(CardArt):
    """All that a player needs is in the left margin, which a fan never covers."""

    face: str
    caption: str = ""
    """What the card means in this game, printed along its foot."""
    is_small: bool = False
    """It will be drawn at about half size or less, so it shows only a large index."""
    is_dim: bool = False
    emblem: str = ""
    """A glyph in place of its pips or its figure."""
    uncovered: float = CARD_BOX.width()
    """How much of its width a fan leaves in sight. The caption keeps within it."""

    def paint(self, painter: QPainter) -> None:
        card = CARDS[self.face]
        ink, glyph = ink_of(card.suit), glyph_of(card.suit)
        draw_shadow(painter, CARD_BOX, CARD_RADIUS)
        draw_box(painter, CARD_BOX, CARD_RADIUS, colours.PARCHMENT, "#b9ae94", 0.6)
        painter.save()
        if self.is_small:
            figure = self.emblem or _FIGURES.get(card.rank, glyph)
            draw_glyph(painter, figure, QPointF(66, 102), 54, ink)
            painter.scale(1.8, 1.8)
        else:
            self._paint_picture(painter, card, glyph, ink)
        index = card.index if card.suit else "Jk"
        draw_text(painter, QRectF(2, 4, 26, 23), index, Type(20, ink, 700))
        draw_glyph(painter, glyph, QPointF(15, 35), 18, ink)
        painter.restore()
        if self.is_dim:
            draw_box(painter, CARD_BOX, CARD_RADIUS, tint(colours.NIGHT, 0.42))

    def _paint_picture(self, painter: QPainter, card: PlayingCard, glyph: str, ink: str) -> None:
        field = QRectF(29, 9, 64, 98 if self.caption else 122)
        middle, reach = field.center(), field.height() / 2 - 14
        if self.emblem:
            if not draw_picture(painter, self.emblem, field, 5):
                draw_glyph(painter, self.emblem, middle, 56, ink)
        elif card.rank in _FIGURES:
            draw_box(painter, field, 5, tint(colours.GOLD, 0.28), tint(ink, 0.6), 0.8)
            draw_glyph(painter, _FIGURES[card.rank], middle - QPointF(0, 9), 50, ink)
            draw_glyph(painter, glyph, middle + QPointF(0, 30), 20, ink)
        elif card.rank == ACE:
            draw_glyph(painter, glyph, middle, 66, ink)
        else:
            outer, inner = _PIPS[card.rank]
            places = [(x, 2 * n / (outer - 1) - 1) for x in (-1, 1) for n in range(outer)]
            for across, down in (*places, *((0, y) for y in inner)):
                draw_glyph(painter, glyph, middle + QPointF(across * 19, down * reach), 23, ink)
        if self.caption:
            foot = QRectF(4, 111, 92, 25)
            draw_box(painter, foot, 5, ink)
            words = foot.adjusted(2, 0, -2, 0)
            words.setRight(min(words.right(), self.uncovered - 2))
            draw_lines(painter, words, self.caption, Type(10, colours.PARCHMENT, 600))
