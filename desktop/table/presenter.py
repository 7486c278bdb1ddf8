"""What a system gives the table: a frame for a view, and a meaning for each gesture."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from desktop.table.frame import Frame, Piece, Readout, Size
from desktop.table.intents import Action, Intent, Refusal
from desktop.table.keys import PieceKey
from desktop.theme.drawing import Portrait
from engines.core.seats import SeatId
from engines.game import EventT, ViewT

DraftT = TypeVar("DraftT")
_Draft_contra = TypeVar("_Draft_contra", contravariant=True)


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


@dataclass(frozen=True, slots=True)
class Beat:
    """A moment between two decisions, such as a reveal."""

    frame: Callable[[Size], Frame]
    untold: int
    """How many of the move's last events the log should still hold back."""
    waits: bool = False
    """For a press, if there is anyone to press."""
    length: float = 1.0
    """If it does not wait: against the usual beat."""


@dataclass(frozen=True, slots=True)
class Ending:
    title: str
    text: str
    fates: tuple[tuple[Portrait, str, str], ...]
    """A portrait, a name and how they came out of it."""
    was_contest: bool = True
    """Whether a rematch makes sense."""


class Presenter(ABC, Generic[ViewT, DraftT, EventT]):
    """Made anew for each sitting. A draft is immutable, and the controller keeps it."""

    def __init__(self, context: PresenterContext[ViewT]) -> None:
        self.context = context
        self.view = context.view

    @abstractmethod
    def open_draft(self, previous: DraftT | None) -> DraftT:
        """The draft to start from, keeping what still holds of the last one."""

    @abstractmethod
    def frame(self, draft: DraftT, size: Size) -> Frame: ...

    @abstractmethod
    def drop(self, draft: DraftT, source: PieceKey, target: PieceKey) -> DropResult | None:
        """None where the drop means nothing, and the piece just flies back."""

    @abstractmethod
    def press(self, draft: DraftT, key: PieceKey) -> Intent | None: ...

    @abstractmethod
    def actions(self, draft: DraftT, key: PieceKey) -> Sequence[Action]:
        """Everything that a piece can do. The first is its obvious move."""

    def sketch(self, draft: DraftT, move: Any) -> DraftT | None:  # noqa: ANN401
        """The draft with a legal move laid out in it, if the table can show that move unmade."""
        return None

    def peekers(self, deciding: SeatId) -> Sequence[SeatId]:
        """Those who are being asked on the public table, and have secrets to look at."""
        return (deciding,)

    def conceal(
        self, pieces: Sequence[Piece], foes: Container[str], events: Sequence[EventT]
    ) -> Iterable[Piece]:
        """For the players' window: no more of these foes than the events so far have shown."""
        return pieces

    def subject_of(self, draft: DraftT, key: PieceKey) -> str:
        """The id of the combatant that a piece belongs to, if any, for the GM to rule on."""
        return key.who

    @abstractmethod
    def beats(self, events: Sequence[EventT]) -> Sequence[Beat]:
        """What to show between `context.before` and the view."""

    @abstractmethod
    def ending(self) -> Ending | None: ...


class PromptHandler(Protocol[_Draft_contra]):
    """One question, as it is put to a person."""

    def frame(self, draft: _Draft_contra, size: Size) -> Frame: ...

    def drop(
        self, draft: _Draft_contra, source: PieceKey, target: PieceKey
    ) -> DropResult | None: ...

    def press(self, draft: _Draft_contra, key: PieceKey) -> Intent | None: ...

    def actions(self, draft: _Draft_contra, key: PieceKey) -> Sequence[Action]: ...


class PromptPresenter(Presenter[ViewT, DraftT, EventT]):
    """It leaves the frame and the gestures to a stage: a game has one for each question."""

    @abstractmethod
    def _prompt_for(self, draft: DraftT) -> PromptHandler[DraftT]: ...

    def frame(self, draft: DraftT, size: Size) -> Frame:
        return self._prompt_for(draft).frame(draft, size)

    def drop(self, draft: DraftT, source: PieceKey, target: PieceKey) -> DropResult | None:
        return self._prompt_for(draft).drop(draft, source, target)

    def press(self, draft: DraftT, key: PieceKey) -> Intent | None:
        return self._prompt_for(draft).press(draft, key)

    def actions(self, draft: DraftT, key: PieceKey) -> Sequence[Action]:
        return self._prompt_for(draft).actions(draft, key)


AnyPresenter: TypeAlias = Presenter[Any, Any, Any]
PresenterFactory: TypeAlias = Callable[[PresenterContext[Any]], AnyPresenter]
