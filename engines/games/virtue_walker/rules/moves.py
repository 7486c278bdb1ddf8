"""Every answer that a seat can give. `str` gives the text form."""

from dataclasses import field
from enum import IntEnum, StrEnum
from typing import TypeAlias

from engines.core.cards import UNTRACKED, Handle
from engines.core.performance import immutable
from engines.games.virtue_walker.content.wheel import Archetype
from engines.rulings.moves import Ruling


class Side(IntEnum):
    PARTY = 0
    DEALER = 1


class Question(StrEnum):
    DONATE = "donate"
    DECLARE = "declare"
    ENGAGE = "engage"
    OFFER = "offer"
    REVISE = "revise"


class Aim(StrEnum):
    ATTACK = "attack"
    HEAL_INJURY = "heal-injury"
    HEAL_EXHAUSTION = "heal-exhaustion"


_ATTACK = Aim.ATTACK
"""Before Python 3.12, looking up an enum's member costs as much as a call."""


@immutable
class Engagement:
    who: str
    target: str
    aim: Aim = Aim.ATTACK

    @property
    def is_heal(self) -> bool:
        return self.aim is not _ATTACK

    def __str__(self) -> str:
        return f"{self.who} {self.aim} {self.target}"


@immutable
class Pick:
    """A card that a move names."""

    face: str
    borrowed: bool = False
    """From the world hand."""
    handle: Handle = field(default=UNTRACKED, compare=False)
    """Which of several like cards, where the mover cares."""

    def __str__(self) -> str:
        return f"world:{self.face}" if self.borrowed else self.face


@immutable
class Offering:
    who: str
    picks: tuple[Pick, ...] = ()
    """Empty only for a dead hand."""
    claims: tuple[int, ...] = ()
    """Traits, by their place on the sheet."""

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple([pick.face for pick in self.picks])

    def __str__(self) -> str:
        cards = " ".join(map(str, self.picks)) or "nothing"
        return " ".join([self.who, cards, *(f"trait:{index + 1}" for index in self.claims)])


@immutable
class Strike:
    who: str
    trait: int

    def __str__(self) -> str:
        return f"{self.who} strike:{self.trait + 1}"


@immutable
class Donate:
    """Give away an NPC's spare mulligans, one to each recipient named. The rest lapse."""

    recipients: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(["donate", *self.recipients])


@immutable
class Declare:
    archetype: Archetype

    def __str__(self) -> str:
        return f"declare {self.archetype}"


@immutable
class Engage:
    """For one or more of the seat's characters."""

    engagements: tuple[Engagement, ...]

    def __str__(self) -> str:
        return "engage " + "; ".join(map(str, self.engagements))


@immutable
class Mulligan:
    """Open to a seat while it places, so that a mulligan never costs a visit of its own."""

    who: str
    picks: tuple[Pick, ...]

    def __str__(self) -> str:
        return " ".join(["mulligan", self.who, *map(str, self.picks)])


@immutable
class Place:
    """For one or more of the seat's characters."""

    offerings: tuple[Offering, ...]

    def __str__(self) -> str:
        return "offer " + "; ".join(map(str, self.offerings))


@immutable
class Revise:
    """A seat's turn in a pass. With nothing in it, the seat stands."""

    offerings: tuple[Offering, ...] = ()
    strikes: tuple[Strike, ...] = ()

    def __str__(self) -> str:
        parts = [*map(str, self.offerings), *map(str, self.strikes)]
        return "revise " + "; ".join(parts) if parts else "stand"


Move: TypeAlias = Donate | Declare | Engage | Mulligan | Place | Revise | Ruling

STAND = Revise()
