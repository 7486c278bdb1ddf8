"""A move half built, and the keys of the pieces that build it."""

from dataclasses import dataclass
from typing import TypeAlias

from engines.core.cards import Handle
from engines.games.locus.rules.moves import Attack, Claim, Deed, Defend, Deflect, Held, Lead

Answer: TypeAlias = Lead | Attack | Defend | Deflect | Claim

ARENA = "arena"
HAND = "hand"
DISCARDS = "discards"
"""The nearest player's."""


@dataclass(frozen=True, slots=True)
class Draft:
    turn: tuple[int, int] = (0, 0)
    """The round and the active player. Nothing is kept from one turn to the next."""
    answer: Answer | None = None
    """What the main button would do."""
    is_hand_picked: bool = False
    """Until the player touches an attack's allies, the table proposes them."""
    pending: Deed | None = None
    """A play whose target or payment is being chosen."""
    discards: tuple[Held, ...] = ()
    """To be thrown away when the turn ends."""
    shown: int | None = None
    """The player whose hand is on show, if not the nearest."""


def card_key(handle: Handle) -> str:
    return f"card:{handle}"


def vitals_key(handle: Handle) -> str:
    return f"vitals:{handle}"


def ability_key(handle: Handle, index: int) -> str:
    return f"ability:{handle}:{index}"


def lead_key(face: str) -> str:
    return f"lead:{face}"


def mat_key(player: int) -> str:
    return f"mat:{player}"


def banner_key(player: int) -> str:
    return f"banner:{player}"


def handle_in(key: str) -> Handle | None:
    return Handle(int(key.removeprefix("card:"))) if key.startswith("card:") else None


def ability_in(key: str) -> tuple[Handle, int] | None:
    if not key.startswith("ability:"):
        return None
    _, handle, index = key.split(":")
    return Handle(int(handle)), int(index)
