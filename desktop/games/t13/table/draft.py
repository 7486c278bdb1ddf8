"""A move half built, and the keys of the pieces that gestures name."""

from dataclasses import dataclass

from engines.core.cards import Handle
from engines.games.t13.content.attack_types import AttackType
from engines.games.t13.rules.moves import Move, Purpose

DECK, DISCARDS, POOL, TRAY, PREPARE = "deck", "discards", "pool", "tray", "prepare"
ACTIVE_GATE = "gate:1"


@dataclass(frozen=True, slots=True)
class Draft:
    cards: tuple[Handle, ...] = ()
    """Chosen from the pool."""
    purpose: Purpose | None = None
    targets: tuple[str, ...] = ()
    rt: int = 0
    grt: int = 0
    types: tuple[AttackType, ...] = ()
    blows: tuple[int, ...] = ()
    """In a soak, the blow that each of the cards meets."""
    for_cards: bool = False
    advised: Move | None = None
    """A move with no cards to lay out, which a hint has put on the main button."""


def card_key(handle: Handle) -> str:
    return f"card:{handle}"


def station_key(who: str) -> str:
    return f"who:{who}"


def annex_key(who: str, annex: int) -> str:
    return f"annex:{who}:{annex}"


def wound_key(who: str, wound: int) -> str:
    return f"wound:{who}:{wound}"


def snare_key(who: str, snare: int) -> str:
    return f"snare:{who}:{snare}"


def stage_key(stage: int) -> str:
    return f"stage:{stage}"


def blow_key(blow: int) -> str:
    return f"blow:{blow}"


def layer_gate(layer: int) -> str:
    return f"gate:{layer + 2}"
