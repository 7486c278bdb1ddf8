"""Making a move."""

from dataclasses import replace

from engines.games.wildcard.rules import checks, events, flow, legality, moves, turns
from engines.games.wildcard.rules.events import Log
from engines.games.wildcard.rules.moves import Move, Question
from engines.games.wildcard.rules.state import State


def apply(state: State, move: Move) -> Log:
    legality.check(state, move)
    return apply_trusted(state, move)


def apply_trusted(state: State, move: Move) -> Log:
    board, check = state.board, state.board.check
    log: Log = []
    match move:
        case moves.Play() | moves.Pass() | moves.PushThrough() | moves.Flee():
            turns.act(state, move, log)
            turns.finish(state, log)
        case moves.Attempt():
            board.check = checks.opened(board, move)
            log.append(events.Attempted(board.check))
        case moves.Discard(faces) if check:
            checks.give(state, check, faces, log)
        case moves.StateTarget(number) if check:
            board.check = replace(check, target=number)
            log.append(events.TargetStated(number))
        case moves.GoFirst(who):
            turns.begin(board, board[who])
            log.append(events.WentFirst(who))
    flow.advance(state, log)
    return log


def is_forced(state: State) -> bool:
    """Only a call for discards can have one answer: none."""
    board = state.board
    if not (board.check and board.decision) or board.decision.question == Question.TARGET:
        return False
    giver = board.asked
    cards = (giver.deck.printed[face] for face in state.hand(giver.id))
    return not any(board.check.worth(card, giver.id) for card in cards)
