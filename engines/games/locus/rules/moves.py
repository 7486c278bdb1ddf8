"""Every answer that a player can give. `str` gives the text form.

A card in play is named by its handle, and a card in a hand by its face.
"""

from collections.abc import Iterable
from dataclasses import field
from enum import StrEnum
from typing import TypeAlias

from engines.core.cards import UNTRACKED, Handle
from engines.core.performance import immutable
from engines.rulings.moves import Ruling


class Question(StrEnum):
    LEAD = "lead"
    ENFORCE = "enforce"
    DEFEND = "defend"
    ADD = "add"
    DEFLECT = "deflect"
    CLAIM = "claim"
    CONSOLIDATE = "consolidate"


@immutable
class Held:
    """A card in a hand."""

    face: str
    handle: Handle = field(default=UNTRACKED, compare=False)
    """Which of several like cards, where the mover cares."""

    def __str__(self) -> str:
        return self.face


def _clause(word: str, items: Iterable[object]) -> str:
    listing = " ".join(str(item) for item in items if item is not None)
    return f" {word} {listing}" if listing else ""


@immutable
class Terms:
    """The choices that go with playing a card or using an ability."""

    target: Handle | None = None
    by: Handle | None = None
    """Which of several characters acts and pays. By default, the first that can."""
    retire: tuple[Handle, ...] = ()
    discard: tuple[Held, ...] = ()
    sacrifice: tuple[Handle, ...] = ()

    def __str__(self) -> str:
        return (
            _clause("on", [self.target])
            + _clause("by", [self.by])
            + _clause("retire", self.retire)
            + _clause("sacrifice", self.sacrifice)
            + _clause("discard", self.discard)
        )


NO_TERMS = Terms()


@immutable
class Lead:
    face: str

    def __str__(self) -> str:
        return f"lead {self.face}"


@immutable
class Play:
    card: Held
    terms: Terms = NO_TERMS

    def on(self, terms: Terms) -> "Play":
        return Play(self.card, terms)

    def __str__(self) -> str:
        return f"play {self.card}{self.terms}"


@immutable
class Use:
    source: Handle
    ability: int
    terms: Terms = NO_TERMS

    def on(self, terms: Terms) -> "Use":
        return Use(self.source, self.ability, terms)

    def __str__(self) -> str:
        return f"use {self.source} {self.ability + 1}{self.terms}"


@immutable
class Attack:
    target: Handle
    character: Handle
    allies: tuple[Handle, ...] = ()

    def __str__(self) -> str:
        return f"attack {self.target} by {self.character}{_clause('with', self.allies)}"


@immutable
class Defend:
    character: Handle
    allies: tuple[Handle, ...] = ()

    def __str__(self) -> str:
        return f"defend {self.character}{_clause('with', self.allies)}"


@immutable
class Add:
    """An assigned ally adds to the roll. With none, the player passes."""

    ally: Handle | None = None

    def __str__(self) -> str:
        return "pass" if self.ally is None else f"add {self.ally}"


@immutable
class Deflect:
    allies: tuple[Handle, ...] = ()

    def __str__(self) -> str:
        return f"deflect{_clause('with', self.allies)}"


@immutable
class Claim:
    pairs: tuple[tuple[Handle, Handle], ...] = ()
    """Each a piece of equipment, and the ally that takes it."""

    def __str__(self) -> str:
        return " ".join(["claim", *(f"{equipment} {ally}" for equipment, ally in self.pairs)])


@immutable
class End:
    discard: tuple[Held, ...] = ()

    def __str__(self) -> str:
        return f"end{_clause('discard', self.discard)}"


CardAction: TypeAlias = Play | Use
Move: TypeAlias = Lead | Play | Use | Attack | Defend | Add | Deflect | Claim | End | Ruling

PASS = Add()
