"""Virtue-Walker's presenter: which prompt asks each question, and what the ending card says."""

from collections.abc import Sequence

from desktop.games.virtue_walker.art.captions import portrait_of
from desktop.games.virtue_walker.prompts.dealer import Declaring, Donating
from desktop.games.virtue_walker.prompts.draft_for_move import draft_for_move
from desktop.games.virtue_walker.prompts.engaging import Engaging
from desktop.games.virtue_walker.prompts.placing import Placing
from desktop.games.virtue_walker.prompts.revising import Revising
from desktop.games.virtue_walker.prompts.waiting import Waiting
from desktop.games.virtue_walker.table.beats import beats_of
from desktop.games.virtue_walker.table.concealment import conceal
from desktop.games.virtue_walker.table.display_state import DisplayState
from desktop.games.virtue_walker.table.draft import Draft
from desktop.games.virtue_walker.table.frame_builder import frame_of
from desktop.table.game_presenter import Presenter, TableParts
from desktop.table.presenter import Ending, party_result
from engines.core.decision import Outcome
from engines.core.seats import SeatId
from engines.games.virtue_walker.content.encounter import Kind
from engines.games.virtue_walker.rules import events
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.legality import check
from engines.games.virtue_walker.rules.moves import Move, Question, Side
from engines.games.virtue_walker.rules.state import View
from engines.games.virtue_walker.text.narration import conclusion, goal


def _ending_of(view: View, outcome: Outcome) -> Ending:
    board, kind = view.board, view.board.setting.kind
    winner = None if outcome.winner is None else Side(outcome.winner)
    heroic_results = {Side.PARTY: "Success", Side.DEALER: "Failure", None: "Left undone"}
    title = heroic_results[winner] if kind is Kind.HEROIC else party_result(winner)
    return Ending(
        "A night’s rest" if kind is Kind.REST else title,
        conclusion(board, winner, events.Ending(outcome.reason)),
        tuple((portrait_of(h.sheet), h.name, _how_fared(h)) for h in board.on_side(Side.PARTY)),
        was_contest=kind is not Kind.REST,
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


class VirtueWalkerPresenter(Presenter[View, Draft, DisplayState, Event]):
    parts = TableParts(
        waiting=Waiting,
        handlers={
            Question.DONATE: Donating,
            Question.DECLARE: Declaring,
            Question.ENGAGE: Engaging,
            Question.OFFER: Placing,
            Question.REVISE: Revising,
        },
        blank_draft=Draft(),
        frame_of=frame_of,
        beats_of=beats_of,
        ending_of=_ending_of,
        goal_of=lambda view: goal(view.board),
        combatants_of=lambda display: display.board.combatants,
        conceal=conceal,
    )

    def draft_for(self, draft: Draft, move: Move) -> Draft | None:
        return draft_for_move(draft, check(self.view, move))

    def peekers(self, deciding: SeatId) -> Sequence[SeatId]:
        """Engaging and revising are asked of several people at once."""
        if isinstance(self.handler, Engaging):
            return [each.seat for each in self.handler.actors.values()]
        return self.handler.seats if isinstance(self.handler, Revising) else (deciding,)
