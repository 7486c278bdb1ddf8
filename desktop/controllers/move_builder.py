"""The move that a person is building: its drafts, and the presenter that shows and edits them."""

from collections.abc import Sequence
from dataclasses import replace

from desktop.table.frame import Frame, Size
from desktop.table.game_presenter import AnyPresenter
from desktop.table.intents import Action, Intent
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult
from engines.core.evaluator import Advice
from engines.core.undo_history import UndoHistory
from engines.matches.match import Opaque


class MoveBuilder:
    def __init__(self, presenter: AnyPresenter) -> None:
        self.presenter = presenter
        self.drafts = UndoHistory[object](presenter.open_draft(None))
        self._suggested: tuple[object, Advice] | None = None
        """A draft, and the advice that is shown for as long as it is the current one."""
        self._committed: dict[int, object] = {}
        self._set_aside: UndoHistory[object] | None = None

    # What the pieces mean

    def frame(self, size: Size) -> Frame:
        frame = self.presenter.frame(self.drafts.current, size)
        if self._suggested and self._suggested[0] is self.drafts.current:
            advice = self._suggested[1]
            reason = advice.explained(shows_odds=self.presenter.context.shows_odds)
            text = f"{advice.title}. {reason}"
            return replace(frame, prompt=replace(frame.prompt, text=text))
        return frame

    def drop(self, source: PieceKey, target: PieceKey) -> DropResult | None:
        return self.presenter.drop(self.drafts.current, source, target)

    def press(self, key: PieceKey) -> Intent | None:
        return self.presenter.press(self.drafts.current, key)

    def actions(self, key: PieceKey) -> Sequence[Action]:
        return self.presenter.actions(self.drafts.current, key)

    def subject_of(self, key: PieceKey) -> str:
        return self.presenter.subject_of(self.drafts.current, key)

    def draft_of(self, move: Opaque) -> object:
        """A draft with this move laid out in it, or None if the table cannot show it unmade."""
        return self.presenter.draft_for(self.presenter.open_draft(self.drafts.current), move)

    def suggest(self, move: Opaque, advice: Advice) -> None:
        if (draft := self.draft_of(move)) is not None:
            self.drafts.add(draft)
            self._suggested = self.drafts.current, advice

    # From one decision to the next

    def begin(self, presenter: AnyPresenter) -> None:
        """Start on a new decision, keeping what still holds of the last draft."""
        self.presenter = presenter
        self.drafts = UndoHistory(presenter.open_draft(self.drafts.current))

    def note_commit(self, position: int) -> None:
        self._committed[position] = self.drafts.current

    def reopen(self, position: int) -> None:
        """After an undo, the move that was made at this position comes back as a draft."""
        self.drafts = UndoHistory(self._committed.get(position))

    def begin_peek(self, presenter: AnyPresenter) -> None:
        """The public drafts wait until the peek is over."""
        self._set_aside = self._set_aside or self.drafts
        self.presenter, self.drafts = presenter, UndoHistory(presenter.open_draft(None))

    def end_peek(self, presenter: AnyPresenter) -> None:
        self.presenter, self.drafts = presenter, self._set_aside or self.drafts
        self._set_aside = None
