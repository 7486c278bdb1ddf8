"""The cards that the user has made or imported."""

from engines.files.library import Library
from engines.games.locus.content.cards import Card, CardSet
from engines.games.locus.content.decks import Deck
from engines.games.locus.game import LOCUS


def own_cards(library: Library) -> list[Card]:
    sets = library.items(LOCUS, CardSet).values()
    return [*(card for each in sets for card in each.cards), *library.items(LOCUS, Card).values()]


def own_cards_as_decks(library: Library) -> list[Deck]:
    """For the generator, which takes the user's cards from decks."""
    by_face = {card.face: card for card in own_cards(library)}
    return [Deck(name="Your cards", cards=tuple(by_face.values()))]
