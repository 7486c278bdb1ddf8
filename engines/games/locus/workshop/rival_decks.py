"""Building a legal deck round a character, as strong or as weak as it needs to be."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

import assets
from engines.core.chance import Chance
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.decks import MOST_COPIES, SUPPORT_SIZE
from engines.games.locus.content.vocabulary import Element
from engines.games.locus.workshop.deck_building import is_playable

_KINDS = {Kind.ALLY: 20, Kind.EQUIPMENT: 10, Kind.ABILITY: 24, Kind.TWIST: 4, Kind.LOCATION: 2}
"""How many Support cards of each kind, as in the ready decks."""
_NO_ELEMENT_PLACES = 3.5
"""A card of no element counts as so many places further off, so that a deck keeps its colour."""
_TRIES = 120


@cache
def _ratings() -> dict[str, float]:
    ratings: dict[str, float] = json.loads(assets.read_text("locus/card_ratings.json"))
    return ratings


def rating_of(cards: Iterable[Card]) -> float:
    """In log odds of winning. `tests/benchmarks/card_ratings.py` fits it. One's own count as 0."""
    return sum(_ratings().get(card.face, 0) for card in cards)


def line_ups(lead: Card, pool: Sequence[Card], scale: int, chance: Chance) -> list[list[Card]]:
    """Character decks that hold the lead, of those who share most with it."""
    others = [each for each in pool if each.stats and each.person != lead.person]
    others = [each for each in others if not each.alignment.clashes_with(lead.alignment)] or others
    kin = [each for each in others if _may_share_cards(lead, each)]
    everyone = [each for each in pool if each.stats and each != lead]
    for characters in (kin, others, everyone):
        found = {}
        for _ in range(_TRIES):
            chosen = _filled([lead], chance.shuffled(characters), scale)
            if chosen and (characters is everyone or _get_on(chosen)):
                found[frozenset(chosen)] = chosen
        if found:
            return list(found.values())
    return []


def support_for(
    characters: list[Card], pool: Sequence[Card], quality: float, wanted: Card | None = None
) -> Counter[Card]:
    """Of the cards that the characters can best use, the worst at 0 and the best at 1."""
    held = Counter({wanted: _KINDS[wanted.kind]} if wanted else {})
    ranked = {kind: _ranked(kind, characters, pool, quality) for kind in _KINDS}
    for kind, count in _KINDS.items():
        for card in ranked[kind]:
            room = count - sum(n for each, n in held.items() if each.kind is kind)
            held[card] += min(room, MOST_COPIES - held[card])
    for card in (*(e for cards in ranked.values() for e in cards), *pool):
        if not card.stats:
            held[card] += min(SUPPORT_SIZE - held.total(), MOST_COPIES - held[card])
    return +held


def _ranked(kind: Kind, characters: list[Card], pool: Sequence[Card], quality: float) -> list[Card]:
    elements = {element for each in characters for element in each.elements}
    is_open = not elements or Element.MYSTERY in elements

    def users(card: Card) -> int:
        return sum(is_playable(card, [each]) for each in characters)

    cards = [
        card
        for card in pool
        if card.kind is kind
        and 2 * users(card) >= len(characters)
        and (is_open or elements.issuperset(card.elements))
    ]
    cards.sort(key=lambda card: rating_of([card]))
    middle = quality * (len(cards) - 1)

    def distance(card: Card) -> float:
        return abs(cards.index(card) - middle) + (0 if card.elements else _NO_ELEMENT_PLACES)

    return sorted(cards, key=distance)


def _may_share_cards(lead: Card, other: Card) -> bool:
    if not lead.elements or not other.elements:
        return True
    return any(map(other.has_element, lead.elements)) or lead.has_element(other.elements[0])


def _get_on(characters: Sequence[Card]) -> bool:
    pairs = combinations(characters, 2)
    return not any(a.person == b.person or a.alignment.clashes_with(b.alignment) for a, b in pairs)


def _filled(chosen: list[Card], others: Sequence[Card], scale: int) -> list[Card]:
    """Empty unless their Locus comes to the scale exactly."""
    room = scale - sum(each.profile.locus for each in chosen)
    for each in others:
        if each.profile.locus <= room:
            chosen, room = [*chosen, each], room - each.profile.locus
    return [] if room else chosen
