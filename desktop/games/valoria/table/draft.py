"""The move that the person at the screen has built so far, and has not yet made."""

from dataclasses import dataclass
from typing import NamedTuple

from engines.games.valoria.rules.moves import Move, Walk


class TurnPlan(NamedTuple):
    """An action, and the space to walk to first, if any."""

    action: Move
    via: int | None = None

    @property
    def space(self) -> int | None:
        """Where the actor would walk to."""
        return self.action.to if isinstance(self.action, Walk) else self.via


@dataclass(frozen=True, slots=True)
class Draft:
    selected: str = ""
    """Whose cards are on show, if not those of whoever decides."""
    proposal: TurnPlan | None = None
    """What the main button would do."""
    using: tuple[str, ...] = ()
    """Abilities that will be declared, on any roll that they suit."""
    is_advised: bool = False
    """Whether a suggestion or a hint laid the proposal out."""
