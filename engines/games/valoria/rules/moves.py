"""The moves. `str` gives each one's text form, and `notation` reads it back."""

from enum import StrEnum
from typing import TypeAlias

from engines.core.performance import immutable
from engines.rulings.moves import Ruling


def _with(abilities: tuple[str, ...]) -> str:
    return f" using {' '.join(abilities)}" if abilities else ""


class Plain(StrEnum):
    """The moves of one word."""

    DEFEND = "defend"
    END = "end"
    PASS = "pass"
    FLEE = "flee"
    YIELD = "yield"


@immutable
class Walk:
    to: int

    def __str__(self) -> str:
        return f"move {self.to}"


@immutable
class Attack:
    target: str
    weapon: str
    using: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"attack {self.target} {self.weapon}{_with(self.using)}"


@immutable
class Cast:
    card: str
    target: str
    to: int | None = None
    using: tuple[str, ...] = ()

    def __str__(self) -> str:
        where = "" if self.to is None else f" to {self.to}"
        return f"cast {self.card} {self.target}{where}{_with(self.using)}"


@immutable
class Assist:
    target: str

    def __str__(self) -> str:
        return f"assist {self.target}"


@immutable
class UseItem:
    item: str
    target: str

    def __str__(self) -> str:
        return f"item {self.item} {self.target}"


@immutable
class Tend:
    target: str
    using: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"tend {self.target}{_with(self.using)}"


@immutable
class Reload:
    weapon: str

    def __str__(self) -> str:
        return f"reload {self.weapon}"


@immutable
class Attempt:
    who: str
    using: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"attempt {self.who}{_with(self.using)}"


@immutable
class Invoke:
    """Take up an ability that has been offered."""

    ability: str

    def __str__(self) -> str:
        return f"use {self.ability}"


Aimed: TypeAlias = Attack | Cast | Assist | UseItem | Tend
TurnAction: TypeAlias = Aimed | Reload
"""With `Plain.DEFEND`, what a turn's action can be."""
Move: TypeAlias = Plain | Walk | TurnAction | Attempt | Invoke | Ruling
