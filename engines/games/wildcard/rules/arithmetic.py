"""The game's sums, each a pure function of what lies on a table."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb
from typing import NamedTuple

from engines.games.wildcard.content.decks import Printed
from engines.games.wildcard.content.vocabulary import BANDS, FULL_HAND, Band, Emotion, Kind

MOVE_COST = 1
PUSH_COST = 1
DRIVEN_BONUS = 1
UNSUITED_EMOTION = 1
UNSUITED_SKILL = 2


class Stack(NamedTuple):
    """A hand or a pile, by what matters to falling."""

    standard: int = 0
    wounds: int = 0

    @property
    def size(self) -> int:
        return self.standard + self.wounds


def band_at(distance: int) -> Band:
    return BANDS[min(abs(distance), len(BANDS) - 1)]


def discard_cost(cards: int) -> int:
    """Of a Pass, or of a skill check."""
    return max(1, cards)


def play_cost(cards: Iterable[tuple[str, int]]) -> int:
    """From each card's action and cost. Like actions add up; of unlike ones, the dearest counts."""
    totals: dict[str, int] = {}
    for action, cost in cards:
        totals[action] = totals.get(action, 0) + cost
    return max(totals.values(), default=MOVE_COST)


def effects_of(card: Printed, driven: Emotion | None) -> tuple[tuple[Kind, int], ...]:
    """Being Driven by the card's emotion adds to its first effect."""
    if card.emotion is not driven:
        return card.effects
    kind, amount = card.effects[0]
    return ((kind, amount + DRIVEN_BONUS), *card.effects[1:])


def wounds_through(dealt: int, guard: int) -> int:
    return max(0, dealt - guard)


def checker_points(has_emotion: bool, has_skill: bool) -> int:
    return has_emotion + has_skill


def helper_points(has_emotion: bool) -> int:
    return int(has_emotion)


def target_number(base: int, suits_emotion: bool, suits_skill: bool) -> int:
    return (
        base + (0 if suits_emotion else UNSUITED_EMOTION) + (0 if suits_skill else UNSUITED_SKILL)
    )


def is_full_of_wounds(standard: int, wounds: int) -> bool:
    return wounds >= FULL_HAND and not standard


def wounds_borne(standard_cards: int) -> int:
    """How many Wounds a deck of this size owns before more of them crowd cards out of its hand."""
    return standard_cards // 2


def crowded_out(held: int, taken: int, spare: int) -> int:
    """Of the standard cards held, those lost on taking Wounds when it can bear `spare` more."""
    return min(held, max(0, taken - spare))


def wounds_to_fill(hand: Stack, spare: int | None) -> int | None:
    """How many more would leave the hand full of Wounds. With no crowding, `spare` is None."""
    short = max(0, FULL_HAND - hand.wounds)
    if not hand.standard:
        return short
    return None if spare is None else max(short, spare + hand.standard)


def fall_chance(hand: Stack, draw_pile: Stack, discards: Stack) -> float:
    """That the hand is full of Wounds once it has been drawn back up."""
    if hand.standard:
        return 0.0
    wanted = max(0, FULL_HAND - hand.wounds)
    from_pile = min(wanted, draw_pile.size)
    return _only_wounds(draw_pile, from_pile) * _only_wounds(discards, wanted - from_pile)


@lru_cache(maxsize=4096)
def fall_chance_after(stacks: tuple[Stack, Stack, Stack], standard: int, wounds: int) -> float:
    """From a hand, a draw pile and discards, on the draw that follows discarding so many cards."""
    hand, draw_pile, discards = stacks
    return fall_chance(
        Stack(hand.standard - standard, hand.wounds - wounds),
        draw_pile,
        Stack(discards.standard + standard, discards.wounds + wounds),
    )


def _only_wounds(pile: Stack, cards: int) -> float:
    return comb(pile.wounds, cards) / comb(pile.size, cards) if cards <= pile.wounds else 0.0
