"""Valoria's presenter: it hands each question to its stage."""

from collections.abc import Container, Iterable, Sequence

from desktop.games.valoria.art.captions import portrait_of
from desktop.games.valoria.prompts.checks_and_abilities import Attempting, Reacting
from desktop.games.valoria.prompts.turn import Acting
from desktop.games.valoria.prompts.waiting import Waiting
from desktop.games.valoria.table.beats import beats_of
from desktop.games.valoria.table.concealment import conceal
from desktop.games.valoria.table.draft import Draft
from desktop.table.frame import Piece
from desktop.table.presenter import Beat, Ending, PresenterContext, PromptPresenter
from engines.core.phrases import figured
from engines.core.seats import SeatId
from engines.games.valoria.content.encounter import Kind
from engines.games.valoria.content.vocabulary import Side
from engines.games.valoria.rules import events, moves
from engines.games.valoria.rules.board import Combatant, Question
from engines.games.valoria.rules.events import Event
from engines.games.valoria.rules.state import View
from engines.games.valoria.text.narration import conclusion

_STAGES: dict[str, type[Waiting]] = {
    Question.TURN: Acting,
    Question.CHECK: Attempting,
    Question.ABILITY: Reacting,
}
_RESULTS = {Side.PARTY: "The party wins", Side.FOES: "The party loses", None: "Nobody wins"}


class ValoriaPresenter(PromptPresenter[View, Draft, Event]):
    def __init__(self, context: PresenterContext[View]) -> None:
        super().__init__(context)
        decision = context.view.board.decision
        stage = _STAGES[decision.question] if decision and context.acting else Waiting
        self._asked = stage(context)

    def open_draft(self, previous: Draft | None) -> Draft:
        return self._asked.open()

    def _prompt_for(self, draft: Draft) -> Waiting:
        return self._asked

    def sketch(self, draft: Draft, move: moves.Move) -> Draft | None:
        return self._asked.sketch(move)

    def peekers(self, deciding: SeatId) -> Sequence[SeatId]:
        setting, fighters = self.view.board.setting, self.view.board.fighters.values()
        with_secrets = {setting.gm, *(each.seat for each in fighters if each.sheet.is_caster)}
        return (deciding,) if with_secrets & setting.seating.sight(deciding) else ()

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
        winner = None if outcome.winner is None else Side(outcome.winner)
        is_rest = board.setting.kind is Kind.REST
        return Ending(
            "A night’s rest" if is_rest else _RESULTS[winner],
            conclusion(board, winner, events.Ending(outcome.reason)),
            tuple((portrait_of(h.sheet), h.name, _how_fared(h)) for h in board.on_side(Side.PARTY)),
            was_contest=not is_rest,
        )


def _how_fared(hero: Combatant) -> str:
    wounds = f"{hero.wounds} of {figured(hero.limit, 'wound')}"
    return "Unhurt" if not hero.wounds else wounds if hero.is_up else f"Down · {wounds}"
