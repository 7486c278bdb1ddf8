"""From cards to blows: costs, Straights, Flushes, Success Levels and Stakes."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from engines.core.pack import CARDS, Suit
from engines.games.t13.content.attack_types import CARNAGE, AttackType, type_of
from engines.games.t13.content.encounter import Stakes

_CLASSES = (-1, -1, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5)
_TOP_OF_CLASS_BELOW = (0, 4, 7, 9, 11, 13)
"""By Class. There is nothing below the lowest."""
_SHORTEST_STRAIGHT = 3
_PIPS = attrgetter("pips")
EXTRA_TARGET_COST, RT_COST, GRT_COST = 3, 1, 5


STAKES_SHIFT = {Stakes.LOW: -4, Stakes.MEDIUM: -2, Stakes.HIGH: 0}


def class_of(pips: int) -> int:
    return _CLASSES[pips if pips < len(_CLASSES) else -1]


class Card(NamedTuple):
    """A card in play, whose suit may not be the printed one. A Joker has none."""

    face: str
    pips: int
    suit: Suit | None


PRINTED = {face: Card(face, card.rank, card.suit) for face, card in CARDS.items()}


pips_of = {face: card.pips for face, card in PRINTED.items()}.__getitem__
"""A card's printed Pips, by its face."""


class Spread(NamedTuple):
    """The cards of one action: those that do something, and those that paid its costs."""

    cards: tuple[Card, ...]
    paid: tuple[Card, ...] = ()
    is_flush: bool = False


@lru_cache(maxsize=4096)
def spread_of(played: tuple[str, ...], prepared: tuple[str, ...] = (), cost: int = 0) -> Spread:
    """It has no `cards` if the cost takes them all."""
    cards = [PRINTED[face] for face in played]
    suits = {card.suit for card in cards}
    if prepared:
        suited = [card for card in cards if card.suit]
        for face in prepared:
            card = PRINTED[face]
            if card.suit is not Suit.DIAMONDS:
                suits.add(card.suit)
            elif suited:
                card = Card(face, card.pips, max(suited, key=_PIPS).suit)
            cards.append(card)
    is_flush = len(cards) > 1 and len(suits - {None}) <= 1
    paid = []
    while cost > 0 and cards:
        paid.append(lowest := min(cards, key=_PIPS))
        cards.remove(lowest)
        cost -= lowest.pips
    return Spread(tuple(cards), tuple(paid), is_flush)


def cost_of(range_cost: int, targets: int, rt: int, grt: int) -> int:
    return range_cost + EXTRA_TARGET_COST * max(0, targets - 1) + RT_COST * rt + GRT_COST * grt


class Blow(NamedTuple):
    """An attacking card on its way to being a wound."""

    face: str
    pips: int
    suit: Suit | None
    shift: int
    """All that has been added to its Class."""
    type: AttackType | None = None

    @property
    def level(self) -> int:
        """Below 0 it makes no wound."""
        level = _CLASSES[self.pips] + self.shift
        return level if level < CARNAGE else CARNAGE

    def with_pips(self, pips: int) -> "Blow":
        return Blow(self.face, pips, self.suit, self.shift, self.type)


class StrikeContext(NamedTuple):
    """All that bears on an attack but its cards."""

    stakes: Stakes
    combines: bool = False
    """Whether it may make Straights and Flushes."""
    type: AttackType | None = None
    levels: int = 0
    own_distracts: int = 0
    target_distracts: int = 0
    types: tuple[AttackType, ...] = ()
    """One for each card, where the Annex does not set the type."""


class Strike(NamedTuple):
    blows: tuple[Blow, ...]
    extra_cards: int
    """To be played from the deck, for the levels above Carnage."""
    straight: int
    """The top Pips of its best Straight, or 0."""
    is_flush: bool


def straight_tops(pips: Sequence[int]) -> dict[int, int]:
    """For each number of Pips that is in a Straight, the highest of that Straight."""
    tops: dict[int, int] = {}
    run: list[int] = []
    for each in (*sorted(set(pips)), 0):
        if run and each != run[-1] + 1:
            if len(run) >= _SHORTEST_STRAIGHT:
                tops |= dict.fromkeys(run, run[-1])
            run = []
        run.append(each)
    return tops


def straightened(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Each card of a Straight takes the Pips of its highest."""
    if len(cards) < _SHORTEST_STRAIGHT or not (tops := straight_tops([c.pips for c in cards])):
        return cards
    return tuple([card._replace(pips=tops.get(card.pips, card.pips)) for card in cards])


def distracted(cards: tuple[Card, ...], distracts: int) -> tuple[Card, ...]:
    """Each Distract takes one card, the highest first, down to the top of the Class below."""
    if not distracts:
        return cards
    lowered = sorted(range(len(cards)), key=lambda at: -cards[at].pips)[:distracts]
    return tuple(
        card._replace(pips=_TOP_OF_CLASS_BELOW[class_of(card.pips)]) if at in lowered else card
        for at, card in enumerate(cards)
    )


@lru_cache(maxsize=8192)
def strike(spread: Spread, terms: StrikeContext) -> Strike:
    """The blows are in the order of the cards."""
    cards = spread.cards
    pips = [card.pips for card in cards]
    tops = straight_tops(pips) if terms.combines and len(cards) >= _SHORTEST_STRAIGHT else {}
    is_flush = terms.combines and spread.is_flush
    shifts = [is_flush + terms.levels + STAKES_SHIFT[terms.stakes]] * len(cards)
    if terms.own_distracts or terms.target_distracts:
        for place, index in enumerate(sorted(range(len(cards)), key=lambda at: -pips[at])):
            shifts[index] += (place < terms.target_distracts) - (place < terms.own_distracts)
    blows, extra = [], 0
    types = terms.types or [type_of(card.suit, terms.type) for card in cards]
    for (face, printed, suit), shift, kind in zip(cards, shifts, types, strict=True):
        raised = tops.get(printed, printed)
        if (over := class_of(raised) + shift - CARNAGE) > 0:
            extra, shift = extra + over, shift - over
        blows.append(Blow(face, raised, suit, shift, kind))
    return Strike(tuple(blows), extra, max(tops.values()) if tops else 0, is_flush)


def strike_from_deck(face: str, stakes: Stakes, own_distracts: int, theirs: int) -> Strike:
    """It is valued alone, and is plain, so that it triggers no type's effect."""
    terms = StrikeContext(stakes, own_distracts=own_distracts, target_distracts=theirs)
    return strike(spread_of((face,)), terms)


def wounding(blows: Sequence[Blow]) -> tuple[Blow, ...]:
    return tuple([blow for blow in blows if _CLASSES[blow.pips] + blow.shift >= 0])
