"""The 24 Facets, each with its type of attack, and when that multiplies a wound."""

from collections.abc import Collection, Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple

from engines.core.pack import Suit


class Level(IntEnum):
    """A wound's Class."""

    DISTRACT = 0
    FLESH = 1
    MAIM = 2
    CRIPPLE = 3
    MORTAL = 4
    CARNAGE = 5


DISTRACT, FLESH, MAIM, CRIPPLE, MORTAL, CARNAGE = Level


class AttackType(StrEnum):
    RIP = "rip"
    SLASH = "slash"
    JAB = "jab"
    TOXIN = "toxin"
    HACK = "hack"
    YANK = "yank"
    POUND = "pound"
    EXPLODE = "explode"
    BEDLAM = "bedlam"
    QUASH = "quash"
    CURSE = "curse"
    SNARE = "snare"
    DUCK = "duck"
    CRASH = "crash"
    LECTURE = "lecture"
    ERODE = "erode"
    CONVERSION = "conversion"
    KICK = "kick"
    AMBUSH = "ambush"
    MALIGN = "malign"
    FREEZE = "freeze"
    OVERLOAD = "overload"
    GOUGE = "gouge"
    FRY = "fry"


class Nature(NamedTuple):
    """A wound is multiplied if it is of one of the levels, or its target has one of the tags."""

    facet: str
    suit: Suit
    times: int = 1
    levels: tuple[Level, ...] = ()
    tags: tuple[str, ...] = ()


_S, _H, _D, _C = Suit
_T = AttackType
NATURES = {
    _T.RIP: Nature("gossamer", _S, 2, (MAIM, CRIPPLE)),
    _T.SLASH: Nature("inertia", _S, 3, (FLESH,)),
    _T.JAB: Nature("key", _S, 2, (MORTAL,), ("nature",)),
    _T.TOXIN: Nature("miasma", _S),
    _T.HACK: Nature("trial", _S, 2, tags=("quiet", "nature", "orthodox", "craft")),
    _T.YANK: Nature("yonder", _S, 3, tags=("moving",)),
    _T.POUND: Nature("burden", _C, 3, (MAIM,)),
    _T.EXPLODE: Nature("dominion", _C),
    _T.BEDLAM: Nature("fury", _C, 2, (DISTRACT,), ("key", "liberty", "heresy")),
    _T.QUASH: Nature("rook", _C, 2, tags=("descendant",)),
    _T.CURSE: Nature("sin", _C, 3, tags=("wyrd", "jeer", "inertia")),
    _T.SNARE: Nature("wyrd", _C),
    _T.DUCK: Nature("awe", _D, 2, (DISTRACT, FLESH)),
    _T.CRASH: Nature("craft", _D, 3, tags=("technology", "vehicle")),
    _T.LECTURE: Nature("orthodox", _D, 3, (DISTRACT,)),
    _T.ERODE: Nature("quiet", _D, 2, tags=("burden", "trial", "craft")),
    _T.CONVERSION: Nature("virtue", _D, 3, (CARNAGE,)),
    _T.KICK: Nature("zeal", _D),
    _T.AMBUSH: Nature("enigma", _H, 2, (DISTRACT, FLESH)),
    _T.MALIGN: Nature("heresy", _H, 3, (DISTRACT,)),
    _T.FREEZE: Nature("jeer", _H, 2, (DISTRACT, FLESH)),
    _T.OVERLOAD: Nature("liberty", _H, 2, (DISTRACT,)),
    _T.GOUGE: Nature("nature", _H, 2, (MORTAL, CARNAGE)),
    _T.FRY: Nature("phoenix", _H, 2, tags=("quiet", "nature")),
}
FACETS = tuple(sorted(nature.facet for nature in NATURES.values()))
CONDITIONS = ("moving", "technology", "vehicle", "descendant")
"""The tags that a target may have besides its Incarna, which is a Facet."""


_WILD = (Suit.SPADES, None)


def type_of(suit: Suit | None, attack: AttackType | None) -> AttackType | None:
    """Spades and Jokers make any type of wound. None is a plain one."""
    return attack if attack and (suit in _WILD or suit is NATURES[attack].suit) else None


def types_for(suit: Suit | None) -> list[AttackType]:
    """Those that a card of this suit can make."""
    return [each for each in AttackType if type_of(suit, each)]


def chosen_type(
    suit: Suit | None, level: int, tags: Collection[str], named: Sequence[AttackType]
) -> AttackType:
    """The first named type that the card can make, or else the one that makes most wounds."""
    types = types_for(suit)
    fitting = [each for each in named if each in types]
    return fitting[0] if fitting else max(types, key=lambda each: multiplier(each, level, tags))


def multiplier(attack: AttackType | None, level: int, tags: Collection[str]) -> int:
    if attack is None:
        return 1
    nature = NATURES[attack]
    is_weak = nature.tags and any(tag in tags for tag in nature.tags)
    return nature.times if is_weak or level in nature.levels else 1
