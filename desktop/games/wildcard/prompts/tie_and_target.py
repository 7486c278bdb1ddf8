"""The two questions that need no cards: who goes first, and the Target Number."""

from dataclasses import replace
from functools import partial

from desktop.games.wildcard.prompts.waiting import Waiting
from desktop.games.wildcard.table.display_state import DisplayState
from desktop.games.wildcard.table.draft import Draft
from desktop.table.art import Pill
from desktop.table.frame import Prompt
from desktop.table.intents import Action, Edit, Intent
from desktop.table.keys import PieceKey
from engines.games.wildcard.content.encounter import TARGET_NUMBERS, USUAL_TARGET
from engines.games.wildcard.rules.moves import GoFirst, Move, StateTarget
from engines.games.wildcard.text.wording import approach_text


class BreakingTie(Waiting):
    def open(self, previous: Draft) -> Draft:
        return Draft(self.moment, self.who, GoFirst(self.who))

    def display_state(self, draft: Draft) -> DisplayState:
        first = self._first(draft)
        marks = {
            each.id: Pill("First" if each.id == first else "Tied") for each in self.board.leaders()
        }
        return replace(super().display_state(draft), actor=first, marks=marks)

    def prompt(self, draft: Draft) -> Prompt:
        first, tied = self.board[self._first(draft)], self.board.leaders()
        return Prompt(
            self.title("who goes first?"),
            f"Each has {first.ip} IP and a deck of {first.deck_size} cards.",
            self.button(f"{first.name} first", GoFirst(first.id)),
            chips=tuple(
                Action(each.name, partial(self._choose, each.id), is_on=each is first)
                for each in tied
            ),
        )

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        if any(each.id == key.combatant for each in self.board.leaders()):
            return self._choose(key.combatant)
        return super().press(draft, key)

    def draft_for(self, move: Move) -> Draft | None:
        return Draft(self.moment, move.who, move) if isinstance(move, GoFirst) else None

    def _first(self, draft: Draft) -> str:
        return draft.move.who if isinstance(draft.move, GoFirst) else self.who

    def _choose(self, who: str) -> Edit:
        return Edit(Draft(self.moment, who, GoFirst(who)))


class StatingTarget(Waiting):
    def draft_for(self, move: Move) -> Draft | None:
        return Draft(self.moment, self.who, move)

    def prompt(self, draft: Draft) -> Prompt:
        chosen = draft.move if isinstance(draft.move, StateTarget) else StateTarget(USUAL_TARGET)
        check, name = self.board.check, self.board.asked.name
        approach = approach_text(self.board.setting, check) if check else ""
        goal = check.goal if check and check.goal else "the goal that was said aloud"
        return Prompt(
            self.title("state a Target Number"),
            f"{name} tries {approach}, for {goal}. One hand can make 6 at the very most.",
            self.button(f"Target Number {chosen.number}", chosen),
            chips=tuple(
                Action(
                    str(number),
                    partial(Edit, replace(draft, move=StateTarget(number))),
                    is_on=number == chosen.number,
                )
                for number in TARGET_NUMBERS
            ),
        )
