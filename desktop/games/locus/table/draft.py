"""The move that the person at the screen has built so far, and has not yet made."""

from dataclasses import dataclass
from typing import TypeAlias

from engines.games.locus.rules.moves import (
    Attack,
    CardAction,
    Claim,
    Defend,
    Deflect,
    Held,
    Lead,
    Move,
)

Answer: TypeAlias = Lead | Attack | Defend | Deflect | Claim


@dataclass(frozen=True, slots=True)
class Draft:
    turn: tuple[int, int] = (0, 0)
    """The round and the active player. Nothing is kept from one turn to the next."""
    answer: Answer | None = None
    """The fighters or the like that the table shows."""
    laid_out: Move | None = None
    """What the person has chosen or been suggested, and so what the main button does."""
    is_hand_picked: bool = False
    """Until the player touches an attack's allies, the table proposes them."""
    pending: CardAction | None = None
    """A play whose target or payment is being chosen."""
    discards: tuple[Held, ...] = ()
    """To be thrown away when the turn ends."""
    shown: int | None = None
    """The player whose hand is on show, if not the nearest."""
