"""What an active defence, and each mode of passive defence, does to blows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engines.core.pack import Suit
from engines.games.t13.content.attack_types import type_of
from engines.games.t13.content.encounter import Stakes
from engines.games.t13.rules.strikes import PRINTED, STAKES_SHIFT, Blow, Card, wounding

NO_WOUND = -1
_LEAST_PIPS = 2
_TRUMPS = (Suit.CLUBS, None)


class Parry(NamedTuple):
    blows: tuple[Blow, ...]
    """Those that go on."""
    defence: int
    attack: int
    cancelled: int


class Soaking(NamedTuple):
    blows: tuple[Blow, ...]
    """Those that go on."""
    soaked: int
    """How many blows it took anything from."""
    worst: int
    """The level of the worst wound that the layer took, or `NO_WOUND`."""


def answers(suit: Suit | None, blow: Blow) -> bool:
    """Clubs and Jokers are the defence's trumps."""
    return suit is blow.suit or suit in _TRUMPS


def attack_pips(blows: Sequence[Blow], penetration: int = 0, bonus: int = 0) -> int:
    return sum([blow.pips + penetration for blow in blows]) + bonus


def parry(blows: Sequence[Blow], attack: int, cards: Sequence[Card], bonus: int = 0) -> Parry:
    """The highest blows are cancelled first, and a trump is kept for where only it will do."""
    defence = sum([card.pips for card in cards]) + bonus
    spare = sorted(cards, key=lambda card: card.suit in _TRUMPS)
    left = list(blows)
    for blow in sorted(blows, key=lambda each: (-each.pips, -each.level)):
        for card in spare:
            if card.pips >= blow.pips and answers(card.suit, blow):
                spare.remove(card)
                left.remove(blow)
                break
    cancelled = len(blows) - len(left)
    if defence > attack:
        left = [Blow(face, pips, suit, shift - 1, kind) for face, pips, suit, shift, kind in left]
    return Parry(wounding(left), defence, attack, cancelled)


def can_soak(blow: Blow, max_soak: int, penetration: int = 0) -> bool:
    return blow.pips + penetration <= max_soak


def pips_soaked(score: int) -> int:
    return score // 2


def soak_pips(blows: Sequence[Blow], score: int, max_soak: int, penetration: int = 0) -> Soaking:
    left, budget, soaked, worst = list(blows), pips_soaked(score), 0, NO_WOUND
    pips = [blow.pips for blow in blows]
    for index in sorted(range(len(blows)), key=pips.__getitem__, reverse=True):
        blow = blows[index]
        if budget and can_soak(blow, max_soak, penetration):
            taken = min(budget, blow.pips)
            budget -= taken
            soaked += 1
            left[index] = blow.with_pips(blow.pips - taken)
            if taken >= _LEAST_PIPS:
                worst = max(worst, blow.with_pips(taken).level)
    return Soaking(wounding([each for each in left if each.pips >= _LEAST_PIPS]), soaked, worst)


def soak_cards(blows: Sequence[Blow], faces: Mapping[int, str], stakes: Stakes) -> Soaking:
    """`faces` gives the card played against each blow, by index. One that is higher fails.

    The card that goes on is worth its own Pips at these Stakes, whatever had raised the blow.
    """
    left, soaked, worst = list(blows), 0, NO_WOUND
    for index, face in faces.items():
        blow, card = blows[index], PRINTED[face]
        if card.pips <= blow.pips:
            eased = answers(card.suit, blow)
            left[index] = Blow(*card, STAKES_SHIFT[stakes] - eased, type_of(card.suit, blow.type))
            soaked += 1
            worst = max(worst, blow.level - eased)
    return Soaking(wounding(left), soaked, worst)
