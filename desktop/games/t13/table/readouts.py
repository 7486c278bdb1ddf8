"""The arithmetic of a play, and of an incoming attack, for the side panel."""

from desktop.table.frame import Readout
from engines.core.phrases import capitalised
from engines.core.preview import Calculation, Step
from engines.games.t13.rules.board import Board
from engines.games.t13.rules.preview import ability_steps, multiplied, threatened


def readout_of(heading: str, calculation: Calculation) -> Readout:
    if not calculation.steps:
        return Readout(heading, title=calculation.title, note=calculation.formula)
    return Readout(heading, title=calculation.title, steps=calculation.steps)


def incoming_readout(board: Board, *steps: Step) -> Readout:
    blows, attacker = board.incoming.blows, board[board.incoming.who]
    title, lines = (
        capitalised(threatened(board, blows)),
        (*multiplied(blows, board.decider), *steps, *ability_steps(attacker)),
    )
    return Readout("Coming at you", title=title, steps=lines)
