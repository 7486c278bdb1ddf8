"""Locus on paper."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from desktop.games.locus.art.captions import caption_of, emblems_of
from desktop.games.locus.art.cards import CardFace, figures_of, price_of
from desktop.printing import booklet
from desktop.printing.blocks import QUIET, STORY, Block, Heading, Pairs, Ticks, Title, Words
from desktop.printing.booklet import Cards, Matter
from desktop.printing.card_art import LineCard
from desktop.printing.options import Part
from desktop.printing.print_builder import PackBuilder
from desktop.printing.trackers import order_of_play
from desktop.widgets.tiles import Caption
from engines.core.encounter_rules import EncounterMember
from engines.core.phrases import counted
from engines.games.locus.content.cards import Card, CardSet, Kind
from engines.games.locus.content.decks import MOST_COPIES, Deck
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.text.wording import rules_text, type_line
from engines.registry import GAME_INFO


class LocusPrintBuilder(PackBuilder[Encounter, Deck]):
    def caption(self, sheet: Deck) -> Caption:
        return caption_of(sheet)

    def has_a_sheet(self, member: EncounterMember[Deck]) -> bool:
        return True

    def profile(
        self, sheet: Deck, wounds: Mapping[str, int], scene: Encounter | None
    ) -> list[Block]:
        characters = [_trackers(card) for card in sheet.character_cards() if card.stats]
        copies = Counter(sheet.support_cards())
        kinds = [
            Words(
                ", ".join(
                    f"{n}\N{NO-BREAK SPACE}{c.name}" for c, n in copies.items() if c.kind is kind
                ),
                f"{kind.title()}:",
            )
            for kind in Kind
        ]
        return [
            Words(sheet.about, style=STORY),
            Words(" ".join(sheet.faults()), "Unfinished:"),
            Heading(f"Characters, at scale {sheet.scale}"),
            Pairs(characters),
            Words(
                "These are the printed figures, with no ability or equipment added.", style=QUIET
            ),
            Heading(f"Support: {counted(copies.total(), 'card')}"),
            *kinds,
        ]

    def glance(self, sheet: Deck, scene: Encounter) -> Mapping[str, object]:
        characters = (
            f"{card.name} ({card.profile.combat_level}, {card.profile.health})"
            for card in sheet.character_cards()
        )
        return {
            "Characters (Combat Level, Health)": ", ".join(characters),
            "Support": len(list(sheet.support_cards())),
        }

    def trackers(self, scene: Encounter) -> list[Block]:
        rows = [("Deck",), *((name,) for name in scene.names())]
        return order_of_play("Play goes clockwise. Tick each turn as it ends.", rows, "Turn")

    def setting(self, scene: Encounter) -> list[Block]:
        return [Words(", ".join(scene.names()), "Clockwise:")]

    def options(self, scene: Encounter) -> list[str]:
        return [f"The scale is {scene.decks[0].scale}.", *self._encounter_rules.assumptions(scene)]

    def kit(self, scenes: Sequence[Encounter]) -> Iterator[Matter]:
        for name, deck in zip(scenes[0].names(), scenes[0].decks, strict=True):
            yield _cards([*deck.character_cards(), *deck.support_cards()], name)

    def loose(self, item: object) -> Iterator[Matter]:
        match item:
            case Deck():
                yield self.page_for(item)
                yield _cards([*item.character_cards(), *item.support_cards()], item.name)
            case CardSet():
                yield _cards(item.cards)
            case Card():
                yield _cards([item] * (1 if item.stats else MOST_COPIES))


def _trackers(card: Card) -> list[Block]:
    stats = card.profile
    detail = f"Combat Level {stats.combat_level} · Locus {stats.locus}"
    title = Title(card.name, detail, card.glyphs[0], 10)
    return [title, Ticks("Damage", stats.health), Ticks("Fixity spent", stats.fixity)]


def _cards(cards: Iterable[Card], mark: str = "") -> Cards:
    return Cards(Part.CARDS, [booklet.Card(_in_lines(c), CardFace(c), mark) for c in cards])


def _in_lines(card: Card) -> LineCard:
    emblems, price = emblems_of(card), price_of(card)
    return LineCard(
        card.name,
        emblems[0].colour,
        card.glyphs[0],
        " · ".join([type_line(card), *map(str.title, card.elements)]),
        "\n".join(rules_text(card)) or "No ability.",
        "" if price is None else str(price),
        tuple(each.glyph for each in emblems if card.elements),
        tuple((glyph, str(figure)) for glyph, figure in figures_of(card).items()),
    )


PRINT_BUILDER = LocusPrintBuilder(GAME_INFO["locus"])
