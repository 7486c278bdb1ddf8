"""Locus's cards: in full, as they lie in play, and tucked under a holder."""

from dataclasses import dataclass
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from desktop.games.locus.art.captions import FIXITY, KIND_GLYPHS, LOCUS, emblems_of
from desktop.table.art import CARD_BOX, CARD_RADIUS, CardArt
from desktop.table.frame import Art, Size
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import (
    LEFT,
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
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.vocabulary import Trigger
from engines.games.locus.text.wording import ability_text, rules_text, type_line

TUCKED_EDGE = 24
"""How much of a tucked card shows."""

EQUIPMENT = Size(116, 54)

_RAYS = 16


@dataclass(frozen=True)
class LocusCard(CardArt):
    card: Card
    is_dim: bool = False

    def paint(self, painter: QPainter) -> None:
        emblems = emblems_of(self.card)
        draw_shadow(painter, CARD_BOX, CARD_RADIUS)
        frame = QLinearGradient(0, 0, 100, 60)
        frame.setColorAt(0, QColor(emblems[0].colour).darker(150))
        frame.setColorAt(1, QColor(emblems[-1].colour).darker(215))
        is_character = self.card.kind is Kind.CHARACTER
        painter.setBrush(frame)
        painter.setPen(QPen(tint(colours.GOLD) if is_character else tint("#fff", 0.3), 1.2))
        painter.drawRoundedRect(CARD_BOX.adjusted(0.6, 0.6, -0.6, -0.6), CARD_RADIUS, CARD_RADIUS)
        self._paint_face(painter)
        if self.is_dim:
            draw_box(painter, CARD_BOX, CARD_RADIUS, tint(colours.NIGHT, 0.42))

    def _paint_face(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _paint_picture(self, painter: QPainter, box: QRectF) -> None:
        colour, middle = QColor(emblems_of(self.card)[0].colour), box.center()
        glow = QRadialGradient(middle, box.width() * 0.7)
        glow.setColorAt(0, colour.lighter(135))
        glow.setColorAt(1, colour.darker(260))
        window = QPainterPath()
        window.addRoundedRect(box, 4, 4)
        painter.fillPath(window, glow)
        if draw_picture(painter, self.card.glyphs[0], box, 4):
            return
        painter.save()
        painter.setClipPath(window)
        painter.setPen(QPen(tint("#fff", 0.06), 5, c=Qt.PenCapStyle.FlatCap))
        for ray in range(_RAYS):
            outward = QPointF(sin(2 * pi * ray / _RAYS), cos(2 * pi * ray / _RAYS))
            painter.drawLine(middle + outward * 20, middle + outward * 80)
        subject, *pattern = self.card.glyphs
        size = min(box.height() * 0.86, 62)
        for glyph in pattern:
            for side in (-1, 1):
                at = middle + QPointF(side * box.width() * 0.37, box.height() * 0.2)
                draw_glyph(painter, glyph, at, size * 0.8, tint("#000", 0.26))
        draw_glyph(painter, subject, middle + QPointF(1, 1.6), size, tint("#000", 0.45))
        draw_glyph(painter, subject, middle, size, colours.PARCHMENT)
        painter.restore()

    def _paint_elements(self, painter: QPainter, first: QPointF, size: float) -> None:
        for index, emblem in enumerate(emblems_of(self.card) if self.card.elements else ()):
            at = first + QPointF(0, index * (size + 1))
            draw_box(painter, square(at, size), size, emblem.colour, tint("#fff", 0.7), 0.6)
            draw_glyph(painter, emblem.glyph, at, size * 0.74, "#fff")


@dataclass(frozen=True)
class CardFace(LocusCard):
    def _paint_face(self, painter: QPainter) -> None:
        card, price = self.card, price_of(self.card)
        has_price = price is not None
        name = QRectF(24, 3, 73, 17) if has_price else QRectF(5, 3, 90, 17)
        draw_lines(painter, name, card.name, Type(8.6, colours.PARCHMENT, 700, Typeface.DISPLAY))
        picture = QRectF(4, 21, 92, 57 if card.stats else 65)
        self._paint_picture(painter, picture)
        strip = QRectF(4, picture.bottom() - 9, 92, 9)
        draw_box(painter, strip, 0, tint(colours.NIGHT, 0.8))
        self._paint_elements(painter, QPointF(89, 28), 11)
        if has_price:
            emblem = LOCUS if card.stats else FIXITY
            draw_glyph(painter, "circle" if card.stats else "rhombus", QPointF(13, 13), 25, "#000")
            draw_glyph(
                painter, "circle" if card.stats else "rhombus", QPointF(13, 13), 22, emblem.colour
            )
            draw_text(painter, square(QPointF(13, 13), 16), str(price), Type(11, colours.INK, 800))
        line = strip.adjusted(11, 0, 0, 0)
        draw_glyph(
            painter, KIND_GLYPHS[card.kind], QPointF(9, line.center().y()), 7.5, colours.PARCHMENT
        )
        draw_text(painter, line, type_line(card), Type(6.6, colours.PARCHMENT, 600), LEFT)
        page = QRectF(4, line.bottom() + 1, 92, (121 if card.stats else 135) - line.bottom())
        draw_box(painter, page, 4, colours.PARCHMENT)
        text = "\n".join(rules_text(card)) or "No ability."
        draw_prose(painter, page.adjusted(3, 1, -3, -1), text, Type(9, colours.INK, 500))
        if card.stats:
            _paint_figures(painter, figures_of(card), 129.5, 8.5)


def price_of(card: Card) -> int | None:
    """What its corner shows: a character's Locus, or a cost in Fixity."""
    if card.kind in (Kind.ALLY, Kind.TWIST):
        return None
    return card.stats.locus if card.stats else card.cost.fixity


def figures_of(card: Card) -> dict[str, int]:
    """A character's stats, by glyph."""
    if not (stats := card.stats):
        return {}
    return {
        "dice-5": stats.combat_level,
        "heart": stats.health,
        "shield": stats.armor,
        "account-group": stats.personality,
        FIXITY.glyph: stats.fixity,
    }


@dataclass(frozen=True)
class CardInPlay(LocusCard):
    """A card in play: its name, its picture and what it does."""

    dice: int = 0
    personality: int = 0
    """A character's, with all that now bears on them."""

    def _paint_face(self, painter: QPainter) -> None:
        card = self.card
        draw_text(painter, QRectF(4, 2, 92, 17), card.name, Type(11.5, colours.PARCHMENT, 700))
        page = QRectF(4, 76 if card.stats else 82, 92, 43 if card.stats else 54)
        self._paint_picture(painter, QRectF(4, 20, 92, page.top() - 21))
        self._paint_elements(painter, QPointF(88, 28), 12)
        draw_box(painter, page, 4, colours.PARCHMENT)
        draw_prose(painter, page.adjusted(2, 0, -2, 0), _does(card), Type(11, colours.INK, 600))
        if stats := card.stats:
            figures = {
                "dice-5": self.dice or stats.combat_level,
                "shield": stats.armor,
                "account-group": self.personality if self.dice else stats.personality,
            }
            _paint_figures(painter, figures, 128, 13)


@dataclass(frozen=True)
class EquipmentLabel(Art):
    """A piece of equipment beside its holder."""

    card: Card
    is_dim: bool = False

    @property
    def size(self) -> Size:
        return EQUIPMENT

    def paint(self, painter: QPainter) -> None:
        box, colour = QRectF(0, 0, *EQUIPMENT), QColor(emblems_of(self.card)[0].colour)
        draw_box(painter, box, 5, colour.darker(190), tint("#fff", 0.3))
        if not draw_picture(painter, self.card.glyphs[0], corner := QRectF(2, 2, 15, 15), 3):
            draw_glyph(painter, self.card.glyphs[0], corner.center(), 13, colours.PARCHMENT)
        name = QRectF(20, 1, box.width() - 23, 16)
        draw_text(painter, name, self.card.name, Type(10.5, colours.PARCHMENT, 700), LEFT)
        draw_box(painter, page := box.adjusted(2, 18, -2, -2), 3, colours.PARCHMENT)
        draw_prose(
            painter, page.adjusted(2, 0, -2, 0), _does(self.card), Type(10, colours.INK, 600)
        )
        if self.is_dim:
            draw_box(painter, box, 5, tint(colours.NIGHT, 0.42))


def _does(card: Card) -> str:
    """What it can still do once it is in play."""
    lasting = [ability_text(card, a) for a in card.abilities if a.trigger is not Trigger.PLAY]
    return " ".join(lasting) or ("Adds 1 to a roll." if card.kind is Kind.ALLY else "No ability.")


@dataclass(frozen=True)
class TuckedCard(LocusCard):
    """Equipment, of which only the right edge shows."""

    def _paint_face(self, painter: QPainter) -> None:
        self._paint_picture(painter, QRectF(4, 4, 96 - TUCKED_EDGE, 132))
        draw_glyph(
            painter, self.card.glyphs[0], QPointF(100 - TUCKED_EDGE / 2, 15), 18, colours.PARCHMENT
        )
        painter.save()
        painter.translate(100, 28)
        painter.rotate(90)
        style = Type(14, colours.PARCHMENT, 600)
        draw_text(painter, QRectF(0, 0, 108, TUCKED_EDGE), self.card.name, style, LEFT)
        painter.restore()


def _paint_figures(painter: QPainter, figures: dict[str, int], y: float, size: float) -> None:
    step = 92 / len(figures)
    for index, (glyph, figure) in enumerate(figures.items()):
        left = 4 + index * step
        draw_glyph(painter, glyph, QPointF(left + step * 0.3, y), size * 1.05, colours.GOLD_BRIGHT)
        box = QRectF(left + step * 0.52, y - size, step * 0.46, size * 2)
        draw_text(painter, box, str(figure), Type(size, colours.PARCHMENT, 700))
