"""The table while nobody at it has anything to decide. Every question builds on this."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from operator import attrgetter

from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.draft import Draft
from desktop.games.t13.table.frame_builder import frame_of
from desktop.table.choosing import addressed, suggesting
from desktop.table.frame import Frame, Prompt, Readout, Size
from desktop.table.intents import Action, Commit, Edit, Intent, Refusal
from desktop.table.keys import PieceKey, card_key
from desktop.table.presenter import DropResult, PresenterContext
from engines.core.cards import EMPTY_PILE, Handle
from engines.core.preview import Calculation
from engines.games.t13.ai.adept import best_move
from engines.games.t13.ai.advice import advice_on
from engines.games.t13.rules.board import Combatant
from engines.games.t13.rules.legality import obstacle_to
from engines.games.t13.rules.moves import TASKS, Lock, Move, Use
from engines.games.t13.rules.state import View, pool_of


class Waiting:
    def __init__(self, context: PresenterContext[View]) -> None:
        self.context, self.view, self.board = context, context.view, context.view.board

    def propose(self) -> Draft:
        return Draft()

    def sketch(self, move: Move) -> Draft:
        return Draft(advised=move)

    def frame(self, draft: Draft, size: Size) -> Frame:
        display = DisplayState.of(self.view, self.context.before)
        self.dress(display, draft)
        prompt = self.prompt(draft)
        if (move := draft.advised) is not None:
            advice = advice_on(self.view, move)
            main = self.button("Do that", move)
            back = Action("Choose for myself", partial(Edit, self.propose()), "B")
            prompt = Prompt(prompt.title, f"{advice.title}. {advice.reason}", main, (back,))
            display.advised_annex = move.annex if isinstance(move, Use | Lock) else None
        frame = frame_of(display, size, prompt)
        return replace(frame, readout=self.readout(draft))

    def dress(self, display: DisplayState, draft: Draft) -> None:
        pass

    def prompt(self, draft: Draft) -> Prompt:
        if (decision := self.board.decision) is None:
            return Prompt("The Ordeal is over")
        return Prompt(f"Waiting for {self.me.name} to {TASKS[decision.question]}")

    def readout(self, draft: Draft) -> Readout | None:
        return None

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        return None

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        """A click on anything but a card is its obvious move."""
        actions = () if key in self.pool else self.actions(draft, key)
        return actions[0].intent() if actions else None

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        return ()

    # For the questions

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

    def handles_of(self, faces: Sequence[str]) -> tuple[Handle, ...]:
        handles: list[Handle] = []
        for face in faces:
            handles.append(next(h for h, f in self.faces.items() if f == face and h not in handles))
        return tuple(handles)

    def title(self, task: str) -> str:
        seating, me = self.board.setting.seating, self.me
        task = task if seating[me.seat].name == me.name else f"{me.name}, {task}"
        return addressed(seating, me.seat, task)

    def drops(self, draft: Draft, key: PieceKey, labels: Mapping[PieceKey, str]) -> list[Action]:
        """The legal drops of a piece, as a menu. `labels` names each place."""
        drop_results = {label: self.drop(draft, key, place) for place, label in labels.items()}
        return [
            Action(label, partial(attrgetter("intent"), drop_result))
            for label, drop_result in drop_results.items()
            if drop_result and drop_result.is_legal
        ]

    def suggestion(self) -> Action:
        return suggesting(lambda: self.sketch(best_move(self.view)))

    def commit(self, move: Move) -> Intent:
        if obstacle := obstacle_to(self.view, move):
            return Refusal.of(obstacle)
        # Whoever has a pool on screen keeps it there, should the next question be theirs too.
        seat = self.me.seat
        return Commit(((seat, move),), seat if self.context.is_private else None)

    def button(self, label: str, move: Move, key: str = "", tip: str = "") -> Action:
        is_ready = obstacle_to(self.view, move) is None
        return Action(label, partial(self.commit, move), key, tip, is_ready=is_ready)


def readout_of(heading: str, calculation: Calculation) -> Readout:
    if not calculation.steps:
        return Readout(heading, title=calculation.title, note=calculation.formula)
    return Readout(heading, title=calculation.title, steps=calculation.steps)
