"""Virtue-Walker on paper."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from desktop.games.virtue_walker.art.captions import INKS, caption_of, suits_of
from desktop.games.virtue_walker.art.cards import BARK, CardFace
from desktop.printing.blocks import QUIET, STORY, Block, Figures, Heading, Table, Ticks, Words
from desktop.printing.booklet import Card, Cards, Matter
from desktop.printing.card_art import draw_outline
from desktop.printing.options import Part
from desktop.printing.print_builder import PackBuilder
from desktop.printing.trackers import order_of_play
from desktop.table.art import CARD_BOX
from desktop.theme.colours import tint
from desktop.theme.drawing import Type, draw_box, draw_svg, draw_text, square
from desktop.theme.glyphs import draw_glyph
from desktop.widgets.tiles import Caption
from engines.games.virtue_walker.content.characters import Character, Deck, Roster
from engines.games.virtue_walker.content.encounter import Encounter, Kind
from engines.games.virtue_walker.content.faces import FACES, Face
from engines.games.virtue_walker.content.wheel import Suit
from engines.games.virtue_walker.rules.board import FULL_HAND, NPC_HAND
from engines.games.virtue_walker.rules.dealing import cards_needed
from engines.games.virtue_walker.rules.offerings import OPPOSED_PENALTY, card_values
from engines.games.virtue_walker.text.ability_rules import ABILITY_RULES
from engines.party.foes import ability_notes
from engines.registry import GAME_INFO

_IN_THE_VALUES = (
    "The Domains’ values already allow for your archetype. Traits, any bonus for an own suit and "
    "the penalty for an opposed one are still to be counted."
)
_TRACKS = ("injury", "exhaustion")


@dataclass(frozen=True)
class _LineFace(CardFace):
    """It names its colour, for a printer that has none."""

    def paint(self, painter: QPainter) -> None:
        face = FACES[self.face]
        ink = INKS[face.suit] if face.suit else BARK
        draw_outline(painter, ink)
        if face.is_domain:
            draw_box(painter, CARD_BOX.adjusted(2, 2, -2, -2), 6, None, ink, 0.8)
        if face.suit:
            self._paint_rays(painter, face, ink)
            draw_text(painter, QRectF(62, 8, 32, 10), face.suit.upper(), Type(6, ink, 600))
        if self.emblem:
            draw_glyph(painter, self.emblem, self._middle, 42, ink)
        elif face.suit:
            draw_svg(painter, f"suit-{face.suit}", square(self._middle, 32), ink)
        else:
            draw_svg(painter, "branch-tree", square(self._middle, 60))
        self._paint_name(painter, face, ink)
        self._paint_index(painter, face, ink)

    def _paint_rays(self, painter: QPainter, face: Face, ink: str) -> None:
        """A number has as many long rays as its value."""
        middle, rays = self._middle, 12 if face.is_domain else face.high
        between = max(2, round(36 / rays))
        for ray in range(rays * between):
            turn = 2 * pi * ray / (rays * between)
            outward, is_long = QPointF(sin(turn), -cos(turn)), ray % between == 0
            painter.setPen(QPen(tint(ink, 0.9 if is_long else 0.4), 1.2 if is_long else 0.6))
            painter.drawLine(middle + outward * 24, middle + outward * (32 if is_long else 28))


class VirtueWalkerPrintBuilder(PackBuilder[Encounter, Character]):
    def caption(self, sheet: Character) -> Caption:
        return caption_of(sheet)

    def profile(
        self, sheet: Character, wounds: Mapping[str, int], scene: Encounter | None
    ) -> list[Block]:
        traits = [
            each.name + (" (+1 here)" if scene and each.applies(scene.tags, scene.traits) else "")
            for each in sheet.traits
        ]
        return [
            Words(sheet.about, style=QUIET),
            Words(suits_of(sheet.archetype)),
            Words(", ".join(traits), "Traits:"),
            *_abilities(sheet),
            *(Ticks(kind.title(), sheet.limit, wounds.get(kind, 0)) for kind in _TRACKS),
        ]

    def sheet(self, sheet: Character, scene: Encounter | None) -> list[Block]:
        traits = [(each.name, ", ".join(each.tags)) for each in sheet.traits]
        figures = {"Level": sheet.level, "Mulligan": min(sheet.level, FULL_HAND)}
        return [
            Words(sheet.about, style=STORY),
            Figures({**figures, "Downed at": sheet.limit}),
            *_abilities(sheet),
            Heading("Harm"),
            *(Ticks(name, sheet.limit) for name in ("Injury", "Exhaustion", "Social injury")),
            Heading("Traits"),
            Table([("+1 whenever it applies", "Suits scenes tagged"), *traits]),
            Heading("Suits"),
            Words(suits_of(sheet.archetype)),
            Table(
                [
                    ("Suit", "Deity", "To you", "Lesser Domain", "Greater Domain"),
                    *(_standing(sheet, suit) for suit in Suit),
                ]
            ),
            Words(_IN_THE_VALUES, style=QUIET),
        ]

    def glance(self, sheet: Character, scene: Encounter) -> Mapping[str, object]:
        return {
            "Archetype": sheet.archetype.title(),
            "Level": sheet.level,
            "Downed at": sheet.limit,
            "Suits": suits_of(sheet.archetype),
            "Traits": ", ".join(each.name for each in sheet.traits),
        }

    def trackers(self, scene: Encounter) -> list[Block]:
        if not scene.kind.is_combat:
            return []
        rule = (
            "The party engages first. Then all place, and revise in this order, the Dealer last. "
            "Write in whom each engages."
        )
        return order_of_play(rule, [("Who",), *((name,) for name in scene.names())], "Round")

    def setting(self, scene: Encounter) -> list[Block]:
        blocks = [Words(", ".join([*scene.tags, *scene.traits]), "Traits apply for:")]
        if scene.kind is Kind.HEROIC:
            against = f"difficulty {scene.difficulty}" if scene.difficulty else "your offering"
            blocks.append(Words(f"offers against {against}.", scene.hero or scene.party[0].name))
            blocks.append(Words(", ".join(map(str.title, scene.archetypes)), "It suits:"))
        if scene.level_up:
            blocks.append(Words("Each hero gains a level."))
        if (copies := _copies(scene)) > 1:
            blocks.append(Words(f"Shuffle {copies} copies of {scene.deck.name} together."))
        return [*blocks]

    def options(self, scene: Encounter) -> list[str]:
        return [
            "A character regains at most two points in an encounter."
            if scene.options.heal_cap
            else "Healing has no cap.",
            "The reveal comes after three passes at most."
            if scene.options.pass_limit
            else "Revising has no limit.",
            "A hundred rounds are a draw."
            if scene.options.round_limit
            else "Rounds have no limit.",
            "A healer’s offering defends, but injures no one."
            if scene.options.harmless_healers
            else "A healer’s offering injures attackers whom it beats.",
            "One who is being healed still makes an offering."
            if scene.options.patients_offer
            else "One whom a friend is healing makes no offering.",
        ]

    def kit(self, scenes: Sequence[Encounter]) -> Iterator[Matter]:
        """Heroes keep their hands from scene to scene, so one deck serves while it is the same."""
        decks = [scene.deck for scene in scenes]
        for index, deck in enumerate(decks):
            if deck not in decks[:index]:
                copies = max(_copies(scene) for scene in scenes if scene.deck == deck)
                yield Cards(Part.CARDS, _cards(deck) * copies)

    def loose(self, item: object) -> Iterator[Matter]:
        match item:
            case Deck():
                yield Cards(Part.CARDS, _cards(item))
            case Character():
                yield self.page_for(item)
            case Roster():
                yield from map(self.page_for, item.characters)


def _standing(sheet: Character, suit: Suit) -> tuple[object, ...]:
    lesser, greater = (
        card_values(sheet.archetype)[f"{suit}-{rank}"] for rank in ("lesser", "greater")
    )
    standing = (
        "Own" if lesser.is_own else (f"Opposed: −{OPPOSED_PENALTY}" if lesser.is_opposed else "")
    )
    return suit.title(), suit.deity, standing, lesser.value, greater.value


def _copies(scene: Encounter) -> int:
    held = FULL_HAND * len(scene.party) + NPC_HAND * len(scene.foes)
    return -(-cards_needed(held) // len(scene.deck.faces))


def _cards(deck: Deck) -> list[Card]:
    emblems = [
        (face, deck.glyphs.get(face, "")) for face, n in deck.cards.items() for _ in range(n)
    ]
    return [Card(_LineFace(f, emblem=each), CardFace(f, emblem=each)) for f, each in emblems]


def _abilities(sheet: Character) -> list[Block]:
    return [Words(words, heading) for heading, words in ability_notes(sheet, ABILITY_RULES)]


PRINT_BUILDER = VirtueWalkerPrintBuilder(GAME_INFO["virtue-walker"])
