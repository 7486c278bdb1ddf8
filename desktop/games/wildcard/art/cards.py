"""The faces of standard cards and of Wounds."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from desktop.games.wildcard.art import comic
from desktop.games.wildcard.art.captions import EMOTION_STYLES
from desktop.table.art import CARD_BOX, CARD_RADIUS, CardArt
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import LEFT, Type, draw_box, draw_shadow, draw_text, square
from desktop.theme.glyphs import draw_glyph
from desktop.theme.pictures import draw_picture
from engines.games.wildcard.content.actions import ready_skills
from engines.games.wildcard.content.decks import Printed
from engines.games.wildcard.content.encounter import USUAL_BANDS
from engines.games.wildcard.rules.arithmetic import DRIVEN_BONUS, effects_of
from engines.games.wildcard.text.wording import MEANINGS, effects_text, reach_text

WOUND_TIP = (
    "Wound\nIt does nothing, and takes a place in the hand. Three or more with no standard card, "
    "and you fall. Push through one for 1 IP: it goes to the discards, and will come round again."
)
_BONE = "#ffe3dc"
_ASH = "#6b6f70"


@dataclass(frozen=True)
class CardFace(CardArt):
    """Its four parts, from the top: cost, action, emotion and skill."""

    card: Printed
    is_driven: bool = False
    bands: tuple[str, ...] = USUAL_BANDS
    is_barred: bool = False
    """By a peaceful scene."""

    def paint(self, painter: QPainter) -> None:
        card, ink = self.card, EMOTION_STYLES[self.card.emotion].ink
        draw_shadow(painter, CARD_BOX, CARD_RADIUS)
        draw_box(painter, CARD_BOX, CARD_RADIUS, comic.PAPER, comic.INK, 1.6)
        self._paint_picture(painter, _ASH if self.is_barred else ink)
        draw_box(painter, square(QPointF(16, 16), 24), 12, colours.PARCHMENT, colours.INK, 1.2)
        draw_text(painter, QRectF(5, 4.5, 22, 17), str(card.cost), Type(14, colours.INK, 800))
        draw_text(painter, QRectF(5, 19, 22, 7), "IP", Type(5.5, colours.INK, 700))
        comic.draw_lettering(painter, QRectF(29, 3, 66, 19), card.name, 12, comic.PAPER)

        effects = effects_text(effects_of(card, card.emotion if self.is_driven else None))
        reach = reach_text(card.action, self.bands)
        if self.is_barred:
            effects, reach = "Too violent here", "For checks only"
        draw_text(painter, QRectF(4, 75, 92, 15), effects, Type(11, colours.INK, 700))
        draw_text(painter, QRectF(4, 89, 92, 12), reach, Type(9, "#5b5442", 500))
        rows = (
            (EMOTION_STYLES[card.emotion].glyph, card.emotion.title(), ink, comic.PAPER),
            ("school", card.skill_name, "#e2d7bb", colours.INK),
        )
        for index, (glyph, word, paper, lettering) in enumerate(rows):
            box = QRectF(5, 104 + index * 16.5, 90, 15)
            draw_box(painter, box, 3, paper, comic.INK, 1)
            draw_glyph(painter, glyph, QPointF(14, box.center().y()), 11, lettering)
            draw_text(painter, box.adjusted(18, 0, -2, 0), word, Type(9.5, lettering, 650), LEFT)
        if self.is_driven:
            draw_box(painter, CARD_BOX, CARD_RADIUS, None, colours.ENERGY, 2.4)
            draw_box(painter, badge := QRectF(22, 62, 56, 12), 6, colours.ENERGY)
            draw_text(painter, badge, f"DRIVEN +{DRIVEN_BONUS}", Type(7.5, colours.INK, 800))

    def _paint_picture(self, painter: QPainter, ink: str) -> None:
        middle = QPointF(50, 46)
        glow = QRadialGradient(middle, 58)
        glow.setColorAt(0, QColor(ink).lighter(128))
        glow.setColorAt(1, QColor(ink).darker(165))
        painter.setBrush(glow)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawRoundedRect(window := QRectF(3, 3, 94, 69), 6, 6)
        if draw_picture(painter, self.card.action.glyph, window, 6):
            if self.is_barred:
                draw_box(painter, window, 6, tint(_ASH, 0.75))
            draw_box(painter, window, 6, None, colours.INK, 1.4)
            draw_box(painter, QRectF(3, 3, 94, 19), 6, ink, colours.INK, 1.4)
            return
        for size, opacity in ((40, 0.35), (46, 0.15)):
            draw_box(painter, square(middle, size), size / 2, None, tint("#fff", opacity), 0.7)
        draw_glyph(painter, self.card.action.glyph, middle, 29, colours.PARCHMENT)


@dataclass(frozen=True)
class WoundCard(CardArt):
    def paint(self, painter: QPainter) -> None:
        draw_shadow(painter, CARD_BOX, CARD_RADIUS)
        draw_box(painter, CARD_BOX, CARD_RADIUS, comic.PAPER, comic.INK, 1.6)
        draw_box(painter, CARD_BOX.adjusted(3, 3, -3, -3), 6, comic.RED, comic.INK, 1.4)
        for across, length in ((-18, 52), (0, 70), (18, 52)):
            middle, half = QPointF(50 + across, 70 + across / 4), QPointF(-0.2, 0.5) * length
            gash = QPainterPath(middle - half)
            gash.quadTo(middle + QPointF(11, 3), middle + half)
            gash.quadTo(middle - QPointF(2, 0), middle - half)
            painter.fillPath(gash, QColor(_BONE))
        draw_glyph(painter, "water", QPointF(13, 17), 15, _BONE)
        comic.draw_lettering(painter, QRectF(21, 7, 73, 20), "Wound", 14, _BONE)
        draw_text(painter, QRectF(6, 117, 88, 14), "Push through: 1 IP", Type(9, _BONE, 600))


def describe_card(art: CardFace) -> str:
    card = art.card
    effects = effects_text(effects_of(card, card.emotion if art.is_driven else None))
    bonus = "is counted, since you are" if art.is_driven else "when you are"
    lines = [
        f"{card.name}, {card.cost} IP: {effects} ({reach_text(card.action, art.bands)})",
        *(MEANINGS[kind] for kind, _ in card.effects),
        f"{card.emotion.title()}: +{DRIVEN_BONUS} {bonus} Driven by it.",
        f"{card.skill_name}: {ready_skills().get(card.skill_name, 'A skill for checks.')}",
    ]
    if art.is_barred:
        lines.insert(1, "It cannot be played in a peaceful scene, but counts towards checks.")
    return "\n".join(lines)
