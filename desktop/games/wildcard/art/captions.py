"""The colours, portraits and short descriptions of emotions, decks and scenes."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.games.wildcard.art import comic
from desktop.table.tracks import TOKEN, Token
from desktop.theme import colours
from desktop.theme.drawing import Portrait, draw_box
from desktop.widgets.tiles import Caption
from engines.core.phrases import capitalised, counted
from engines.core.seats import Role
from engines.games.wildcard.content.actions import Action
from engines.games.wildcard.content.decks import Deck
from engines.games.wildcard.content.encounter import DEALER, Encounter
from engines.games.wildcard.content.vocabulary import Aim, Emotion, Side
from engines.games.wildcard.rules.board import Combatant
from engines.games.wildcard.text.ability_rules import ABILITY_RULES
from engines.games.wildcard.text.wording import effects_text, reach_text
from engines.party.foes import ability_notes


class EmotionStyle(NamedTuple):
    """How an emotion looks."""

    glyph: str
    ink: str
    """On paper."""
    glow: str
    """On the felt."""


EMOTION_STYLES = {
    Emotion.SADNESS: EmotionStyle("weather-pouring", "#2c5f9e", "#7fb2f0"),
    Emotion.RAGE: EmotionStyle("lightning-bolt", "#b4500f", "#ff9d57"),
    Emotion.ATTRACTION: EmotionStyle("flower-tulip", "#ab3579", "#f58fc8"),
    Emotion.JOY: EmotionStyle("white-balance-sunny", "#8c6d00", "#f2d25c"),
    Emotion.CURIOSITY: EmotionStyle("magnify", "#1d7560", "#6fd6b8"),
    Emotion.FEAR: EmotionStyle("ghost", "#5f459e", "#b9a2f5"),
}
SIDE_COLOURS = {Side.PARTY: comic.YELLOW, Side.DEALER: comic.CORAL}
BLOOD = "#7d1420"


@dataclass(frozen=True)
class InkedToken(Token):
    """Outlined, so that it stands out from paper and scenery."""

    def paint(self, painter: QPainter) -> None:
        if not self.is_ghost:
            edge = 4.5 if self.is_active else 1.5
            outline = QRectF(0, 0, *TOKEN).adjusted(-edge, -edge, edge, edge)
            draw_box(painter, outline, outline.width() / 2, comic.INK)
        super().paint(painter)


def portrait_of(deck: Deck, side: Side) -> Portrait:
    return Portrait.of(deck.name, deck.glyph, (SIDE_COLOURS[side],))


def token_of(creature: Combatant, *, is_active: bool = False, is_ghost: bool = False) -> Token:
    number = creature.name.removeprefix(creature.deck.name).strip()
    return InkedToken(portrait_of(creature.deck, creature.side), number, is_active, is_ghost)


def contents_of(deck: Deck) -> str:
    actions = Counter(deck.printed[face].name for face in deck.faces)
    return ", ".join(f"{copies} {name}" for name, copies in actions.most_common())


def abilities_of(deck: Deck) -> list[str]:
    return [" ".join(note) for note in ability_notes(deck, ABILITY_RULES)]


def caption_of(deck: Deck) -> Caption:
    ring = (EMOTION_STYLES[deck.driven].glow if deck.driven else colours.MUTED,)
    details = [f"{len(deck.cards)} cards"]
    if deck.falls_at:
        details.append(f"falls at {deck.falls_at}")
    elif deck.driven:
        details.append(deck.driven.title())
    tip = "\n".join([deck.about, contents_of(deck), *abilities_of(deck)]).strip()
    return Caption(Portrait.of(deck.name, deck.glyph, ring), deck.name, " · ".join(details), tip)


def caption_of_action(action: Action) -> Caption:
    effects = effects_text((effect.kind, effect.amount) for effect in action.effects)
    tip = f"{effects} ({reach_text(action)}). It usually costs {action.usual_cost} IP."
    ring = (colours.HARM if action.aim is Aim.FOE else colours.RELIEF,)
    return Caption(Portrait(action.glyph, ring), action.name, effects, tip)


def caption_of_scene(scene: Encounter) -> Caption:
    glyph = "drama-masks" if scene.peaceful else (scene.foes or scene.party)[0].deck.glyph
    kind = "Social" if scene.peaceful else "Fight" if scene.initiative else "Checks, then a fight"
    detail = f"{kind} · {len(scene.party)} v {len(scene.foes)}"
    return Caption(Portrait(glyph), scene.name, detail, scene.text)


def caption_of_role(scene: Encounter, role: Role) -> Caption:
    if role.id == DEALER:
        foes = capitalised(counted(len(scene.foes), "foe"))
        return Caption(Portrait("cards-playing-outline", (colours.HARM,)), role.name, foes)
    return caption_of(scene.entry_of(role.id).deck)
