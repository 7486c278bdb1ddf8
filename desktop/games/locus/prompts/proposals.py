"""The attack that the table proposes, and how a play would change its odds."""

from dataclasses import replace

from desktop.games.locus.table.draft import Draft
from desktop.games.locus.table.readouts import combat_preview
from desktop.table.frame import Readout
from desktop.table.presenter import PresenterContext
from engines.games.locus.ai import adept_combat
from engines.games.locus.ai.legal_actions import with_allies
from engines.games.locus.rules.board import Board, Permanent
from engines.games.locus.rules.moves import Attack, CardAction, Question
from engines.games.locus.rules.preview import board_after
from engines.games.locus.rules.state import View


def wanted_allies(board: Board, draft: Draft) -> list[Permanent]:
    order = adept_combat.fighting_order(board, board.decider)
    if draft.is_hand_picked and isinstance(draft.answer, Attack):
        return [each for each in order if each.handle in draft.answer.allies]
    return order


def proposed_attack(board: Board, draft: Draft) -> Attack:
    """The draft's fighters, while both live."""
    attack = draft.answer
    if not (
        isinstance(attack, Attack) and board.find(attack.target) and board.find(attack.character)
    ):
        attack = adept_combat.best_attacks(board)[0][1]
    return with_allies(board, attack, wanted_allies(board, draft))


def attack_preview_after(
    context: PresenterContext[View], draft: Draft, action: CardAction
) -> Readout | None:
    """Only in Enforcement, where no play rolls a die."""
    now = context.view.board.decision
    if now is None or now.question != Question.ENFORCE:
        return None
    board = board_after(context.view, action)
    # A death would turn up a character that nobody may know yet.
    if [each.locus for each in board.players] != [
        each.locus for each in context.view.board.players
    ]:
        return None
    if board.decision != now:
        return None
    readout = combat_preview(board, proposed_attack(board, draft), shows_odds=context.shows_odds)
    return replace(readout, heading="If you then attack")
