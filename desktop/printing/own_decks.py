"""The decks that users write for the open table."""

from collections.abc import Iterator

from desktop.printing.booklet import Card, Cards, Matter
from desktop.printing.card_art import LineCard, LinePictureCard
from desktop.printing.options import Part
from desktop.printing.print_builder import PrintBuilder
from desktop.table.open.art import GLYPHS, INKS, PlainFace
from desktop.theme.glyphs import can_draw
from engines.core.records import Record
from engines.open_table.packs import OwnCard, OwnDeck
from engines.simulation.plan_forecast import PlanForecast


class _OwnDecks(PrintBuilder):
    credit = "Printed with Facedown."

    def matter(self, item: Record, forecast: PlanForecast | None) -> Iterator[Matter]:
        if isinstance(item, OwnDeck):
            yield Cards(
                Part.CARDS,
                [_card(each) for each in item.finished_cards for _ in range(each.copies)],
            )


def _card(card: OwnCard) -> Card:
    ink, sigil = INKS[card.colour], GLYPHS[card.colour]
    lines = (
        LinePictureCard(card.name, ink, sigil, card.picture, card.text)
        if can_draw(card.picture)
        else LineCard(card.name, ink, sigil, text=card.text)
    )
    return Card(lines, PlainFace(card.name, card.text, card.colour, card.picture), back=card.back)


OWN_DECK_PRINT_BUILDER = _OwnDecks()
