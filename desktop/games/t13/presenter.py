"""T13's presenter: which prompt asks each question, and what the ending card says."""

from dataclasses import replace

from desktop.games.t13.art.captions import portrait_of
from desktop.games.t13.prompts.defending import Defending, RollingToSoak, Soaking
from desktop.games.t13.prompts.discards_and_wounds import Bleeding, Discarding, Locking, Resting
from desktop.games.t13.prompts.turn import Acting
from desktop.games.t13.prompts.waiting import Waiting
from desktop.games.t13.table.beats import beats_of
from desktop.games.t13.table.concealment import conceal
from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.draft import Draft
from desktop.games.t13.table.frame_builder import frame_of
from desktop.games.t13.table.keys import portrait_key
from desktop.table.frame import Frame, Size
from desktop.table.game_presenter import HandlerType, Presenter, TableParts
from desktop.table.presenter import Ending, party_result
from engines.core.decision import Outcome
from engines.games.t13.content.encounter import Kind
from engines.games.t13.rules import events
from engines.games.t13.rules.board import Combatant
from engines.games.t13.rules.events import Event
from engines.games.t13.rules.legality import is_defending
from engines.games.t13.rules.moves import Question
from engines.games.t13.rules.names import tally
from engines.games.t13.rules.state import View
from engines.games.t13.text.narration import conclusion, goal


def _ending_of(view: View, outcome: Outcome) -> Ending:
    is_contest = view.board.setting.kind is not Kind.INTERLUDE
    return Ending(
        party_result(outcome.winner, "A draw") if is_contest else "Time passes",
        conclusion(outcome.winner, events.Ending(outcome.reason)),
        tuple((portrait_of(c.sheet), c.name, _how_fared(c)) for c in view.board.fighters.values()),
        is_contest,
    )


def _how_fared(fighter: Combatant) -> str:
    return tally(fighter.wounds) if fighter.is_in else fighter.fate.value


class T13Presenter(Presenter[View, Draft, DisplayState, Event]):
    parts = TableParts(
        waiting=Waiting,
        handlers={
            Question.ACT: Acting,
            Question.PLAY: Acting,
            Question.ROLL_SOAK: RollingToSoak,
            Question.SOAK: Soaking,
            Question.DISCARD: Discarding,
            Question.BLEED: Bleeding,
            Question.LOCK: Locking,
            Question.REST: Resting,
        },
        blank_draft=Draft(),
        frame_of=frame_of,
        beats_of=beats_of,
        ending_of=_ending_of,
        goal_of=lambda view: goal(view.board),
        key_of=portrait_key,
        combatants_of=lambda display: display.view.board.fighters.values(),
        conceal=conceal,
    )

    def _handler_type(self, question: str) -> HandlerType[View, Draft, DisplayState]:
        return Defending if is_defending(self.view.board) else super()._handler_type(question)

    def frame(self, draft: Draft, size: Size) -> Frame:
        """A move that has no cards to lay out takes over the prompt."""
        frame = super().frame(draft, size)
        if draft.advised is None:
            return frame
        assert isinstance(self.handler, Waiting)
        return replace(frame, prompt=self.handler.confirming(draft.advised, frame.prompt))
