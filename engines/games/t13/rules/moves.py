"""Questions, and the moves that answer them. Indices count from 0 here, and from 1 as text."""

from enum import StrEnum
from functools import cached_property
from typing import TypeAlias

from engines.core.performance import immutable
from engines.games.t13.content.attack_types import AttackType
from engines.rulings.moves import Ruling

PARTY, FOES = 0, 1


class Question(StrEnum):
    ACT = "act"
    PLAY = "play"
    DEFEND = "defend"
    ROLL_SOAK = "roll"
    SOAK = "soak"
    DISCARD = "discard"
    BLEED = "bleed"
    LOCK = "lock"
    REST = "rest"


TASKS: dict[str, str] = {
    Question.ACT: "act",
    Question.PLAY: "play the cards of a Full Action",
    Question.DEFEND: "defend",
    Question.ROLL_SOAK: "choose whether to soak",
    Question.SOAK: "soak with cards",
    Question.DISCARD: "discard",
    Question.BLEED: "pay for a Flesh wound",
    Question.LOCK: "give up an Annex",
    Question.REST: "pass the time",
}
"""What each question asks a character to do."""


class Purpose(StrEnum):
    ATTACK = "attack"
    PREPARE = "prepare"
    HEAL = "heal"
    STUNT = "stunt"
    FREE = "free"
    DEFEND = "defend"

    @cached_property
    def is_aimed(self) -> bool:
        return self in (Purpose.ATTACK, Purpose.HEAL, Purpose.FREE)

    @cached_property
    def takes_prepared(self) -> bool:
        return self is not Purpose.PREPARE and self is not Purpose.FREE


class Plain(StrEnum):
    """The moves that are one word."""

    DRAW = "draw"
    PASS = "pass"
    CONCEDE = "concede"
    ROLL = "roll"
    WAIT = "wait"


@immutable
class Use:
    """Begin a Full Action. Outside an Ordeal, roll the Annex."""

    annex: int
    for_cards: bool = False
    """Success Levels go on the draw, and not on the wounds."""

    def __str__(self) -> str:
        return f"use {self.annex + 1}" + (" for cards" if self.for_cards else "")


@immutable
class Play:
    purpose: Purpose
    faces: tuple[str, ...]
    targets: tuple[str, ...] = ()
    rt: int = 0
    grt: int = 0
    """With `rt`, how much is bought off."""
    types: tuple[AttackType, ...] = ()
    """Named by an attacker, where the Annex does not set the type."""

    def __str__(self) -> str:
        words = [self.purpose, *self.faces]
        words += ["on", ",".join(self.targets)] if self.targets else []
        words += ["as", ",".join(self.types)] if self.types else []
        words += ([f"rt {self.rt}"] if self.rt else []) + ([f"grt {self.grt}"] if self.grt else [])
        return " ".join(words)


@immutable
class Soak:
    pairs: tuple[tuple[str, int], ...] = ()
    """Each is a card, and the index of the blow that it takes the place of."""

    def __str__(self) -> str:
        return " ".join(["soak", *(f"{face}:{index + 1}" for face, index in self.pairs)])


@immutable
class Discard:
    faces: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(["discard", *self.faces])


@immutable
class Worsen:
    wound: int

    def __str__(self) -> str:
        return f"worsen {self.wound + 1}"


@immutable
class Lock:
    annex: int

    def __str__(self) -> str:
        return f"lock {self.annex + 1}"


Move: TypeAlias = Plain | Use | Play | Soak | Discard | Worsen | Lock | Ruling
