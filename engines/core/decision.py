"""Who must decide next, and how a scene has ended."""

from dataclasses import dataclass
from enum import StrEnum

from engines.core.performance import immutable
from engines.core.seats import SeatId


@immutable
class Decision:
    """Who must answer what. All of it is public."""

    seat: SeatId
    question: str
    character: str | None = None
    needs_secrets: bool = False


class Result(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


@dataclass(frozen=True, slots=True)
class Outcome:
    results: tuple[Result, ...]
    """One for each side."""
    reason: str
    fates: dict[str, str]
    """How each character, by id, came out of it."""

    @property
    def winner(self) -> int | None:
        return self.results.index(Result.WIN) if Result.WIN in self.results else None


def results_for(winner: int | None, sides: int) -> tuple[Result, ...]:
    if winner is None:
        return (Result.DRAW,) * sides
    return tuple(Result.WIN if side == winner else Result.LOSS for side in range(sides))
