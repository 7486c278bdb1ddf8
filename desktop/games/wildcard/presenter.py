"""WildCard's presenter: which prompt asks each question, and what the ending card says."""

from desktop.games.wildcard.art.captions import portrait_of
from desktop.games.wildcard.prompts.give_cards import Giving
from desktop.games.wildcard.prompts.tie_and_target import BreakingTie, StatingTarget
from desktop.games.wildcard.prompts.turn import Acting
from desktop.games.wildcard.prompts.waiting import Waiting
from desktop.games.wildcard.table.beats import beats_of
from desktop.games.wildcard.table.concealment import conceal
from desktop.games.wildcard.table.display_state import DisplayState
from desktop.games.wildcard.table.draft import Draft
from desktop.games.wildcard.table.frame_builder import frame_of
from desktop.games.wildcard.table.keys import DRAW_PILE
from desktop.table.game_presenter import Presenter, TableParts
from desktop.table.keys import DISCARDS, PieceKey
from desktop.table.presenter import Ending, party_result
from engines.core.decision import Outcome
from engines.core.phrases import counted
from engines.games.wildcard.content.vocabulary import Side
from engines.games.wildcard.rules import events
from engines.games.wildcard.rules.events import Event
from engines.games.wildcard.rules.moves import Question
from engines.games.wildcard.rules.state import View
from engines.games.wildcard.text.narration import conclusion, goal


def _ending_of(view: View, outcome: Outcome) -> Ending:
    winner = None if outcome.winner is None else Side(outcome.winner)
    fates = []
    for hero in view.board.on_side(Side.PARTY):
        fate = f"{outcome.fates[hero.id].capitalize()} · {counted(hero.wounds, 'Wound')}"
        fates.append((portrait_of(hero.deck, hero.side), hero.name, fate))
    text = conclusion(winner, events.Ending(outcome.reason))
    return Ending(party_result(winner), text, tuple(fates))


class WildCardPresenter(Presenter[View, Draft, DisplayState, Event]):
    parts = TableParts(
        waiting=Waiting,
        handlers={
            Question.TIE: BreakingTie,
            Question.TURN: Acting,
            Question.TARGET: StatingTarget,
            Question.DISCARD: Giving,
            Question.HELP: Giving,
        },
        blank_draft=Draft(),
        frame_of=frame_of,
        beats_of=beats_of,
        ending_of=_ending_of,
        goal_of=lambda view: goal(view.board),
        combatants_of=lambda display: display.board.creatures.values(),
        conceal=conceal,
    )

    def subject_of(self, draft: Draft, key: PieceKey) -> str:
        return draft.selected if key.kind in (DRAW_PILE.kind, DISCARDS.kind) else key.who
