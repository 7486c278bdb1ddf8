"""Which handfuls of a pool are worth weighing for each purpose. A pool is highest card first."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from engines.core.pack import Suit
from engines.games.t13.rules.defence import answers
from engines.games.t13.rules.strikes import PRINTED, Blow, class_of
from engines.games.t13.rules.wounds import Wound

Faces: TypeAlias = tuple[str, ...]

_FITTING = {
    suit: {face for face, card in PRINTED.items() if card.suit in (suit, None)} for suit in Suit
}
_BALMS = _FITTING[Suit.HEARTS]


def likely(pool: Faces, most: int) -> list[Faces]:
    """Each card alone, the best few, the best of each suit, and each run of neighbours."""
    found: list[Faces] = [(face,) for face in pool]
    if most > 1:
        found += [pool[at : at + most] for at in range(len(pool) - 1)]
        found += [pool[:size] for size in range(2, min(most, len(pool)))]
        for fitting in _FITTING.values():
            suited = [face for face in pool if face in fitting]
            if len(suited) > 1:
                found.append(tuple(suited[:most]))
    return list(dict.fromkeys(found))


@lru_cache(maxsize=1024)
def flush_suits(prepared: Faces) -> list[Suit]:
    """Those in which the prepared cards could join a Flush. A Diamond joins any."""
    fixed = [face for face in prepared if face not in _FITTING[Suit.DIAMONDS]]
    if not fixed:
        return list(_FITTING)
    return [suit for suit, fitting in _FITTING.items() if fitting.issuperset(fixed)]


def for_attack(pool: Faces, prepared: Faces, most: int) -> list[Faces]:
    """The highest cards, and the best Flush."""
    if most == 1:
        return [pool[:1]]
    best, flush = 0, pool[:most]
    for suit in flush_suits(prepared):
        suited = [face for face in pool if face in _FITTING[suit]][:most]
        if len(suited) + len(prepared) > 1:
            weight = sum([PRINTED[face].pips ** 2 for face in suited])
            if weight > best:
                best, flush = weight, tuple(suited)
    return [flush] if flush == pool[:most] else [pool[:most], flush]


def for_healing(pool: Faces, wounds: Sequence[Wound], most: int) -> list[Faces]:
    """The highest and the lowest card that would heal anything, and as many as may be played."""
    useful = []
    for face in pool:
        _, pips, suit = PRINTED[face]
        power = class_of(pips)
        for wound in wounds:
            if wound.level < power and (suit is wound.suit or face in _BALMS):
                useful.append(face)
                break
    if len(useful) < 2:
        return [tuple(useful)] if useful else []
    return list(dict.fromkeys([(useful[0],), (useful[-1],), tuple(useful[:most])]))


def for_defence(
    pool: Faces, prepared: Faces, blows: Sequence[Blow], lacking: int, most: int
) -> list[Faces]:
    """The cheapest cards that cancel a blow, or that supply the Pips that are `lacking`."""
    cards = [PRINTED[face] for face in reversed(pool)]
    found: list[Faces] = [pool[-1:]] if prepared else []
    cancelling: list[str] = []
    for blow in sorted(blows, key=lambda each: -each.pips):
        for face, pips, suit in cards:
            # A prepared Diamond takes the suit of the card that is played with it.
            if (pips >= blow.pips or prepared) and answers(suit, blow):
                found.append((face,))
                if pips >= blow.pips and face not in cancelling:
                    cancelling.append(face)
                    break
    if most > 1 and len(cancelling) > 1:
        found.append(tuple(cancelling[:most]))
    for size in range(1, min(most, len(pool)) + 1):
        rest = lacking - sum([card.pips for card in cards[len(cards) - size + 1 :]])
        if last := [card.face for card in cards[: len(cards) - size + 1] if card.pips >= rest]:
            found.append((*pool[: size - 1], last[0]))
            break
    return list(dict.fromkeys(found))


def for_soaking(pool: Sequence[str], blow: Blow) -> list[str]:
    """The lowest card that may take a blow's place, and the lowest that also eases it."""
    fitting = [face for face in reversed(pool) if PRINTED[face].pips <= blow.pips]
    easing = [face for face in fitting if answers(PRINTED[face].suit, blow)]
    return list(dict.fromkeys(fitting[:1] + easing[:1]))
