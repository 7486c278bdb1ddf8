"""What a gesture or a button asks of the controller."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from engines.core.errors import IllegalMove
from engines.core.seats import SeatId


@dataclass(frozen=True, slots=True)
class Edit:
    """Change the draft, as a step that undo takes back."""

    draft: object


@dataclass(frozen=True, slots=True)
class Suggest:
    """Lay out what the adept would do, and say why."""

    own_way: "Callable[[], Intent] | None" = None
    """For a prompt that lays its suggestion out itself."""


@dataclass(frozen=True, slots=True)
class ChangeView:
    """Change the draft only in what it shows, such as whose hand."""

    draft: object


@dataclass(frozen=True, slots=True)
class Commit:
    """Make moves, each as its seat's turn comes. AI seats in between play as usual."""

    answers: tuple[tuple[SeatId, object], ...]
    then_visit: SeatId | None = None
    """A seat that wants its secrets on screen for its next decision."""


@dataclass(frozen=True, slots=True)
class AskForHand:
    """Ask for a seat's secrets at a decision that does not need them."""

    seat: SeatId


@dataclass(frozen=True, slots=True)
class MakeRuling:
    ruling: object


@dataclass(frozen=True, slots=True)
class Proceed:
    """Move on from a reveal or a peek."""


@dataclass(frozen=True, slots=True)
class Refusal:
    message: str
    rule: str = ""

    @classmethod
    def of(cls, error: IllegalMove) -> "Refusal":
        return cls(str(error), error.rule)


Intent: TypeAlias = (
    Edit | Suggest | ChangeView | Commit | AskForHand | MakeRuling | Proceed | Refusal
)


@dataclass(frozen=True, slots=True)
class Action:
    """A button, a chip or a line of a menu."""

    label: str
    intent: Callable[[], Intent]
    key: str = ""
    tip: str = ""
    is_on: bool = False
    is_ready: bool = True
    """One that is not ready can still be pressed, and says why it is not."""


SKIP = Action("Skip", Proceed)
"""The main button during a beat that ends by itself."""
SUGGEST = Action("Suggest", Suggest, "S", "Lay out what the adept AI would do, and say why.")
