"""The table while nobody at it has anything to decide. Every other stage builds on this."""

from collections.abc import Sequence
from dataclasses import replace

from desktop.games.locus.table.display_state import DisplayState, Tag
from desktop.games.locus.table.draft import Answer, Draft
from desktop.games.locus.table.frame_builder import frame_of
from desktop.games.locus.table.keys import banner_key
from desktop.table.choosing import addressed
from desktop.table.frame import Frame, Interaction, Prompt, Readout, Size
from desktop.table.intents import Action, ChangeView, Commit, Edit, Intent, Refusal
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult, PresenterContext
from engines.games.locus.rules.board import Permanent, Player
from engines.games.locus.rules.legality import obstacle_to, task_of
from engines.games.locus.rules.moves import Move
from engines.games.locus.rules.state import View, hand_of


class Waiting:
    def __init__(self, context: PresenterContext[View]) -> None:
        self.context, self.view, self.board = context, context.view, context.view.board

    @property
    def player(self) -> Player:
        return self.board.decider

    def open(self, previous: Draft) -> Draft:
        turn = self.board.round, self.board.active
        kept = previous if previous.turn == turn else Draft(turn)
        hand = self.view.pile(hand_of(self.board.active)).handles
        discards = tuple(each for each in kept.discards if each.handle in hand)
        draft = replace(kept, pending=None, discards=discards, shown=None)
        return replace(draft, answer=self.propose(draft))

    def propose(self, draft: Draft) -> Answer | None:
        return draft.answer

    def frame(self, draft: Draft, size: Size) -> Frame:
        frame = frame_of(self.dress(draft), size, self.prompt(draft))
        return replace(
            frame,
            readout=self.readout(draft),
            first_stop=next(
                (each.key for each in frame.pieces if each.interaction is not Interaction.NONE),
                None,
            ),
        )

    def dress(self, draft: Draft) -> DisplayState:
        before = self.context.before
        tags = {each.handle: Tag.DISCARD for each in draft.discards}
        return DisplayState(self.view, before.board if before else None, draft.shown, tags=tags)

    def prompt(self, draft: Draft) -> Prompt:
        if (decision := self.board.decision) is None:
            return Prompt("The match is over")
        name = self.board.seating[decision.seat].name
        return Prompt(f"Waiting for {name} to {task_of(self.board)[0]}")

    def readout(self, draft: Draft) -> Readout | None:
        return None

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        return None

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        for player in self.board.players:
            if key == banner_key(player.index) and self.view.sees(player.index):
                return ChangeView(replace(draft, shown=player.index))
        return None

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        return ()

    # For the stages that decide

    def permanent(self, key: PieceKey) -> Permanent | None:
        return self.board.find(key.card)

    def name_of(self, permanent: Permanent) -> str:
        return self.board.card(permanent).name

    def addressed(self, task: str) -> str:
        return addressed(self.board.seating, self.player.seat, task)

    def commit(self, move: Move) -> Intent:
        return Commit(((self.player.seat, move),))

    def button(self, label: str, move: Move, key: str = "") -> Action:
        return Action(label, lambda: self.commit(move), key)

    def answering(self, draft: Draft, answer: Answer) -> Intent:
        if obstacle := obstacle_to(self.view, answer):
            return Refusal.of(obstacle)
        return Edit(replace(draft, answer=answer))
