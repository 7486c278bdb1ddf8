"""The shelves of decks and cards."""

from functools import cache

from desktop.games.locus.art.captions import caption_of_card, caption_on_shelf
from desktop.games.locus.editors.card_form import CardForm
from desktop.games.locus.editors.deck_form import DeckForm
from desktop.games.locus.printing.print_builder import PRINT_BUILDER
from desktop.library.shelf import Shelf
from engines.games.locus.content.cards import Card, Kind, ready_cards
from engines.games.locus.content.decks import Deck, shelf_order, starter_decks
from engines.games.locus.game import LOCUS
from engines.games.locus.workshop import card_design

_HEADINGS = {kind: f"{kind.title()}s" for kind in Kind} | {
    Kind.ALLY: "Allies",
    Kind.ABILITY: "Abilities",
    Kind.EQUIPMENT: "Equipment",
    Kind.TWIST: "Twists of Fate",
}

DECKS = Shelf(
    game=LOCUS,
    title="Decks",
    noun="deck",
    blank=Deck(name="New deck"),
    ready=lambda: {"Starter decks": starter_decks()},
    caption_of=caption_on_shelf,
    form=DeckForm,
    print_builder=PRINT_BUILDER,
    is_wide=True,
)


@cache
def _ready_cards() -> dict[str, list[Card]]:
    cards = sorted(ready_cards().values(), key=shelf_order)
    return {_HEADINGS[kind]: [card for card in cards if card.kind is kind] for kind in Kind}


CARDS = Shelf(
    game=LOCUS,
    title="Cards",
    noun="card",
    blank=card_design.BLANK,
    ready=_ready_cards,
    caption_of=caption_of_card,
    form=CardForm,
    print_builder=PRINT_BUILDER,
)
