"""The presenter, which turns a view into frames and gestures into intents, for any game."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeAlias

from desktop.table.frame import Frame, Piece, Prompt, Readout, Size
from desktop.table.intents import Action, Intent
from desktop.table.keys import PieceKey, plate_key
from desktop.table.name_tags import Seated, name_tags
from desktop.table.presenter import Beat, DropResult, Ending, PresenterContext
from desktop.table.prompt_handler import DisplayT, DraftT, PromptHandler
from engines.core.decision import Outcome
from engines.core.log import Subject
from engines.core.seats import SeatId
from engines.game import EventT, ViewT

HandlerType: TypeAlias = Callable[[PresenterContext[ViewT]], PromptHandler[ViewT, DraftT, DisplayT]]


@dataclass(frozen=True, slots=True)
class BeatPlan(Generic[DisplayT]):
    """A beat as a game describes it. The presenter builds its frame. See `Beat` for the rest."""

    display: DisplayT
    prompt: Prompt
    untold: int
    waits: bool = False
    length: float = 1.0
    readout: Readout | None = None


@dataclass(frozen=True, slots=True)
class TableParts(Generic[ViewT, DraftT, DisplayT, EventT]):
    """What a game supplies to its presenter."""

    waiting: HandlerType[ViewT, DraftT, DisplayT]
    handlers: Mapping[str, HandlerType[ViewT, DraftT, DisplayT]]
    """The handler of each question."""
    blank_draft: DraftT
    frame_of: Callable[[DisplayT, Size], Frame]
    """Lays out the pieces, the arrows and the phases."""
    beats_of: Callable[[ViewT, ViewT, Sequence[EventT]], Iterable[BeatPlan[DisplayT]]]
    """From the views before and after a move, and the move's events."""
    ending_of: Callable[[ViewT, Outcome], Ending]
    goal_of: Callable[[ViewT], str]
    """How the game is won, in a short sentence."""
    key_of: Callable[[str], PieceKey] = plate_key
    """The piece on which an effect lands, from the id of a subject of the log."""
    is_in_play: Callable[[ViewT, Subject], bool] = lambda view, who: True
    """Whether a subject of the log is on the table now, and so worth a warning."""
    combatants_of: Callable[[DisplayT], Iterable[Seated]] = lambda display: ()
    """Those whose plates get a tag with the name of their player."""
    conceal: (
        Callable[[Sequence[Piece], ViewT, Container[str], Sequence[EventT]], Iterable[Piece]] | None
    ) = None


class Presenter(Generic[ViewT, DraftT, DisplayT, EventT]):
    """One is made for each new view. A draft is immutable, and the controller keeps it."""

    parts: TableParts[ViewT, DraftT, DisplayT, EventT]

    def __init__(self, context: PresenterContext[ViewT]) -> None:
        self.context, self.view = context, context.view
        self.handler = self.parts.waiting(context)
        if self.handler.decision and context.acting:
            self.handler = self._handler_type(self.handler.decision.question)(context)

    def _handler_type(self, question: str) -> HandlerType[ViewT, DraftT, DisplayT]:
        return self.parts.handlers[question]

    def _handler_for(self, draft: DraftT) -> PromptHandler[ViewT, DraftT, DisplayT]:
        return self.handler

    # Frames

    def frame(self, draft: DraftT, size: Size) -> Frame:
        handler = self._handler_for(draft)
        display, prompt = handler.display_state(draft), handler.prompt(draft)
        frame = self._assemble(display, prompt, handler.readout(draft), size)
        return replace(frame, first_stop=handler.first_stop(draft, frame.pieces))

    def beats(self, events: Sequence[EventT]) -> list[Beat]:
        """What to show between `context.before` and the view."""
        if self.context.before is None:
            return []
        beats = []
        for plan in self.parts.beats_of(self.context.before, self.view, events):
            frame = partial(self._assemble, plan.display, plan.prompt, plan.readout)
            beats.append(Beat(frame, plan.untold, plan.waits, plan.length))
        return beats

    def _assemble(
        self, display: DisplayT, prompt: Prompt, readout: Readout | None, size: Size
    ) -> Frame:
        """Every frame of every game, whether of a prompt or of a beat, is put together here."""
        frame, combatants = self.parts.frame_of(display, size), self.parts.combatants_of(display)
        tags = name_tags(self.handler.seating, combatants, frame.pieces, size)
        return replace(frame, pieces=(*frame.pieces, *tags), prompt=prompt, readout=readout)

    def conceal(
        self, pieces: Sequence[Piece], foes: Container[str], events: Sequence[EventT]
    ) -> Iterable[Piece]:
        """For the players' window: no more of these foes than the events so far have shown."""
        conceal = self.parts.conceal
        return conceal(pieces, self.view, foes, events) if conceal else pieces

    def ending(self) -> Ending | None:
        outcome = self.handler.outcome
        return self.parts.ending_of(self.view, outcome) if outcome else None

    # Drafts and gestures

    def open_draft(self, previous: DraftT | None) -> DraftT:
        return self.handler.open(previous or self.parts.blank_draft)

    def draft_for(self, draft: DraftT, move: Any) -> DraftT | None:  # noqa: ANN401
        """The draft with a legal move laid out in it, if the table can show that move unmade."""
        return self.handler.draft_for(move)

    def drop(self, draft: DraftT, source: PieceKey, target: PieceKey) -> DropResult | None:
        return self._handler_for(draft).drop(draft, source, target)

    def press(self, draft: DraftT, key: PieceKey) -> Intent | None:
        return self._handler_for(draft).press(draft, key)

    def actions(self, draft: DraftT, key: PieceKey) -> Sequence[Action]:
        return self._handler_for(draft).actions(draft, key)

    def peekers(self, deciding: SeatId) -> Sequence[SeatId]:
        """The seats that are being asked on the public table, and have secrets to look at."""
        return (deciding,)

    def subject_of(self, draft: DraftT, key: PieceKey) -> str:
        """The id of the combatant that a piece belongs to, if any, for the GM to rule on."""
        return key.who


AnyPresenter: TypeAlias = Presenter[Any, Any, Any, Any]
PresenterFactory: TypeAlias = Callable[[PresenterContext[Any]], AnyPresenter]
