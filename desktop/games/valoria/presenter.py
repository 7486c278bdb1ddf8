"""Valoria's presenter: which prompt asks each question, and what the ending card says."""

from collections.abc import Sequence

from desktop.games.valoria.art.captions import portrait_of
from desktop.games.valoria.prompts.checks_and_abilities import Attempting, Reacting
from desktop.games.valoria.prompts.turn import Acting
from desktop.games.valoria.prompts.waiting import Waiting
from desktop.games.valoria.table.beats import beats_of
from desktop.games.valoria.table.concealment import conceal
from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.draft import Draft
from desktop.games.valoria.table.frame_builder import frame_of
from desktop.games.valoria.table.keys import badge_key
from desktop.table.game_presenter import Presenter, TableParts
from desktop.table.presenter import Ending, party_result
from engines.core.decision import Outcome
from engines.core.phrases import figured
from engines.core.seats import SeatId
from engines.games.valoria.content.encounter import Kind
from engines.games.valoria.content.vocabulary import Side
from engines.games.valoria.rules import events
from engines.games.valoria.rules.board import Combatant, Question
from engines.games.valoria.rules.events import Event
from engines.games.valoria.rules.state import View
from engines.games.valoria.text.narration import conclusion, goal


def _ending_of(view: View, outcome: Outcome) -> Ending:
    board, is_rest = view.board, view.board.setting.kind is Kind.REST
    winner = None if outcome.winner is None else Side(outcome.winner)
    return Ending(
        "A night’s rest" if is_rest else party_result(winner),
        conclusion(board, winner, events.Ending(outcome.reason)),
        tuple((portrait_of(h.sheet), h.name, _how_fared(h)) for h in board.on_side(Side.PARTY)),
        was_contest=not is_rest,
    )


def _how_fared(hero: Combatant) -> str:
    wounds = f"{hero.wounds} of {figured(hero.limit, 'wound')}"
    return "Unhurt" if not hero.wounds else wounds if hero.is_up else f"Down · {wounds}"


class ValoriaPresenter(Presenter[View, Draft, DisplayState, Event]):
    parts = TableParts(
        waiting=Waiting,
        handlers={
            Question.TURN: Acting,
            Question.CHECK: Attempting,
            Question.ABILITY: Reacting,
        },
        blank_draft=Draft(),
        frame_of=frame_of,
        beats_of=beats_of,
        ending_of=_ending_of,
        goal_of=lambda view: goal(view.board),
        key_of=badge_key,
        combatants_of=lambda display: display.board.fighters.values(),
        conceal=conceal,
    )

    def peekers(self, deciding: SeatId) -> Sequence[SeatId]:
        setting, fighters = self.view.board.setting, self.view.board.fighters.values()
        with_secrets = {setting.gm, *(each.seat for each in fighters if each.sheet.is_caster)}
        return (deciding,) if with_secrets & setting.seating.sight(deciding) else ()
