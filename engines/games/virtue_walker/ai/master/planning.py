"""What a hand is worth in later rounds, found by splitting it into its best run of offerings."""

from collections.abc import Sequence
from functools import lru_cache

from engines.games.virtue_walker.ai.adept_values import chance_to_beat, prices
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.offerings import all_offerings

_DISCOUNT = 0.85
"""For each round that an offering must wait, since the scene may be over by then."""
_PAR = 0.5
"""What a round played from a fresh hand wins, in links."""
_FATIGUE = 0.9
"""What a further round is worth in itself, to one who is on its last hand."""
_NPC_CARD_PRICE = 0.04
_NPC_FATIGUE = 0.35
"""Both are for each card of an NPC's own, since its five run out fast."""


class HandPlan:
    """The cost to later rounds of spending some of `own`, followed by `world`."""

    def __init__(self, actor: Combatant, own: Sequence[str], world: Sequence[str]) -> None:
        hands_left = max(1, actor.limit - actor.exhaustion)
        self._later: list[float] = []
        self._prices: list[float] = []
        if actor.is_npc:
            # Its later offerings lean on a world hand that others share, so no split would hold.
            price, card_price = (
                prices(actor.archetype),
                _NPC_CARD_PRICE + _NPC_FATIGUE / hands_left**2,
            )
            self._prices = [price[face] + card_price for face in own] + [
                price[face] for face in world
            ]
        else:
            par = _PAR - _FATIGUE / hands_left**2
            self._later = _worth_of_parts(tuple(own), actor.archetype, len(actor.scene_traits), par)

    def cost(self, indices: Sequence[int]) -> float:
        if not self._later:
            return sum(self._prices[index] for index in indices)
        whole = len(self._later) - 1
        return -_DISCOUNT * self._later[whole - _bits(indices)]


@lru_cache(maxsize=64)
def _worth_of_parts(
    faces: tuple[str, ...], archetype: Archetype, traits: int, par: float
) -> list[float]:
    """Links won above par by each part of a hand, which is indexed by a bit for each card."""
    gains = [
        (_bits(indices), chance_to_beat(value + traits) - par)
        for indices, value in all_offerings(faces, len(faces), archetype)
    ]
    worth = [0.0] * (1 << len(faces))
    for part in range(1, len(worth)):
        worth[part] = max(
            [gain + _DISCOUNT * worth[part - used] for used, gain in gains if part & used == used],
            default=0.0,
        )
    return worth


def _bits(indices: Sequence[int]) -> int:
    return sum(1 << index for index in indices)
