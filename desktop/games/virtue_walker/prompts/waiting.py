"""The table while nobody at it has anything to decide. Every other prompt builds on this one."""

from collections.abc import Sequence
from dataclasses import replace

from desktop.games.virtue_walker.table.display_state import DisplayState
from desktop.games.virtue_walker.table.draft import Draft
from desktop.games.virtue_walker.table.readouts import Readouts
from desktop.table.frame import Piece, Prompt, Readout
from desktop.table.intents import Action, ChangeView, Intent
from desktop.table.keys import PieceKey, plate_key
from desktop.table.presenter import PresenterContext
from desktop.table.prompt_handler import PromptHandler
from engines.core.phrases import possessive
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.rules.holdings import lying_offering
from engines.games.virtue_walker.rules.moves import Question
from engines.games.virtue_walker.rules.state import View

_TASKS: dict[str, str] = {
    Question.DONATE: "give away spare mulligans",
    Question.DECLARE: "declare an archetype",
    Question.ENGAGE: "engage",
    Question.OFFER: "place an offering",
    Question.REVISE: "revise or stand",
}


class Waiting(PromptHandler[View, Draft, DisplayState]):
    def __init__(self, context: PresenterContext[View]) -> None:
        self.board = context.view.board
        super().__init__(context, self.board, self.board.setting.seating)
        decision = self.board.decision
        self.moment = (self.board.round, self.board.passes, decision.question if decision else "")

    def open(self, previous: Draft) -> Draft:
        in_view = [each for each in self.board.combatants if self.view.sees(each.id)]
        own = [each.id for each in in_view if each.seat == self.view.viewer]
        choices = own + [each.id for each in in_view]
        if self.view.sees(WORLD):
            choices.append(WORLD)
        return Draft(self.moment, self.keep_selection(previous, choices))

    def display_state(self, draft: Draft) -> DisplayState:
        return DisplayState(self.view, draft, self.context.before)

    def prompt(self, draft: Draft) -> Prompt:
        if (decision := self.board.decision) is None:
            return Prompt("The scene is over")
        return Prompt(
            f"Waiting for {self.seating[decision.seat].name} to {_TASKS[decision.question]}"
        )

    def readout(self, draft: Draft) -> Readout | None:
        placed = [each.id for each in self.board.combatants if each.has_placed]
        if draft.selected in placed and self.view.sees(draft.selected):
            return Readouts(self.view, shows_odds=False).of(
                lying_offering(self.view, draft.selected)
            )
        return Readout("Dealer’s notes", note=self.view.notes) if self.view.notes else None

    def first_stop(self, draft: Draft, pieces: Sequence[Piece]) -> PieceKey | None:
        return plate_key(draft.selected)

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        """A character is selected if that shows a hand, or if the viewer has no hand to lose."""
        who = key.combatant
        has_hand = bool(draft.selected) and self.view.sees(draft.selected)
        if who and (self.view.sees(who) or not has_hand):
            return ChangeView(replace(draft, selected=who))
        return None

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        who = key.combatant
        if not (who and self.view.sees(who)):
            return ()
        look = ChangeView(replace(draft, selected=who))
        return [Action(f"Show {possessive(self.board[who].name)} hand", lambda: look)]

    @staticmethod
    def keep_selection(previous: Draft, choices: Sequence[str]) -> str:
        return previous.selected if previous.selected in choices else next(iter(choices), "")
