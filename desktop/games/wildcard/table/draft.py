"""What the person at the screen has chosen so far, and the keys of the pieces."""

from dataclasses import dataclass

from engines.core.cards import Handle
from engines.games.wildcard.rules.moves import Move

HAND = "hand"
TRAY = "tray"
DISCARDS = "discards"


def card_key(handle: Handle) -> str:
    return f"card:{handle}"


def creature_of(key: str) -> str:
    """Whose plate or token this is, if it is one."""
    kind, _, who = key.partition(":")
    return who if kind in ("plate", "token") else ""


def number_in(key: str, kind: str) -> int | None:
    """Of a key such as "zone:2", if it is of that kind."""
    return int(key.partition(":")[2]) if key.startswith(f"{kind}:") else None


@dataclass(frozen=True, slots=True)
class Draft:
    moment: tuple[int, str, str] = (-1, "", "")
    """The turn, question and creature that it answers for."""
    selected: str = ""
    """Whose cards lie along the bottom."""
    move: Move | None = None
    laid: tuple[Handle, ...] = ()
    """The cards on the tray, in the order in which the move takes them."""
