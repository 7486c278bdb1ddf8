"""The move that the person at the screen has built so far, and has not yet made."""

from dataclasses import dataclass

from engines.core.cards import Handle
from engines.games.t13.content.attack_types import AttackType
from engines.games.t13.rules.moves import Move, Purpose


@dataclass(frozen=True, slots=True)
class Draft:
    cards: tuple[Handle, ...] = ()
    """The cards that have been chosen from the pool."""
    purpose: Purpose | None = None
    targets: tuple[str, ...] = ()
    rt: int = 0
    grt: int = 0
    types: tuple[AttackType, ...] = ()
    blows: tuple[int, ...] = ()
    """In a soak, the blow that each of the cards meets."""
    for_cards: bool = False
    advised: Move | None = None
    """A move with no cards to lay out, which a click or a hint has put on the main button."""
