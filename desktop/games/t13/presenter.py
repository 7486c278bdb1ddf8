"""T13's presenter: it hands each question to the class that asks it."""

from collections.abc import Container, Iterable, Sequence

from desktop.games.t13.art.captions import portrait_of
from desktop.games.t13.prompts.defending import Defending, RollingToSoak, Soaking
from desktop.games.t13.prompts.discards_and_wounds import Bleeding, Discarding, Locking, Resting
from desktop.games.t13.prompts.turn import Acting
from desktop.games.t13.prompts.waiting import Waiting
from desktop.games.t13.table.beats import beats_of
from desktop.games.t13.table.concealment import conceal
from desktop.games.t13.table.draft import Draft
from desktop.table.frame import Piece
from desktop.table.presenter import Beat, Ending, PresenterContext, PromptPresenter
from engines.games.t13.content.encounter import Kind
from engines.games.t13.rules import events
from engines.games.t13.rules.board import Combatant
from engines.games.t13.rules.events import Event
from engines.games.t13.rules.legality import is_defending
from engines.games.t13.rules.moves import FOES, PARTY, Move, Question
from engines.games.t13.rules.names import tally
from engines.games.t13.rules.state import View
from engines.games.t13.text.narration import conclusion

_ASKERS: dict[str, type[Waiting]] = {
    Question.ACT: Acting,
    Question.PLAY: Acting,
    Question.ROLL_SOAK: RollingToSoak,
    Question.SOAK: Soaking,
    Question.DISCARD: Discarding,
    Question.BLEED: Bleeding,
    Question.LOCK: Locking,
    Question.REST: Resting,
}
_RESULTS = {PARTY: "The party wins", FOES: "The party loses", None: "A draw"}


class T13Presenter(PromptPresenter[View, Draft, Event]):
    def __init__(self, context: PresenterContext[View]) -> None:
        super().__init__(context)
        board, asker = context.view.board, Waiting
        if board.decision and context.acting:
            asker = Defending if is_defending(board) else _ASKERS[board.decision.question]
        self._asking = asker(context)

    def open_draft(self, previous: Draft | None) -> Draft:
        return self._asking.propose()

    def _prompt_for(self, draft: Draft) -> Waiting:
        return self._asking

    def sketch(self, draft: Draft, move: Move) -> Draft:
        return self._asking.sketch(move)

    def conceal(
        self, pieces: Sequence[Piece], foes: Container[str], events: Sequence[Event]
    ) -> Iterable[Piece]:
        return conceal(pieces, self.view.board, foes, events)

    def beats(self, events: Sequence[Event]) -> Sequence[Beat]:
        before = self.context.before
        return list(beats_of(before, self.view, events)) if before else ()

    def ending(self) -> Ending | None:
        board = self.view.board
        if (outcome := board.outcome) is None:
            return None
        is_contest = board.setting.kind is not Kind.INTERLUDE
        return Ending(
            _RESULTS[outcome.winner] if is_contest else "Time passes",
            conclusion(outcome.winner, events.Ending(outcome.reason)),
            tuple(
                (portrait_of(each.sheet), each.name, _how_fared(each))
                for each in board.fighters.values()
            ),
            is_contest,
        )


def _how_fared(fighter: Combatant) -> str:
    return tally(fighter.wounds) if fighter.is_in else fighter.fate.value
