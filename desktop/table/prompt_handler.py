"""How one question is put to a person: what the table shows, and what each gesture means."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from desktop.table.choosing import addressed
from desktop.table.frame import Interaction, Piece, Prompt, Readout
from desktop.table.intents import Action, Commit, Intent
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult, PresenterContext
from engines.core.decision import Decision, Outcome
from engines.core.seats import Seating
from engines.game import ViewT

DraftT = TypeVar("DraftT")
DisplayT = TypeVar("DisplayT")


class AnyBoard(Protocol):
    @property
    def decision(self) -> Decision | None: ...

    @property
    def outcome(self) -> Outcome | None: ...


class PromptHandler(ABC, Generic[ViewT, DraftT, DisplayT]):
    """Each game has a `Waiting` handler that asks nothing, and a subclass for each question."""

    def __init__(self, context: PresenterContext[ViewT], board: AnyBoard, seating: Seating) -> None:
        self.context, self.view, self.seating = context, context.view, seating
        self.decision, self.outcome = board.decision, board.outcome

    @abstractmethod
    def open(self, previous: DraftT) -> DraftT:
        """The draft to start from, keeping what still holds of the last one."""

    def draft_for(self, move: Any) -> DraftT | None:  # noqa: ANN401
        """A draft with a legal move laid out in it, if the table can show that move unmade."""
        return None

    # What is shown

    @abstractmethod
    def display_state(self, draft: DraftT) -> DisplayT:
        """What the table shows beyond the view, such as which cards can be dragged."""

    @abstractmethod
    def prompt(self, draft: DraftT) -> Prompt: ...

    def readout(self, draft: DraftT) -> Readout | None:
        return None

    def first_stop(self, draft: DraftT, pieces: Sequence[Piece]) -> PieceKey | None:
        """Where the keyboard's cursor starts."""
        return first_with(pieces, Interaction.CLICK, Interaction.DRAG, Interaction.AIM)

    # What gestures mean

    def drop(self, draft: DraftT, source: PieceKey, target: PieceKey) -> DropResult | None:
        """None where the drop means nothing, and the piece just flies back."""
        return None

    def press(self, draft: DraftT, key: PieceKey) -> Intent | None:
        return None

    def actions(self, draft: DraftT, key: PieceKey) -> Sequence[Action]:
        """Everything that a piece can do. The first is its obvious move."""
        return ()

    # For the handlers that ask something

    def title(self, task: str) -> str:
        return addressed(self.seating, self.decision.seat, task) if self.decision else task

    def commit(self, move: Any) -> Intent:  # noqa: ANN401
        """Make a move for the seat that is being asked."""
        return Commit(((self.decision.seat, move),) if self.decision else ())

    def button(self, label: str, move: object, key: str = "", tip: str = "") -> Action:
        return Action(label, partial(self.commit, move), key, tip)


def first_with(pieces: Sequence[Piece], *interactions: Interaction) -> PieceKey | None:
    return next((each.key for each in pieces if each.interaction in interactions), None)
