"""Locus's presenter: which prompt asks each question, and what the ending card says."""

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
from desktop.games.locus.table.frame_builder import frame_of
from desktop.table.game_presenter import Presenter, TableParts
from desktop.table.keys import DISCARDS, PieceKey, card_key
from desktop.table.presenter import Ending
from desktop.table.prompt_handler import PromptHandler
from engines.core.cards import Handle
from engines.core.decision import Outcome
from engines.core.log import Subject
from engines.games.locus.content.encounter import role_id
from engines.games.locus.rules import events
from engines.games.locus.rules.actions import CheckedAction
from engines.games.locus.rules.board import Player
from engines.games.locus.rules.events import Event
from engines.games.locus.rules.legality import check
from engines.games.locus.rules.moves import Attack, End, Move, Question
from engines.games.locus.rules.state import View
from engines.games.locus.text.narration import conclusion, goal


def _ending_of(view: View, outcome: Outcome) -> Ending:
    board, winner = view.board, outcome.winner
    return Ending(
        "A draw" if winner is None else f"{board.players[winner].name} wins",
        conclusion(board, winner, events.Ending(outcome.reason)),
        tuple(
            (caption_of(deck).portrait, player.name, _how_fared(view, player))
            for player, deck in zip(board.players, board.matchup.decks, strict=True)
        ),
    )


def _how_fared(view: View, player: Player) -> str:
    fate = "out" if player.is_out else f"{player.locus} Locus left"
    return f"{view.board.seating[player.seat].name} · {fate}"


def _is_in_play(view: View, who: Subject) -> bool:
    """The log knows lost cards only by name, and may list several as one subject."""
    board = view.board
    owned = () if who.side is None else board.players[who.side].permanents
    return any(board.matchup.cards[each.face].name in who.name for each in owned)


class LocusPresenter(Presenter[View, Draft, DisplayState, Event]):
    parts = TableParts(
        waiting=Waiting,
        handlers={
            Question.LEAD: Leading,
            Question.ENFORCE: Enforcing,
            Question.DEFEND: Defending,
            Question.ADD: Adding,
            Question.DEFLECT: Deflecting,
            Question.CLAIM: Claiming,
            Question.CONSOLIDATE: Consolidating,
        },
        blank_draft=Draft(),
        frame_of=frame_of,
        beats_of=beats_of,
        ending_of=_ending_of,
        goal_of=lambda view: goal(view.board),
        key_of=lambda handle: card_key(Handle(int(handle))),
        is_in_play=_is_in_play,
    )

    def _handler_for(self, draft: Draft) -> PromptHandler[View, Draft, DisplayState]:
        return Paying(self.context, draft.pending) if draft.pending else self.handler

    def draft_for(self, draft: Draft, move: Move) -> Draft | None:
        if isinstance(checked := check(self.view, move), CheckedAction):
            return replace(draft, pending=checked.action)
        draft = replace(draft, laid_out=move)
        if isinstance(move, Answer):
            return replace(draft, answer=move, is_hand_picked=isinstance(move, Attack))
        return replace(draft, discards=move.discard) if isinstance(move, End) else draft

    def subject_of(self, draft: Draft, key: PieceKey) -> str:
        if key.kind == DISCARDS.kind:
            return role_id(DisplayState(self.view).nearest)
        if key.kind in ("mat", "banner", "pile") and key.number is not None:
            return role_id(key.number)
        return key.who if key.card is None else str(key.card)
