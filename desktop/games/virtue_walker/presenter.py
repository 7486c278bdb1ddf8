"""Virtue-Walker's presenter: it hands each question to its stage."""

from collections.abc import Container, Iterable, Sequence

from desktop.games.virtue_walker.art.captions import portrait_of
from desktop.games.virtue_walker.prompts.dealer import Declaring, Donating
from desktop.games.virtue_walker.prompts.engaging import Engaging
from desktop.games.virtue_walker.prompts.placing import Placing
from desktop.games.virtue_walker.prompts.revising import Revising
from desktop.games.virtue_walker.prompts.sketch import sketched
from desktop.games.virtue_walker.prompts.waiting import Waiting
from desktop.games.virtue_walker.table.beats import reveal_beats
from desktop.games.virtue_walker.table.concealment import conceal
from desktop.games.virtue_walker.table.draft import Draft
from desktop.table.frame import Piece
from desktop.table.presenter import Beat, Ending, PresenterContext, PromptPresenter
from engines.core.seats import SeatId
from engines.games.virtue_walker.content.encounter import Kind
from engines.games.virtue_walker.rules import events
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.legality import check
from engines.games.virtue_walker.rules.moves import Move, Question, Side
from engines.games.virtue_walker.rules.state import View
from engines.games.virtue_walker.text.narration import conclusion

_STAGES: dict[str, type[Waiting]] = {
    Question.DONATE: Donating,
    Question.DECLARE: Declaring,
    Question.ENGAGE: Engaging,
    Question.OFFER: Placing,
    Question.REVISE: Revising,
}
_RESULTS = {Side.PARTY: "The party wins", Side.DEALER: "The party loses", None: "Nobody wins"}
_HEROIC_RESULTS = {Side.PARTY: "Success", Side.DEALER: "Failure", None: "Left undone"}


class VirtueWalkerPresenter(PromptPresenter[View, Draft, Event]):
    def __init__(self, context: PresenterContext[View]) -> None:
        super().__init__(context)
        decision = context.view.board.decision
        self._stage = (_STAGES[decision.question] if decision and context.acting else Waiting)(
            context
        )

    def open_draft(self, previous: Draft | None) -> Draft:
        return self._stage.open(previous or Draft())

    def _prompt_for(self, draft: Draft) -> Waiting:
        return self._stage

    def sketch(self, draft: Draft, move: Move) -> Draft | None:
        return sketched(draft, check(self.view, move))

    def peekers(self, deciding: SeatId) -> Sequence[SeatId]:
        """Engaging and revising are asked of several people at once."""
        if isinstance(self._stage, Engaging):
            return [each.seat for each in self._stage.actors.values()]
        return self._stage.seats if isinstance(self._stage, Revising) else (deciding,)

    def conceal(
        self, pieces: Sequence[Piece], foes: Container[str], events: Sequence[Event]
    ) -> Iterable[Piece]:
        return [conceal(piece, self.view.board, foes) for piece in pieces]

    def beats(self, events: Sequence[Event]) -> Sequence[Beat]:
        return reveal_beats(self.context.before, self.view, events) if self.context.before else ()

    def ending(self) -> Ending | None:
        board = self.view.board
        if (outcome := board.outcome) is None:
            return None
        winner = None if outcome.winner is None else Side(outcome.winner)
        title = (_HEROIC_RESULTS if board.setting.kind is Kind.HEROIC else _RESULTS)[winner]
        return Ending(
            "A night’s rest" if board.setting.kind is Kind.REST else title,
            conclusion(board, winner, events.Ending(outcome.reason)),
            tuple((portrait_of(h.sheet), h.name, _how_fared(h)) for h in board.on_side(Side.PARTY)),
            was_contest=board.setting.kind is not Kind.REST,
        )


def _how_fared(hero: Combatant) -> str:
    wounds = f"injury {hero.injury}, exhaustion {hero.exhaustion}"
    if not hero.is_able:
        return f"{hero.fate.capitalize()} · {wounds}"
    return (
        wounds.capitalize()
        if hero.injury or hero.exhaustion
        else f"Unhurt · level {hero.sheet.level}"
    )
