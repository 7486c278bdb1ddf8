"""The table while nobody at it has anything to decide. Every other prompt builds on this one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.draft import Draft
from desktop.table.choosing import ticked, toggled
from desktop.table.frame import Interaction, Piece, Prompt, Readout
from desktop.table.intents import Action, ChangeView, Edit, Intent, Refusal
from desktop.table.keys import PieceKey
from desktop.table.presenter import PresenterContext
from desktop.table.prompt_handler import PromptHandler, first_with
from engines.games.valoria.content.abilities import Ability
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.rules.legality import obstacle_to
from engines.games.valoria.rules.moves import Move
from engines.games.valoria.rules.state import View


class Waiting(PromptHandler[View, Draft, DisplayState]):
    def __init__(self, context: PresenterContext[View]) -> None:
        self.board = context.view.board
        super().__init__(context, self.board, self.board.setting.seating)
        self.decider = self.board.decider

    def open(self, previous: Draft) -> Draft:
        return Draft()

    def display_state(self, draft: Draft) -> DisplayState:
        return DisplayState(self.view, draft.selected)

    def prompt(self, draft: Draft) -> Prompt:
        if self.board.decision is None:
            return Prompt("The scene is over")
        return Prompt(f"Waiting for {self.decider.name}")

    def readout(self, draft: Draft) -> Readout | None:
        return Readout("GM’s notes", note=self.view.notes) if self.view.notes else None

    def first_stop(self, draft: Draft, pieces: Sequence[Piece]) -> PieceKey | None:
        return first_with(pieces, Interaction.DRAG)

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        return ChangeView(replace(draft, selected=who)) if (who := key.combatant) else None

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        if not (who := key.combatant):
            return []
        look = partial(ChangeView, replace(draft, selected=who))
        return [Action(f"Show the cards of {self.board[who].name}", look)]

    # For the prompts that ask something

    def commit(self, move: Move) -> Intent:
        obstacle = obstacle_to(self.view, move)
        return Refusal.of(obstacle) if obstacle else super().commit(move)

    def clear(self) -> Action:
        return Action("Clear", partial(Edit, Draft(self.decider.id)), "C")

    @staticmethod
    def chips(draft: Draft, abilities: Sequence[Ability]) -> tuple[Action, ...]:
        def chip(ability: Ability) -> Action:
            is_on = (key := key_of(ability.name)) in draft.using
            edit = partial(Edit, replace(draft, using=toggled(draft.using, key)))
            return Action(ticked(ability.name, is_on), edit, tip=ability.effect, is_on=is_on)

        return tuple(map(chip, abilities))
