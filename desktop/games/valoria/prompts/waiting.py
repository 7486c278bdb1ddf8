"""The table while nobody at it has anything to decide. Every other stage builds on this."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.draft import Draft
from desktop.games.valoria.table.frame_builder import frame_of
from desktop.table.choosing import addressed, toggled
from desktop.table.frame import Frame, Prompt, Readout, Size
from desktop.table.intents import Action, ChangeView, Commit, Edit, Intent, Refusal
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult, PresenterContext
from engines.games.valoria.content.abilities import Ability
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.rules.legality import obstacle_to
from engines.games.valoria.rules.moves import Move
from engines.games.valoria.rules.state import View


class Waiting:
    def __init__(self, context: PresenterContext[View]) -> None:
        self.context, self.view, self.board = context, context.view, context.view.board
        self.decider = self.board.decider

    def open(self) -> Draft:
        return Draft()

    def sketch(self, move: Move) -> Draft | None:
        return None

    def frame(self, draft: Draft, size: Size) -> Frame:
        display = self.dress(draft)
        frame = frame_of(display, size, self.prompt(draft))
        notes = Readout("GM’s notes", note=self.view.notes) if self.view.notes else None
        return replace(frame, readout=self.readout(draft) or notes)

    def dress(self, draft: Draft) -> DisplayState:
        return DisplayState(self.view, draft.selected)

    def prompt(self, draft: Draft) -> Prompt:
        if self.board.decision is None:
            return Prompt("The scene is over")
        return Prompt(f"Waiting for {self.decider.name}")

    def readout(self, draft: Draft) -> Readout | None:
        return None

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        return None

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        return ChangeView(replace(draft, selected=who)) if (who := key.combatant) else None

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        if not (who := key.combatant):
            return []
        look = partial(ChangeView, replace(draft, selected=who))
        return [Action(f"Show the cards of {self.board[who].name}", look)]

    # For the stages that ask something

    def title(self, task: str, who: str = "") -> str:
        """For whoever plays this fighter, or else the one who decides."""
        seat = (self.board[who] if who else self.decider).seat
        return addressed(self.board.setting.seating, seat, task)

    def commit(self, move: Move) -> Intent:
        obstacle = obstacle_to(self.view, move)
        return Refusal.of(obstacle) if obstacle else Commit(((self.decider.seat, move),))

    def button(self, label: str, move: Move, key: str = "", tip: str = "") -> Action:
        return Action(label, partial(self.commit, move), key, tip)

    @staticmethod
    def chips(draft: Draft, abilities: Sequence[Ability]) -> tuple[Action, ...]:
        def chip(ability: Ability) -> Action:
            is_on = (key := key_of(ability.name)) in draft.using
            edit = partial(Edit, replace(draft, using=toggled(draft.using, key)))
            return Action("✓ " * is_on + ability.name, edit, tip=ability.effect, is_on=is_on)

        return tuple(map(chip, abilities))
