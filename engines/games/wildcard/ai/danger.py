"""What a deck is likely to deal, judged from the deck alone and never from a hidden hand."""

from functools import cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from engines.core.performance import by_identity
from engines.games.wildcard.content.decks import Deck, Printed
from engines.games.wildcard.content.vocabulary import FULL_HAND, Kind
from engines.games.wildcard.rules.arithmetic import play_cost
from engines.games.wildcard.rules.board import Setting
from engines.party.foes import FoeAbility

_LEAST_PACE = 0.05
_SUPPORTING = (Kind.HEAL, Kind.GUARD, Kind.DELAY, Kind.HASTEN)
_FIERCENESS = {
    FoeAbility.GRABS: 1.05,
    FoeAbility.POISON: 1.45,
    FoeAbility.SECOND_ATTACK: 1.45,
    FoeAbility.AREA_ATTACK: 1.3,
}
_REGENERATING = 1.25


class Danger(NamedTuple):
    attacks: list[Printed]
    pace: float
    """The Wounds that it deals for each IP, over its whole deck."""
    by_gap: list[float]
    """The mean Wounds in a full hand that reach so many zones."""
    support: float
    """The Wounds that it heals or stops, and the IP that it takes or gives, for each IP."""
    area: float
    """The share of its Wounds that land on a whole zone."""


@cache
def fierceness(abilities: tuple[FoeAbility, ...]) -> float:
    """About how many times as much harm a foe does for having these."""
    return prod(_FIERCENESS.get(each, 1.0) for each in abilities)


def hardiness(abilities: tuple[FoeAbility, ...]) -> float:
    """About how many times as many Wounds it takes to fell a foe that has these."""
    return _REGENERATING if FoeAbility.REGENERATES in abilities else 1.0


@by_identity
def multitasking_gain(deck: Deck) -> float:
    """How many times as many cards it plays for each IP, if it plays whole hands."""
    cards = [(deck.printed[face].name, deck.printed[face].cost) for face in deck.faces]
    paid = [play_cost(hand) for hand in combinations(cards, FULL_HAND)]
    return FULL_HAND * sum(cost for _, cost in cards) / len(cards) / (sum(paid) / len(paid))


def is_attack(setting: Setting, card: Printed) -> bool:
    return card.effects[0][0] is Kind.WOUND and setting.allows(card)


@by_identity
def danger_of(deck: Deck, setting: Setting) -> Danger:
    cards = [deck.printed[face] for face in deck.faces]
    attacks = [card for card in cards if is_attack(setting, card)]
    reaching = [
        sum([card.effects[0][1] for card in attacks if card.reach >= gap])
        for gap in range(setting.zones)
    ]
    cost = sum([card.cost for card in cards])
    pace = max(_LEAST_PACE, reaching[0] / cost)
    by_gap = [FULL_HAND * wounds / len(cards) for wounds in reaching]
    spread = sum([card.effects[0][1] for card in attacks if card.action.area])
    helping = sum([n for card in cards for kind, n in card.effects if kind in _SUPPORTING])
    return Danger(attacks, pace, by_gap, helping / cost, spread / max(1, reaching[0]))
