"""Wounds: how blows become them, and how they merge, heal and end a fight."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from engines.core.pack import Suit
from engines.games.t13.content.attack_types import (
    CARNAGE,
    DISTRACT,
    FLESH,
    MAIM,
    MORTAL,
    AttackType,
    multiplier,
)
from engines.games.t13.content.encounter import Stakes
from engines.games.t13.rules.strikes import Blow, Card, class_of

OUT_AT = {Stakes.LOW: FLESH, Stakes.MEDIUM: MAIM}
"""In these Stakes, the first wound of this level or worse puts a character out."""


class Effect(StrEnum):
    """What a Mortal or a Carnage does."""

    HANDICAP = "handicap"
    PERSONALITY = "personality"
    CORE = "core"
    FACET = "facet"
    INCARNA = "incarna"


EFFECTS_OF: dict[int, tuple[Effect, ...]] = {
    MORTAL: (Effect.HANDICAP, Effect.PERSONALITY, Effect.CORE, Effect.FACET),
    CARNAGE: (Effect.HANDICAP, Effect.INCARNA),
}


class Wound(NamedTuple):
    level: int
    suit: Suit | None
    type: AttackType | None = None
    annex: int | None = None
    """The Annex that a Cripple locks, or that a Maim drops a tier."""
    effect: Effect = Effect.HANDICAP
    growth: int = 0
    """How far its Handicap's Boon has grown."""

    @property
    def is_handicap(self) -> bool:
        return self.level >= MORTAL and self.effect is Effect.HANDICAP

    def at(self, level: int) -> "Wound":
        """The effects of its old level go with that level."""
        return Wound(level, self.suit, self.type, growth=self.growth if level >= MORTAL else 0)


class Snare(NamedTuple):
    pips: int
    wound: Wound
    is_loosened: bool = False

    @property
    def wants(self) -> Suit:
        return Suit.DIAMONDS if self.is_loosened else Suit.CLUBS


def wounds_from(blows: Sequence[Blow], tags: Collection[str] = ()) -> tuple[Wound, ...]:
    wounds: list[Wound] = []
    for blow in blows:
        if (level := blow.level) >= 0:
            wounds += [Wound(int(level), blow.suit, blow.type)] * multiplier(blow.type, level, tags)
    return tuple(wounds)


def stacked(
    old: tuple[Wound, ...], new: tuple[Wound, ...]
) -> tuple[tuple[Wound, ...], tuple[Wound, ...]]:
    """The old and the new wounds, once a new Toxin has merged with those before it.

    Each is worth its Class + 1 Distracts. What a Carnage cannot hold begins another wound.
    """
    fresh = [each for each in new if each.type is AttackType.TOXIN]
    if not fresh:
        return old, new
    earlier = [each for each in old if each.type is AttackType.TOXIN and each.level < CARNAGE]
    full, rest = divmod(sum(each.level + 1 for each in (*earlier, *fresh)), CARNAGE + 1)
    levels = [int(CARNAGE)] * full + ([rest - 1] if rest else [])
    return (
        tuple(each for each in old if each not in earlier),
        (*(each for each in new if each not in fresh), *map(fresh[0].at, levels)),
    )


def count_of(wounds: Sequence[Wound], level: int) -> int:
    count = 0
    for wound in wounds:
        count += wound.level == level
    return count


def without(wounds: tuple[Wound, ...], level: int, count: int = 1) -> tuple[Wound, ...]:
    """The oldest of that level go first."""
    if not wounds:
        return wounds
    spent = [at for at, wound in enumerate(wounds) if wound.level == level][:count]
    return tuple([wound for at, wound in enumerate(wounds) if at not in spent]) if spent else wounds


def healed(wounds: tuple[Wound, ...], cards: Sequence[Card], raised: int = 0) -> tuple[Wound, ...]:
    """The highest card goes first, since it may bring a wound within reach of the next.

    The patient's Distracts have `raised` so many of the cards by a Class.
    """
    for place, card in enumerate(sorted(cards, key=lambda each: -each.pips)):
        power = class_of(card.pips) + (place < raised)
        is_balm, kept = card.suit in (Suit.HEARTS, None), []
        for wound in wounds:
            if wound.level >= power or not (is_balm or card.suit is wound.suit):
                kept.append(wound)
            elif wound.level > DISTRACT:
                kept.append(wound.at(wound.level - 1))
        wounds = tuple(kept)
    return wounds


def freed(snares: tuple[Snare, ...], cards: Sequence[Card]) -> tuple[Snare, ...]:
    """Clubs go first, and each card works on the tightest Snare that it can."""
    left = sorted(snares, key=lambda snare: -snare.pips)
    for card in sorted(cards, key=lambda each: (each.suit is not Suit.CLUBS, bool(each.suit))):
        for at, snare in enumerate(left):
            if card.suit in (snare.wants, None) and card.pips >= snare.pips:
                left[at : at + 1] = [] if snare.is_loosened else [snare._replace(is_loosened=True)]
                break
    return tuple(left)


def ruin_of(wounds: Sequence[Wound]) -> int:
    """In Mortals, of which a Carnage is two."""
    return sum([wound.level - MORTAL + 1 for wound in wounds if wound.level >= MORTAL])


def hindrance(wounds: tuple[Wound, ...]) -> tuple[int | None, tuple[Wound, ...]]:
    """Outside an Ordeal: the level of the wound that tells on a roll, and the wounds after it."""
    for level in (FLESH, DISTRACT):
        if count_of(wounds, level):
            return int(level), without(wounds, level)
    return None, wounds
