"""What a person has chosen so far, and the keys of the pieces."""

from dataclasses import dataclass
from typing import NamedTuple

from engines.games.valoria.rules.moves import Move

TASK = "task"


class TurnPlan(NamedTuple):
    """An action, and the space to walk to first, if any."""

    action: Move
    via: int | None = None


@dataclass(frozen=True, slots=True)
class Draft:
    selected: str = ""
    """Whose cards are on show, if not those of whoever decides."""
    proposal: TurnPlan | None = None
    """What the main button would do."""
    using: tuple[str, ...] = ()
    """Abilities that will be declared, on any roll that they suit."""


def plate_key(who: str) -> str:
    return "plate:" + who


def token_key(who: str) -> str:
    return "token:" + who


def owner_of(key: str) -> str:
    """Whose plate or token this is, if it is one."""
    kind, _, who = key.partition(":")
    return who if kind in ("plate", "token") else ""


def space_of(key: str) -> int | None:
    kind, _, index = key.partition(":")
    return int(index) + 1 if kind == "space" else None
