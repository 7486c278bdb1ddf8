"""Locus's presenter: it hands each question to its stage."""

from collections.abc import Sequence
from dataclasses import replace

from desktop.games.locus.art.captions import caption_of
from desktop.games.locus.prompts.after_combat import Claiming, Deflecting
from desktop.games.locus.prompts.choose_fighters import Defending, Enforcing
from desktop.games.locus.prompts.choose_first_character import Leading
from desktop.games.locus.prompts.paying import Paying
from desktop.games.locus.prompts.playing import Adding, Consolidating
from desktop.games.locus.prompts.waiting import Waiting
from desktop.games.locus.table.beats import beats_of
from desktop.games.locus.table.display_state import DisplayState
from desktop.games.locus.table.draft import Answer, Draft
from desktop.table.keys import DISCARDS, PieceKey
from desktop.table.presenter import Beat, Ending, PresenterContext, PromptPresenter
from engines.games.locus.content.encounter import role_id
from engines.games.locus.rules import events
from engines.games.locus.rules.actions import Plan
from engines.games.locus.rules.board import Player
from engines.games.locus.rules.events import Event
from engines.games.locus.rules.legality import check
from engines.games.locus.rules.moves import Attack, End, Move, Question
from engines.games.locus.rules.state import View
from engines.games.locus.text.narration import conclusion

_STAGES: dict[str, type[Waiting]] = {
    Question.LEAD: Leading,
    Question.ENFORCE: Enforcing,
    Question.DEFEND: Defending,
    Question.ADD: Adding,
    Question.DEFLECT: Deflecting,
    Question.CLAIM: Claiming,
    Question.CONSOLIDATE: Consolidating,
}


class LocusPresenter(PromptPresenter[View, Draft, Event]):
    def __init__(self, context: PresenterContext[View]) -> None:
        super().__init__(context)
        decision = context.view.board.decision
        stage = _STAGES[decision.question] if decision and context.acting else Waiting
        self._asking = stage(context)

    def _prompt_for(self, draft: Draft) -> Waiting:
        return Paying(self.context, draft.pending) if draft.pending else self._asking

    def open_draft(self, previous: Draft | None) -> Draft:
        return self._asking.open(previous or Draft())

    def sketch(self, draft: Draft, move: Move) -> Draft | None:
        match check(self.view, move):
            case Plan(deed):
                return replace(draft, pending=deed)
            case End(discard):
                return replace(draft, discards=discard)
        if isinstance(move, Answer):
            return replace(draft, answer=move, is_hand_picked=isinstance(move, Attack))
        return None

    def subject_of(self, draft: Draft, key: PieceKey) -> str:
        if key.kind == DISCARDS.kind:
            return role_id(DisplayState(self.view).nearest)
        if key.kind in ("mat", "banner", "pile") and key.number is not None:
            return role_id(key.number)
        return key.who if key.card is None else str(key.card)

    def beats(self, events: Sequence[Event]) -> Sequence[Beat]:
        before = self.context.before
        return list(beats_of(before, self.view, events)) if before else ()

    def ending(self) -> Ending | None:
        board = self.view.board
        if (outcome := board.outcome) is None:
            return None
        winner = outcome.winner
        return Ending(
            "A draw" if winner is None else f"{board.players[winner].name} wins",
            conclusion(board, winner, events.Ending(outcome.reason)),
            tuple(
                (caption_of(deck).portrait, player.name, self._how_fared(player))
                for player, deck in zip(board.players, board.matchup.decks, strict=True)
            ),
        )

    def _how_fared(self, player: Player) -> str:
        fate = "out" if player.is_out else f"{player.locus} Locus left"
        return f"{self.view.board.seating[player.seat].name} · {fate}"
