"""Locus's decks, for the open table."""

from collections.abc import Iterator

from desktop.games.locus.art.captions import describe
from desktop.games.locus.art.cards import CardFace
from desktop.table.open.deck_source import DeckSource
from engines.files.library import Library
from engines.games.locus.content.cards import Card
from engines.games.locus.content.decks import Deck, starter_decks
from engines.games.locus.game import LOCUS
from engines.open_table.packs import Face, Pack


def _packs(library: Library) -> Iterator[Pack]:
    for deck in (*library.items(LOCUS, Deck).values(), *starter_decks()):
        if support := deck.support_cards():
            yield Pack.of(deck.name, support, _face)
        if characters := deck.character_cards():
            yield Pack.of(f"{deck.name[:28]} characters", characters, _face)


def _face(card: Card) -> Face:
    printed = card.model_dump(mode="json", exclude_defaults=True)
    text = describe(card).partition("\n")[2]
    return Face(name=card.name, text=text, press=LOCUS.id, printed=printed)


DECK_SOURCE = DeckSource(
    "star-four-points", _packs, lambda printed: CardFace(Card.model_validate(printed))
)
