"""The table while nobody at it has anything to decide. Every other prompt builds on this one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from desktop.games.wildcard.table import readouts
from desktop.games.wildcard.table.display_state import DisplayState, given_to, resting_selection
from desktop.games.wildcard.table.draft import Draft
from desktop.table.frame import Prompt, Readout
from desktop.table.intents import Action, ChangeView, Commit, Intent
from desktop.table.keys import PieceKey
from desktop.table.presenter import PresenterContext
from desktop.table.prompt_handler import PromptHandler
from engines.core.phrases import possessive
from engines.games.wildcard.rules.moves import Move, Question
from engines.games.wildcard.rules.preview import sure_to_follow
from engines.games.wildcard.rules.state import View

_TASKS: dict[str, str] = {
    Question.TIE: "A tie is to be broken",
    Question.TURN: "{} is to act",
    Question.TARGET: "The Dealer is to state a Target Number",
    Question.DISCARD: "{} is to discard",
    Question.HELP: "{} may help",
}


class Waiting(PromptHandler[View, Draft, DisplayState]):
    def __init__(self, context: PresenterContext[View]) -> None:
        self.board = context.view.board
        super().__init__(context, self.board, self.board.setting.seating)
        self.who = self.board.asked.id if self.decision else ""
        self.moment = (self.board.turns, self.decision.question if self.decision else "", self.who)

    def open(self, previous: Draft) -> Draft:
        return Draft(self.moment, resting_selection(self.view))

    def display_state(self, draft: Draft) -> DisplayState:
        check = self.board.check
        tray = given_to(self.board, check) if check else ()
        return DisplayState(self.view, draft.selected, self.who, tray, check=check)

    def prompt(self, draft: Draft) -> Prompt:
        if self.decision is None:
            return Prompt("The scene is over")
        return Prompt(_TASKS[self.decision.question].format(self.board.asked.name))

    def readout(self, draft: Draft) -> Readout | None:
        if self.board.check:
            return readouts.of_check(self.view, self.board.check)
        return readouts.at_rest(self.view)

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        who = key.combatant
        return ChangeView(replace(draft, selected=who)) if who and who != draft.selected else None

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        if not (who := key.combatant):
            return ()
        look = partial(ChangeView, replace(draft, selected=who))
        return [Action(f"Show {possessive(self.board[who].name)} cards", look)]

    def commit(self, *answers: Move) -> Commit:
        """The seat's answers, and then those of any helpers who plainly have nothing to give."""
        own = [(self.decision.seat, move) for move in answers if self.decision]
        idle = sure_to_follow(self.view, answers)
        return Commit((*own, *takewhile(lambda each: each[0] in self.context.acting, idle)))
