"""What a presenter is told, and what it answers with besides frames and intents."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from desktop.table.frame import Frame, Readout, Size
from desktop.table.intents import Action, Intent, Refusal
from desktop.theme.drawing import Portrait
from engines.core.seats import SeatId
from engines.game import ViewT


@dataclass(frozen=True, slots=True)
class PresenterContext(Generic[ViewT]):
    """All that a presenter is told. It never meets a state."""

    view: ViewT
    before: ViewT | None = None
    """The same viewer's view one move earlier, if that move has just been made."""
    acting: frozenset[SeatId] = frozenset()
    """The people's seats that may answer from this screen now."""
    is_private: bool = False
    """Whether the secrets in view are theirs to act on."""
    shows_odds: bool = True
    gives_advice: bool = True
    """Whether a prompt may say what the adept thinks, which in a puzzle it may not."""


@dataclass(frozen=True, slots=True)
class DropResult:
    """What a drop would do. The preview in the air and the drop itself both come from it."""

    intent: Intent
    tag: str = ""
    detail: str = ""
    readout: Readout | None = None
    is_advertised: bool = True
    """Whether the place lights up. One that only forgives a careless drop does not."""

    @property
    def is_legal(self) -> bool:
        return not isinstance(self.intent, Refusal)

    @property
    def is_legal_target(self) -> bool:
        """Whether its place is shown as one to aim for."""
        return self.is_legal and self.is_advertised

    def as_action(self, label: str) -> Action:
        """The same drop, as a line of a menu."""
        return Action(label, lambda: self.intent)


@dataclass(frozen=True, slots=True)
class Beat:
    """A moment between two decisions, such as a reveal."""

    frame: Callable[[Size], Frame]
    untold: int
    """How many of the move's last events the log should still hold back."""
    waits: bool = False
    """Whether it stays until a person presses the main button, if there is a person."""
    length: float = 1.0
    """How long it lasts if it does not wait, as a multiple of the usual beat."""


@dataclass(frozen=True, slots=True)
class Ending:
    title: str
    text: str
    fates: tuple[tuple[Portrait, str, str], ...]
    """A portrait, a name and how they came out of it."""
    was_contest: bool = True
    """Whether a rematch makes sense."""


def party_result(winner: int | None, draw: str = "Nobody wins") -> str:
    """The title of an ending, in a game in which the party is side 0."""
    return draw if winner is None else "The party loses" if winner else "The party wins"
