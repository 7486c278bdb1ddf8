"""Building a deck: finding cards, adding and removing them, and seeing what it comes to."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.core.performance import immutable
from engines.core.phrases import folded, listed
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.decks import MOST_COPIES, Deck, copies, shelf_order, with_copies
from engines.games.locus.content.rule_links import Rule
from engines.games.locus.rules.actions import can_use
from engines.games.locus.rules.state import HAND
from engines.games.locus.text.wording import rules_text, type_line

NO_ELEMENT = "none"
DEAREST = 5
"""The cost curve counts dearer cards with these."""


@immutable
class Search:
    words: str = ""
    kind: Kind | None = None
    element: str | None = None
    """An element, or `NO_ELEMENT`."""
    only_playable: bool = False

    def run(self, cards: Iterable[Card], deck: Deck) -> list[Card]:
        leaders = deck.character_cards()
        found = [card for card in cards if self._matches(card, leaders)]
        return sorted(found, key=shelf_order)

    def _matches(self, card: Card, leaders: list[Card]) -> bool:
        text = folded(" ".join([card.name, type_line(card), *card.elements, *rules_text(card)]))
        return (
            all(word in text for word in folded(self.words).split())
            and self.kind in (None, card.kind)
            and self.element in (None, *(card.elements or [NO_ELEMENT]))
            and (not self.only_playable or is_playable(card, leaders))
        )


def is_playable(card: Card, leaders: list[Card]) -> bool:
    """Whether any of the characters could play it. An ally may hold another element's equipment."""
    return (
        card.kind is Kind.CHARACTER
        or not leaders
        or any(
            can_use(each, card) and not each.alignment.clashes_with(card.alignment)
            for each in leaders
        )
    )


def with_card(deck: Deck, card: Card) -> Deck:
    held = copies(deck)
    if card.kind is Kind.CHARACTER and held[card]:
        raise IllegalMove(f"{card.name} can be in a deck only once.", Rule.DECKS)
    if held[card] >= MOST_COPIES:
        raise IllegalMove(f"A deck holds at most four of {card.name}.", Rule.DECKS)
    held[card] += 1
    return with_copies(deck, held)


def without_card(deck: Deck, card: Card) -> Deck:
    return with_copies(deck, copies(deck) - Counter([card]))


def cautions(deck: Deck) -> Iterator[str]:
    """What is legal, but unlikely to be meant."""
    leaders = deck.character_cards()
    if idle := [card.name for card in copies(deck) if not is_playable(card, leaders)]:
        yield f"None of these characters can use {listed(idle)}."


def cost_curve(deck: Deck) -> list[int]:
    """How many Support cards there are at each cost in Fixity."""
    costs = Counter(min(card.cost.fixity, DEAREST) for card in deck.support_cards())
    return [costs[cost] for cost in range(DEAREST + 1)]


def sample_hand(deck: Deck, chance: Chance) -> list[Card]:
    return chance.sample(deck.support_cards(), HAND)
