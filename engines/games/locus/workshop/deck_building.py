"""Building a deck: finding cards, adding and removing them, and seeing what it comes to."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.core.performance import immutable
from engines.core.phrases import folded, listed, slug
from engines.games.locus.content.cards import Card, Kind, ready_cards
from engines.games.locus.content.decks import MOST_COPIES, Deck
from engines.games.locus.rules.actions import objection_to_user
from engines.games.locus.rules.rule_links import Rule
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


def shelf_order(card: Card) -> tuple[int, int, str]:
    return list(Kind).index(card.kind), card.cost.fixity, card.name


def is_playable(card: Card, leaders: list[Card]) -> bool:
    """Whether any of the characters could play it. An ally may hold another element's equipment."""
    return (
        card.kind is Kind.CHARACTER
        or not leaders
        or any(
            not objection_to_user(each, card) and not each.alignment.clashes_with(card.alignment)
            for each in leaders
        )
    )


def copies(deck: Deck) -> Counter[Card]:
    return Counter(sorted([*deck.character_cards(), *deck.support_cards()], key=shelf_order))


def with_card(deck: Deck, card: Card) -> Deck:
    held = copies(deck)
    if card.kind is Kind.CHARACTER and held[card]:
        raise IllegalMove(f"{card.name} can be in a deck only once.", Rule.DECKS)
    if held[card] >= MOST_COPIES:
        raise IllegalMove(f"A deck holds at most four of {card.name}.", Rule.DECKS)
    held[card] += 1
    return _holding(deck, held)


def without_card(deck: Deck, card: Card) -> Deck:
    return _holding(deck, copies(deck) - Counter([card]))


def with_card_replaced(deck: Deck, old: Card, new: Card) -> Deck | None:
    """None if the deck knows another card by the new one's name."""
    if new.face != old.face and new.face in deck.pool():
        return None
    held = copies(deck)
    count = held.pop(old, 0)
    held[new] = min(count, 1) if new.stats else count
    stripped = deck.model_copy(
        update={
            "characters": tuple(new.name if slug(n) == old.face else n for n in deck.characters),
            "cards": tuple(card for card in deck.cards if card != old),
        }
    )
    return _holding(stripped, +held)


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


def _holding(deck: Deck, held: Counter[Card]) -> Deck:
    """Characters keep their order, and the deck keeps every card of its own."""
    places = {slug(name): place for place, name in enumerate(deck.characters)}
    leaders = [card for card in held.elements() if card.kind is Kind.CHARACTER]
    leaders.sort(key=lambda card: places.get(card.face, len(places)))
    own = {card.face: card for card in (*deck.cards, *held) if card != ready_cards().get(card.face)}
    return Deck(
        name=deck.name,
        about=deck.about,
        scale=deck.scale,
        characters=tuple(card.name for card in leaders),
        support={card.name: n for card, n in held.items() if card.kind is not Kind.CHARACTER},
        cards=tuple(own.values()),
    )
