"""The table while nobody at it has anything to decide. Every other prompt builds on this one."""

from dataclasses import replace

from desktop.games.locus.table.display_state import DisplayState, Tag
from desktop.games.locus.table.draft import Answer, Draft
from desktop.games.locus.table.keys import banner_key
from desktop.table.frame import Prompt
from desktop.table.intents import ChangeView, Edit, Intent, Refusal
from desktop.table.keys import PieceKey
from desktop.table.presenter import PresenterContext
from desktop.table.prompt_handler import PromptHandler
from engines.games.locus.rules.board import Permanent, Player
from engines.games.locus.rules.legality import obstacle_to, task_of
from engines.games.locus.rules.state import View, hand_of


class Waiting(PromptHandler[View, Draft, DisplayState]):
    def __init__(self, context: PresenterContext[View]) -> None:
        self.board = context.view.board
        super().__init__(context, self.board, self.board.seating)

    @property
    def player(self) -> Player:
        return self.board.decider

    def open(self, previous: Draft) -> Draft:
        turn = self.board.round, self.board.active
        kept = previous if previous.turn == turn else Draft(turn)
        hand = self.view.pile(hand_of(self.board.active)).handles
        discards = tuple(each for each in kept.discards if each.handle in hand)
        draft = replace(kept, pending=None, laid_out=None, discards=discards, shown=None)
        return replace(draft, answer=self.propose(draft))

    def propose(self, draft: Draft) -> Answer | None:
        return draft.answer

    def display_state(self, draft: Draft) -> DisplayState:
        tags = {each.handle: Tag.DISCARD for each in draft.discards}
        return DisplayState(self.view, draft.shown, tags=tags)

    def prompt(self, draft: Draft) -> Prompt:
        if (decision := self.board.decision) is None:
            return Prompt("The match is over")
        name = self.board.seating[decision.seat].name
        return Prompt(f"Waiting for {name} to {task_of(self.board)[0]}")

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        for player in self.board.players:
            if key == banner_key(player.index) and self.view.sees(player.index):
                return ChangeView(replace(draft, shown=player.index))
        return None

    # For the prompts that ask something

    def permanent(self, key: PieceKey) -> Permanent | None:
        return self.board.find(key.card)

    def name_of(self, permanent: Permanent) -> str:
        return self.board.card(permanent).name

    def answering(self, draft: Draft, answer: Answer) -> Intent:
        if obstacle := obstacle_to(self.view, answer):
            return Refusal.of(obstacle)
        return Edit(replace(draft, answer=answer, laid_out=answer))
