"""The faces of Valoria's cards: weapons, items, actions and spells."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from desktop.table.art import CARD_BOX, CARD_RADIUS, CardArt
from desktop.table.playing_cards import SUIT_GLYPHS, PlayingFace
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import Type, draw_box, draw_prose, draw_shadow, draw_text, square
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph
from desktop.theme.pictures import draw_picture
from engines.core.pack import CARDS, Suit
from engines.core.phrases import capitalised, slug
from engines.games.valoria.content.checks import difficulty_name
from engines.games.valoria.content.gear import CONSUMABLES, UNARMED, Item, Weapon, weapons
from engines.games.valoria.content.spells import Spellbook, effect_of

STEEL, MOSS, WINE, SEPIA = "#3d5568", "#3f6b4c", "#7d3346", "#6d5a37"


@dataclass(frozen=True)
class ActionCard(CardArt):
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


def picture_of(gear: Weapon | Item) -> str:
    """Standard gear keeps its icon for lists, and has an illustration for its card."""
    standard: list[Weapon | Item] = [*weapons(), UNARMED, *CONSUMABLES]
    is_standard = any((each.name, each.glyph) == (gear.name, gear.glyph) for each in standard)
    return f"art:valoria/{slug(gear.name)}" if is_standard else gear.glyph


def spell_card(book: Spellbook, face: str, *, is_small: bool = False) -> PlayingFace:
    spell = book.castings[face].spell
    caption = f"{spell.name}: {effect_of(spell).partition(',')[0]}"
    return PlayingFace(face, "" if is_small else caption, is_small, emblem=spell.glyph or "")


def spell_text(book: Spellbook, face: str) -> ActionCard:
    (spell, needed), card = book.castings[face], CARDS[face]
    rules = f"{capitalised(effect_of(spell))}. {difficulty_name(needed)}: needs {needed}."
    glyph = spell.glyph or SUIT_GLYPHS[card.suit or Suit.SPADES]
    return ActionCard(spell.name, glyph, rules, WINE, card.index)
