"""The decks that users write for the open table."""

from collections.abc import Iterator

from desktop.printing.booklet import Card, Cards, Matter
from desktop.printing.card_art import LineCard
from desktop.printing.options import Part
from desktop.printing.print_builder import PrintBuilder
from desktop.table.open.art import GLYPHS, INKS, PlainFace
from engines.core.records import Record
from engines.open_table.packs import OwnCard, OwnDeck


class _OwnDecks(PrintBuilder):
    credit = "Printed with Facedown."

    def matter(self, item: Record) -> Iterator[Matter]:
        if isinstance(item, OwnDeck):
            yield Cards(
                Part.CARDS, [_card(each) for each in item.cards for _ in range(each.copies)]
            )


def _card(card: OwnCard) -> Card:
    lines = LineCard(card.name, INKS[card.colour], GLYPHS[card.colour], text=card.text)
    return Card(lines, PlainFace(card.name, card.text, card.colour))


OWN_DECK_PRINT_BUILDER = _OwnDecks()
