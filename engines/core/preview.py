"""What a move would come to, with its arithmetic."""

from collections.abc import Mapping
from dataclasses import dataclass

from engines.core.cards import Handle
from engines.core.errors import IllegalMove


@dataclass(frozen=True, slots=True)
class Step:
    """One line of arithmetic, such as ("One branch", "× 2")."""

    label: str
    amount: str
    rule: str = ""


@dataclass(frozen=True, slots=True)
class Calculation:
    """A value with its working, or the reason why there is none."""

    value: int | None
    title: str
    steps: tuple[Step, ...] = ()
    formula: str = ""
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Preview:
    """What a half-built move amounts to. The keys are the places where cards can go."""

    additions: Mapping[str, tuple[Handle, ...]]
    calculations: Mapping[str, Calculation]
    obstacle: IllegalMove | None
    """Why it cannot be committed yet."""
