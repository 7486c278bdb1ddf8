"""One's own cards in a spreadsheet."""

from engines.core.imports import SpreadsheetFormat
from engines.open_table.packs import OwnCard, OwnDeck

SPREADSHEETS = (
    SpreadsheetFormat(
        "cards",
        OwnCard,
        lambda cards, name: OwnDeck.of(name, cards),
        whole=OwnDeck,
        rows_of=lambda deck: deck.finished_cards,
        is_plain=True,
    ),
)
