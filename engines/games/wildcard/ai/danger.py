"""What a deck is likely to deal, judged from the deck alone and never from a hidden hand."""

from typing import NamedTuple

from engines.core.performance import by_identity
from engines.games.wildcard.content.decks import Deck, Printed
from engines.games.wildcard.content.vocabulary import FULL_HAND, Kind
from engines.games.wildcard.rules.board import Setting

_LEAST_PACE = 0.05
_SUPPORTING = (Kind.HEAL, Kind.GUARD, Kind.DELAY, Kind.HASTEN)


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
