"""Locus in deck lists and spreadsheets."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from engines.core.imports import Catalogue, DeckListFormat, SpreadsheetFormat
from engines.games.locus.content.cards import Card, CardSet, Kind, ready_cards
from engines.games.locus.content.decks import SCALES, USUAL_SCALE, Deck, with_card_replaced

SPREADSHEETS = (
    SpreadsheetFormat("cards", Card, lambda cards, _: CardSet(cards=cards), bare=("stats",)),
)


class LocusDeckListFormat(DeckListFormat[Deck, Card]):
    """A card's kind decides which of the two decks it is in, wherever it is listed."""

    deck, part = Deck, Card
    example = "Kesh the Kindler\n4 Spark\nTailwind x3"
    facts = "name", "about", "scale"
    sections = (*Kind, "allies", "abilities", "support", "of", "fate")

    def catalogue(self, own: Sequence[Card], facts: Mapping[str, str]) -> Catalogue[Card]:
        return Catalogue({card.name: card for card in (*own, *ready_cards().values())})

    def assemble(self, facts: Mapping[str, str], cards: Sequence[tuple[Card, int]]) -> Deck:
        held: Counter[Card] = Counter()
        for card, copies in cards:
            held[card] += copies
        places = {face: place for place, face in enumerate(ready_cards())}
        in_order = sorted(held, key=lambda card: (places.get(card.face, -1), card.face))
        leaders = [card for card in in_order if card.stats for _ in range(held[card])]
        locus = sum(card.profile.locus for card in leaders)
        return Deck.model_validate(
            {
                "scale": locus if locus in SCALES else USUAL_SCALE,
                **facts,
                "characters": [card.name for card in leaders],
                "support": {card.name: held[card] for card in in_order if not card.stats},
                "cards": [card for card in in_order if card != ready_cards().get(card.face)],
            }
        )

    def lines(self, deck: Deck) -> Mapping[str, Sequence[tuple[str, int]]]:
        return {
            "Characters": list(Counter(deck.characters).items()),
            "Support": list(deck.support.items()),
        }

    def faults(self, deck: Deck) -> Iterable[str]:
        return deck.faults()

    def renewed(self, deck: Deck, old: Card, new: Card) -> Deck | None:
        return with_card_replaced(deck, old, new) if old in deck.cards else None
