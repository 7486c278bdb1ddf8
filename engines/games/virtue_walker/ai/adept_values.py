"""How `adept` weighs an offering: what it wins now, less what its cards would win later.

Each card has a price, in links won. Poor cards have a price below zero, since they must be played
some time, and are best carried off behind a strong one. The constants were tuned by self-play.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import exp
from typing import TypeAlias

from engines.games.virtue_walker.content.encounter import Kind
from engines.games.virtue_walker.content.faces import BRANCH
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.holdings import offering_size
from engines.games.virtue_walker.rules.offerings import (
    SINGLE_SUIT_BONUS,
    all_offerings,
    card_values,
)
from engines.games.virtue_walker.rules.resolution import meets
from engines.games.virtue_walker.rules.state import Position

Payoff: TypeAlias = Callable[[int], float]
"""What an offering of a given value, traits included, wins this round."""

_TYPICAL_VALUE = {None: 11.0, 1: 10.5, 2: 14.0, 3: 10.5}
"""Of a foe's offering, by the number of cards seen in it. Two cards often hide a branch."""
_SPREAD = 3.0
_JUNK_PRICE = -0.08
_OPPOSED_PRICE = -0.14
_PAR = 0.35
_BRANCH_PRICE = 0.08
_OWN_PRICE = 0.06
_NPC_CARD_PRICE = 0.08
"""An NPC's five cards run out fast, and each new hand is an exhaustion."""
_LAST_HAND_PRICE = 0.3
_WORLD_SHORTLIST = 5
_HEAL_WORTH = 1.0
HEROIC_STAKE = 4
"""In links, since the whole scene hangs on one offering."""


Option: TypeAlias = tuple[float, tuple[int, ...], int]
"""An offering's score, its cards' indices, and its value."""


def chance_to_beat(value: int, cards_seen: int | None = None) -> float:
    return 1 / (1 + exp((_TYPICAL_VALUE[cards_seen] - value) / _SPREAD))


@cache
def prices(archetype: Archetype) -> dict[str, float]:
    table = {BRANCH: _BRANCH_PRICE}
    for face, card in card_values(archetype).items():
        if card.is_opposed:
            table[face] = max(_OPPOSED_PRICE, chance_to_beat(card.value - 2) - _PAR)
        elif card.is_own:
            value = card.value + (SINGLE_SUIT_BONUS if archetype.is_single_suit else 0)
            table[face] = max(_JUNK_PRICE, chance_to_beat(value) - _PAR) + _OWN_PRICE
        elif card.suit:
            table[face] = max(_JUNK_PRICE, chance_to_beat(card.value) - _PAR)
    return table


def payoff_for(position: Position, combatant: Combatant) -> Payoff:
    """Built from public facts, so that it can also stand for what a foe is thinking."""
    board = position.board
    rivals = [
        (_stake(board, combatant, rival), offering_size(position, rival.id) or None)
        for rival in board.linked_to(combatant.id)
        if board.will_offer(rival)
    ]
    scale = HEROIC_STAKE if board.setting.kind is Kind.HEROIC else 1
    return _payoff(tuple(rivals), value_needed(board, combatant), scale)


@lru_cache(maxsize=4096)
def _payoff(rivals: tuple[tuple[float, int | None], ...], needed: int | None, scale: int) -> Payoff:
    @cache
    def payoff(value: int) -> float:
        won = sum(stake * chance_to_beat(value, seen) for stake, seen in rivals)
        return scale * (won + (_HEAL_WORTH if needed is not None and meets(value, needed) else 0))

    return payoff


def value_needed(board: Board, combatant: Combatant) -> int | None:
    """The set value that a heal or a heroic action must reach, if there is one."""
    if combatant.engagement and combatant.is_healing:
        return board.burden_of(board[combatant.engagement.target])
    if combatant.id == board.setting.hero:
        return board.setting.difficulty
    return combatant.difficulty or None


def _stake(board: Board, combatant: Combatant, rival: Combatant) -> float:
    """Winning a link deals an injury and spares one, unless either of the two is harmless."""
    return (board.can_injure(combatant) + board.can_injure(rival)) / 2


def shortlist(world: Sequence[str], archetype: Archetype) -> list[int]:
    """The world cards worth an NPC's thought: the best few, and the worst to be rid of."""
    price = prices(archetype)
    worths = [price[face] for face in world]
    ranked = sorted(range(len(world)), key=worths.__getitem__, reverse=True)
    if len(ranked) <= _WORLD_SHORTLIST:
        return ranked
    return ranked[: _WORLD_SHORTLIST - 2] + ranked[-2:]


def weigh(
    combatant: Combatant, own: Sequence[str], world: Sequence[str], payoff: Payoff
) -> list[Option]:
    """Every offering from these cards, with indices into `own` followed by `world`."""
    is_last_hand = combatant.exhaustion == combatant.limit - 1
    card_price = (
        _LAST_HAND_PRICE if is_last_hand else (_NPC_CARD_PRICE if combatant.is_npc else 0.0)
    )
    traits = len(combatant.unstruck_scene_traits) + combatant.bonus
    return [
        (payoff(value + traits) - cost, indices, value + traits)
        for indices, value, cost in _priced(
            tuple(own), tuple(world), combatant.archetype, card_price
        )
    ]


@lru_cache(maxsize=1024)
def _priced(
    own: tuple[str, ...], world: tuple[str, ...], archetype: Archetype, card_price: float
) -> list[tuple[tuple[int, ...], int, float]]:
    """Estimates deal the same hands again and again, for as long as no new card is shown."""
    price = prices(archetype)
    costs = [price[face] + card_price for face in own] + [price[face] for face in world]
    found = []
    for indices, value in all_offerings(own + world, len(own), archetype):
        cost = 0.0
        for index in indices:
            cost += costs[index]
        found.append((indices, value, cost))
    return found
