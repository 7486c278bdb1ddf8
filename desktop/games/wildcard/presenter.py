"""WildCard's presenter: it hands each question to its stage."""

from collections.abc import Container, Iterable, Sequence

from desktop.games.wildcard.art.captions import portrait_of
from desktop.games.wildcard.prompts.give_cards import Giving
from desktop.games.wildcard.prompts.tie_and_target import BreakingTie, StatingTarget
from desktop.games.wildcard.prompts.turn import Acting
from desktop.games.wildcard.prompts.waiting import Waiting
from desktop.games.wildcard.table.beats import beats_of
from desktop.games.wildcard.table.concealment import conceal
from desktop.games.wildcard.table.draft import Draft
from desktop.games.wildcard.table.keys import DRAW_PILE
from desktop.table.frame import Piece
from desktop.table.keys import DISCARDS, PieceKey
from desktop.table.presenter import Beat, Ending, PresenterContext, PromptPresenter
from engines.core.phrases import counted
from engines.games.wildcard.content.vocabulary import Side
from engines.games.wildcard.rules import events
from engines.games.wildcard.rules.events import Event
from engines.games.wildcard.rules.moves import Move, Question
from engines.games.wildcard.rules.state import View
from engines.games.wildcard.text.narration import conclusion

_STAGES: dict[str, type[Waiting]] = {
    Question.TIE: BreakingTie,
    Question.TURN: Acting,
    Question.TARGET: StatingTarget,
    Question.DISCARD: Giving,
    Question.HELP: Giving,
}
_RESULTS = {Side.PARTY: "The party wins", Side.DEALER: "The party loses", None: "Nobody wins"}


class WildCardPresenter(PromptPresenter[View, Draft, Event]):
    def __init__(self, context: PresenterContext[View]) -> None:
        super().__init__(context)
        decision = context.view.board.decision
        stage = _STAGES[decision.question] if decision and context.acting else Waiting
        self._stage = stage(context)

    def open_draft(self, previous: Draft | None) -> Draft:
        return self._stage.open(previous or Draft())

    def _prompt_for(self, draft: Draft) -> Waiting:
        return self._stage

    def sketch(self, draft: Draft, move: Move) -> Draft | None:
        return self._stage.sketch(move)

    def subject_of(self, draft: Draft, key: PieceKey) -> str:
        return draft.selected if key.kind in (DRAW_PILE.kind, DISCARDS.kind) else key.who

    def conceal(
        self, pieces: Sequence[Piece], foes: Container[str], events: Sequence[Event]
    ) -> Iterable[Piece]:
        return conceal(pieces, foes)

    def beats(self, events: Sequence[Event]) -> Sequence[Beat]:
        return beats_of(self.context.before, self.view, events) if self.context.before else ()

    def ending(self) -> Ending | None:
        board = self.view.board
        if (outcome := board.outcome) is None:
            return None
        winner = None if outcome.winner is None else Side(outcome.winner)
        fates = tuple(
            (
                portrait_of(hero.deck, hero.side),
                hero.name,
                f"{outcome.fates[hero.id].capitalize()} · {counted(hero.wounds, 'Wound')}",
            )
            for hero in board.on_side(Side.PARTY)
        )
        return Ending(_RESULTS[winner], conclusion(winner, events.Ending(outcome.reason)), fates)
