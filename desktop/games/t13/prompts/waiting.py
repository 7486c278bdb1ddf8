"""The table while nobody at it has anything to decide. Every other prompt builds on this one."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.draft import Draft
from desktop.table.frame import Interaction, Piece, Prompt
from desktop.table.intents import Action, Commit, Edit, Intent, Refusal
from desktop.table.keys import PieceKey, card_key
from desktop.table.presenter import PresenterContext
from desktop.table.prompt_handler import PromptHandler, first_with
from engines.core.cards import EMPTY_PILE, Handle
from engines.games.t13.ai.advice import advice_on
from engines.games.t13.rules.board import Combatant
from engines.games.t13.rules.legality import obstacle_to
from engines.games.t13.rules.moves import TASKS, Lock, Move, Use
from engines.games.t13.rules.state import View, pool_of


class Waiting(PromptHandler[View, Draft, DisplayState]):
    def __init__(self, context: PresenterContext[View]) -> None:
        self.board = context.view.board
        super().__init__(context, self.board, self.board.setting.seating)

    def open(self, previous: Draft) -> Draft:
        return Draft()

    def draft_for(self, move: Move) -> Draft:
        return Draft(advised=move)

    def display_state(self, draft: Draft) -> DisplayState:
        display = DisplayState.of(self.view, self.context.before)
        if isinstance(draft.advised, Use | Lock):
            display.advised_annex = draft.advised.annex
        return display

    def first_stop(self, draft: Draft, pieces: Sequence[Piece]) -> PieceKey | None:
        return first_with(pieces, Interaction.DRAG) or super().first_stop(draft, pieces)

    def prompt(self, draft: Draft) -> Prompt:
        if (decision := self.board.decision) is None:
            return Prompt("The Ordeal is over")
        return Prompt(f"Waiting for {self.me.name} to {TASKS[decision.question]}")

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        """A click on anything but a card is its obvious move."""
        actions = () if key in self.pool else self.actions(draft, key)
        return actions[0].intent() if actions else None

    # For the prompts that ask something

    @property
    def me(self) -> Combatant:
        return self.board.decider

    @cached_property
    def faces(self) -> dict[Handle, str]:
        """The decider's pool, if it is in sight."""
        pile = self.view.pile(pool_of(self.me.id)) if self.board.decision else EMPTY_PILE
        return dict(zip(pile.handles, pile.faces, strict=False))

    @cached_property
    def pool(self) -> dict[PieceKey, Handle]:
        """The same cards, by key."""
        return {card_key(handle): handle for handle in self.faces}

    def faces_of(self, cards: Sequence[Handle]) -> tuple[str, ...]:
        return tuple(self.faces[handle] for handle in cards)

    def title(self, task: str) -> str:
        is_named_already = self.seating[self.me.seat].name == self.me.name
        return super().title(task if is_named_already else f"{self.me.name}, {task}")

    def clear(self, draft: Draft) -> Action:
        return Action("Clear", partial(Edit, Draft(for_cards=draft.for_cards)), "C")

    def confirming(self, move: Move, usual: Prompt) -> Prompt:
        """The prompt once a click or a hint has laid out a move that has no cards."""
        advice = advice_on(self.view, move)
        main = self.button(advice.title.partition(",")[0], move)
        declining = (each for each in usual.extras if each.key == "X")
        clear = Action("Clear", partial(Edit, self.open(Draft())), "C")
        return Prompt(usual.title, advice.reason, main, (*declining, clear))

    def drops(self, draft: Draft, key: PieceKey, labels: Mapping[PieceKey, str]) -> list[Action]:
        """The legal drops of a piece, as a menu. `labels` names each place."""
        drop_results = {label: self.drop(draft, key, place) for place, label in labels.items()}
        return [
            drop_result.as_action(label)
            for label, drop_result in drop_results.items()
            if drop_result and drop_result.is_legal
        ]

    def commit(self, move: Move) -> Intent:
        if obstacle := obstacle_to(self.view, move):
            return Refusal.of(obstacle)
        # Whoever has a pool on screen keeps it there, should the next question be theirs too.
        seat = self.me.seat
        return Commit(((seat, move),), seat if self.context.is_private else None)

    def button(self, label: str, move: Any, key: str = "", tip: str = "") -> Action:  # noqa: ANN401
        is_ready = obstacle_to(self.view, move) is None
        return Action(label, partial(self.commit, move), key, tip, is_ready=is_ready)
