"""How `adept` weighs an offering: what it wins now, less what its cards would win later.

Each card has a price, in links won. Poor cards have a price below zero, since they must be played
some time, and are best carried off behind a strong one. The constants were tuned by self-play.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import exp
from typing import NamedTuple, TypeAlias

from engines.games.virtue_walker.ai.foe_abilities import fierceness
from engines.games.virtue_walker.content.faces import BRANCH
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.foe_abilities import spills
from engines.games.virtue_walker.rules.holdings import offering_size
from engines.games.virtue_walker.rules.offerings import (
    SINGLE_SUIT_BONUS,
    all_offerings,
    card_values,
    cheapest_by_value,
)
from engines.games.virtue_walker.rules.resolution import meets
from engines.games.virtue_walker.rules.state import Position

Payoff: TypeAlias = Callable[[int], float]
"""What an offering of a given value, traits included, wins this round."""

_TYPICAL_VALUE, _SPREAD = 11.0, 3.0
"""Of the offerings that a card may meet in some later round."""
_PLAIN, _BRANCHED = (10.3, 1.6), (21.0, 3.0)
"""The middle and the spread of a foe's offering, without a branch to multiply it and with one."""
_BRANCHED_SHARE = {0: 0.32, 1: 0.0, 2: 0.62, 3: 0.23}
"""By the number of cards seen in it, or 0 while none are."""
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
_INJURY, _KILL, _LAST_HEART = 0.5, 1.0, 1.5
"""In links: of any injury, of the one that downs a foe, and of the one that downs oneself."""
_LATER_IN_PERIL = {1: 0.2, 2: 0.6, 3: 0.8}
"""By health, when its links could take it all. Cards are of no use to one who is down."""
HEROIC_STAKE = 4
"""In links, since the whole scene hangs on one offering."""


Option: TypeAlias = tuple[float, tuple[int, ...], int]
"""An offering's score, its cards' indices, and its value."""


class Stakes(NamedTuple):
    """What one character's offering is played for."""

    payoff: Payoff
    later: float
    """The share that counts of what its cards would win later."""
    card_price: float
    """Of any card from its own hand, which brings the next exhaustion nearer."""
    is_last_hand: bool

    def score(self, value: int, cost: float) -> float:
        return self.payoff(value) - self.later * cost


class _Rival(NamedTuple):
    stake: float
    cards_seen: int
    traits: int


def chance_to_beat(value: int) -> float:
    """In some later round, of which nothing is known."""
    return _logistic(value, _TYPICAL_VALUE, _SPREAD)


@cache
def chance_against(value: int, cards_seen: int) -> float:
    """Of beating an offering of so many cards, with a tie as half."""
    share = _BRANCHED_SHARE[cards_seen]
    return (1 - share) * _logistic(value, *_PLAIN) + share * _logistic(value, *_BRANCHED)


def _logistic(value: int, middle: float, spread: float) -> float:
    return 1 / (1 + exp((middle - value) / spread))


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


def rivals_of(board: Board, combatant: Combatant) -> list[tuple[Combatant, bool, bool]]:
    """Those whose offerings meet its own, whether it can injure each, and be injured by each."""
    can_hurt = board.can_injure(combatant)
    rivals = [(each, can_hurt, board.can_injure(each)) for each in board.linked_to(combatant.id)]
    for foe, hero in spills(board):
        if combatant.id in (foe.id, hero.id):
            rivals.append((hero, True, False) if foe.id == combatant.id else (foe, False, True))
    return rivals


def stakes_for(position: Position, combatant: Combatant) -> Stakes:
    """Built from public facts, so that it can also stand for what a foe is thinking."""
    board, rivals, threats = position.board, [], 0
    patients, setting = board.patients, board.setting
    is_combat, health = setting.kind.is_combat, combatant.limit - board.injury_of(combatant)
    for rival, can_hurt, can_be_hurt in rivals_of(board, combatant):
        if rival.is_able and rival.id not in patients:
            # Winning a link deals an injury and spares one, unless either of the two is harmless.
            stake = 0.0
            if can_hurt:
                is_kill = is_combat and rival.limit - board.injury_of(rival) == 1
                stake += _KILL if is_kill else _INJURY
            if can_be_hurt:
                stake += _LAST_HEART if is_combat and health == 1 else _INJURY
                threats += 1
            if setting.has_foe_abilities:
                stake *= fierceness(rival.abilities + combatant.abilities)
            is_laid = rival.has_placed and not rival.is_sealed
            seen = offering_size(position, rival.id) if is_laid else 0
            if seen or not is_laid:
                rivals.append(_Rival(stake, seen, len(rival.scene_traits) + rival.bonus))
    payoff = _payoff(
        tuple(rivals), value_needed(board, combatant), 1 if is_combat else HEROIC_STAKE
    )
    later = _LATER_IN_PERIL.get(health, 1.0) if is_combat and threats >= health else 1.0
    if combatant.exhaustion == combatant.limit - 1:
        return Stakes(payoff, later, _LAST_HAND_PRICE, True)
    return Stakes(payoff, later, _NPC_CARD_PRICE if combatant.is_npc else 0.0, False)


@lru_cache(maxsize=4096)
def _payoff(rivals: tuple[_Rival, ...], needed: int | None, scale: int) -> Payoff:
    @cache
    def payoff(value: int) -> float:
        won = _HEAL_WORTH if needed is not None and meets(value, needed) else 0.0
        for stake, seen, traits in rivals:
            won += stake * chance_against(value - traits, seen)
        return scale * won

    return payoff


def value_needed(board: Board, combatant: Combatant) -> int | None:
    """The set value that a heal or a heroic action must reach, if there is one."""
    if combatant.engagement and combatant.is_healing:
        return board.burden_of(board[combatant.engagement.target])
    if combatant.id == board.setting.hero:
        return board.setting.difficulty
    return combatant.difficulty or None


def shortlist(world: Sequence[str], archetype: Archetype) -> list[int]:
    """The world cards worth an NPC's thought: the best few, and the worst to be rid of."""
    price = prices(archetype)
    worths = [price[face] for face in world]
    ranked = sorted(range(len(world)), key=worths.__getitem__, reverse=True)
    if len(ranked) <= _WORLD_SHORTLIST:
        return ranked
    return ranked[: _WORLD_SHORTLIST - 2] + ranked[-2:]


def costs_of(
    own: Sequence[str], world: Sequence[str], archetype: Archetype, card_price: float
) -> list[float]:
    price = prices(archetype)
    return [price[face] + card_price for face in own] + [price[face] for face in world]


@lru_cache(maxsize=1024)
def cheapest_offerings(
    own: tuple[str, ...], world: tuple[str, ...], archetype: Archetype, card_price: float
) -> list[tuple[int, float, tuple[int, ...]]]:
    """Each value that is worth offering, with its least cost and the indices of those cards."""
    costs = costs_of(own, world, archetype, card_price)
    cheapest = cheapest_by_value(own + world, len(own), archetype, costs)
    found: list[tuple[int, float, tuple[int, ...]]] = []
    for value in sorted(cheapest, reverse=True):
        cost, indices = cheapest[value]
        if not found or cost < found[-1][1]:
            found.append((value, cost, indices))
    return found


def weigh(
    combatant: Combatant, own: Sequence[str], world: Sequence[str], stakes: Stakes
) -> list[Option]:
    """Every offering from these cards, with indices into `own` followed by `world`."""
    traits = len(combatant.unstruck_scene_traits) + combatant.bonus
    payoff, later, card_price, _ = stakes
    return [
        (payoff(value + traits) - later * cost, indices, value + traits)
        for indices, value, cost in _priced(
            tuple(own), tuple(world), combatant.archetype, card_price
        )
    ]


@lru_cache(maxsize=1024)
def _priced(
    own: tuple[str, ...], world: tuple[str, ...], archetype: Archetype, card_price: float
) -> list[tuple[tuple[int, ...], int, float]]:
    """Estimates deal the same hands again and again, for as long as no new card is shown."""
    costs, found = costs_of(own, world, archetype, card_price), []
    for indices, value in all_offerings(own + world, len(own), archetype):
        cost = 0.0
        for index in indices:
            cost += costs[index]
        found.append((indices, value, cost))
    return found
