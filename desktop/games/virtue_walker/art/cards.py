"""The faces of the Vyozha deck."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from desktop.games.virtue_walker.art.captions import INKS
from desktop.table.art import CARD_BOX, CARD_RADIUS, CardArt
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import LEFT, Type, draw_box, draw_shadow, draw_svg, draw_text, square
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph
from desktop.theme.pictures import draw_picture, is_any_picture
from engines.core.phrases import slug
from engines.games.virtue_walker.content.faces import FACES, Face
from engines.games.virtue_walker.content.wheel import Archetype, Suit
from engines.games.virtue_walker.rules.offerings import OPPOSED_PENALTY, card_values

BARK = "#6b4a2b"


@dataclass(frozen=True)
class CardFace(CardArt):
    """All that a player needs is in the left margin, which a fan never covers."""

    face: str
    reader: Archetype | None = None
    """Whose card it is: it then shows a domain's value, and marks own and opposed suits."""
    is_small: bool = False
    is_secret: bool = False
    """Face down to the other side, and shown only to its owner."""
    is_borrowed: bool = False
    emblem: str = ""
    """A glyph in place of its picture."""

    def paint(self, painter: QPainter) -> None:
        face = FACES[self.face]
        suit_ink = INKS[face.suit] if face.suit else BARK
        paper, ink = (
            (suit_ink, colours.PARCHMENT) if face.is_domain else (colours.PARCHMENT, suit_ink)
        )
        self._paint_stock(painter, paper, ink)
        if self.emblem:
            size = 56 if self.is_small else 62
            draw_box(painter, square(self._middle, size + 4), size / 2 + 2, None, ink, 1.5)
            draw_glyph(
                painter,
                self.emblem,
                self._middle,
                size * (1 if is_any_picture(self.emblem) else 0.7),
                ink,
            )
        elif face.suit and self.is_small:
            draw_box(painter, square(self._middle, 50), 25, ink)
            draw_svg(painter, f"suit-{face.suit}", square(self._middle, 31), paper)
        elif face.suit:
            window = QRectF(30, 27, 63, 81) if face.is_domain else QRectF(30, 8, 63, 100)
            draw_picture(painter, picture_of(face.suit, is_domain=face.is_domain), window, 4)
            draw_box(painter, window, 4, None, ink, 1.2)
        else:
            draw_svg(
                painter,
                "branch-tree",
                square(self._middle + QPointF(0, -4), 60 if self.is_small else 72),
            )
        if not self.is_small:
            self._paint_name(painter, face, ink)
        self._paint_index(painter, face, ink)
        if self.is_secret:
            draw_box(painter, square(QPointF(83, 17), 21), 11, colours.RAISED)
            draw_glyph(
                painter,
                "earth" if self.is_borrowed else "eye-off-outline",
                QPointF(83, 17),
                14,
                colours.TEXT,
            )

    @property
    def _middle(self) -> QPointF:
        return QPointF(64, 98) if self.is_small else QPointF(54, 76)

    def _paint_stock(self, painter: QPainter, paper: str, ink: str) -> None:
        draw_shadow(painter, CARD_BOX, CARD_RADIUS)
        draw_box(painter, CARD_BOX, CARD_RADIUS, colours.PARCHMENT, "#b9ae94", 0.6)
        wash = QLinearGradient(0, 0, 40, 140)
        wash.setColorAt(0, QColor(paper).lighter(104))
        wash.setColorAt(1, QColor(paper).darker(106 if paper == colours.PARCHMENT else 132))
        painter.setBrush(wash)
        painter.setPen(QPen(tint(ink, 0.45), 0.7))
        painter.drawRoundedRect(CARD_BOX.adjusted(3, 3, -3, -3), 6, 6)

    def _paint_name(self, painter: QPainter, face: Face, ink: str) -> None:
        """As the log calls it, and then its deity."""
        name = face.suit.deity if face.suit else "Branch"
        draw_text(painter, QRectF(8, 122, 84, 13), name, Type(9, ink, 700, Typeface.DISPLAY))
        if face.suit:
            style = Type(10 if face.is_domain else 13, ink, 700, Typeface.STORY)
            draw_text(painter, QRectF(6, 109, 88, 13), face.short_name.capitalize(), style)
        if face.is_domain and self.reader:
            draw_text(
                painter, QRectF(30, 9, 30, 17), f"{face.low}–{face.high}", Type(9, ink, 600), LEFT
            )

    def _paint_index(self, painter: QPainter, face: Face, ink: str) -> None:
        painter.save()
        if self.is_small:
            painter.translate(-3, -3)
            painter.scale(1.55, 1.55)
        reading = card_values(self.reader)[self.face] if self.reader else None
        corner = QRectF(4, 6, 26, 23)
        if face.suit is None:
            draw_text(painter, corner, "×", Type(22, ink, 600))
        elif face.is_domain and reading is None:
            draw_text(painter, QRectF(5, 6, 32, 23), f"{face.low}–{face.high}", Type(15, ink, 700))
        else:
            draw_text(
                painter, corner, str(reading.value if reading else face.high), Type(20, ink, 700)
            )
        sigil = f"suit-{face.suit}" if face.suit else "branch-sigil"
        draw_svg(painter, sigil, square(QPointF(17, 37), 13), ink)
        if reading and reading.is_own:
            draw_glyph(
                painter,
                "star",
                QPointF(14, 53),
                13,
                colours.ENERGY if face.is_domain else "#b8860b",
            )
        elif reading and reading.is_opposed:
            badge = QRectF(6, 47, 17, 12)
            draw_box(painter, badge, 6, colours.INK)
            draw_text(painter, badge, f"−{OPPOSED_PENALTY}", Type(8.5, colours.PARCHMENT, 700))
        painter.restore()


def picture_of(suit: Suit, *, is_domain: bool) -> str:
    """A domain shows the suit's deity, and a number shows the deity's realm."""
    deity = slug(suit.deity)
    return f"art:virtue-walker/{deity}" if is_domain else f"art:virtue-walker/realm-of-{deity}"


def describe_card(text: str, reader: Archetype | None) -> str:
    face = FACES[text]
    if face.suit is None:
        return (
            "Branch\nOne doubles a card of your own suit, and two treble it. Or it joins a card of "
            "your own suit to any other, which then counts as your own."
        )
    lines = [f"{face.name} ({face.suit})"]
    if reader is None:
        return lines[0]
    reading, title = card_values(reader)[text], reader.title()
    if face.is_domain:
        lines.append(f"Worth {face.low} to {face.high}, and {reading.value} to the {title}.")
    if reading.is_own:
        lines.append(f"The {title}’s own suit: it can stand alone, or take branches.")
    elif reading.is_opposed:
        lines.append(f"Opposed to the {title}: −{OPPOSED_PENALTY}, except in a hybrid offering.")
    return "\n".join(lines)
