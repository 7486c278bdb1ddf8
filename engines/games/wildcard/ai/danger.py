"""What a deck is likely to deal, judged from the deck alone and never from a hidden hand."""

from typing import NamedTuple

from engines.core.performance import by_identity
from engines.games.wildcard.content.decks import Deck, Printed
from engines.games.wildcard.content.vocabulary import FULL_HAND, Kind
from engines.games.wildcard.rules.board import Setting

_LEAST_PACE = 0.05


class Danger(NamedTuple):
    attacks: list[Printed]
    pace: float
    """The Wounds that it deals for each IP, over its whole deck."""
    by_gap: list[float]
    """The mean Wounds in a full hand that reach so many zones."""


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
    pace = max(_LEAST_PACE, reaching[0] / sum([card.cost for card in cards]))
    return Danger(attacks, pace, [FULL_HAND * wounds / len(cards) for wounds in reaching])
