"""The move that the person at the screen has built so far, and has not yet made."""

from dataclasses import dataclass

from engines.core.cards import Handle
from engines.games.wildcard.rules.moves import Move


@dataclass(frozen=True, slots=True)
class Draft:
    moment: tuple[int, str, str] = (-1, "", "")
    """The turn, question and creature that it answers for."""
    selected: str = ""
    """Whose cards lie along the bottom."""
    move: Move | None = None
    laid: tuple[Handle, ...] = ()
    """The cards on the tray, in the order in which the move takes them."""
