"""Laying out the whole table: its pieces, its arrows, its status line and its phases."""

from desktop.games.wildcard.table import card_pieces, combatant_pieces
from desktop.games.wildcard.table.arrows import arrows_of
from desktop.games.wildcard.table.clock_pieces import clock_pieces
from desktop.games.wildcard.table.display_state import DisplayState
from desktop.games.wildcard.table.layout import HAND_HEIGHT, Layout
from desktop.games.wildcard.table.track_pieces import challenge_pieces, track_pieces
from desktop.table.frame import Frame, Phase, Size
from engines.games.wildcard.content.rule_links import Rule
from engines.games.wildcard.rules.board import Board, Progress
from engines.games.wildcard.rules.moves import Question

_ORDER = Phase("Order", Rule.INITIATIVE)
_ACTION = Phase("Action", Rule.TURN)
_CHECK = Phase("Skill check", Rule.CHECKS)


def frame_of(display: DisplayState, size: Size) -> Frame:
    board = display.board
    layout = Layout(size, board)
    pieces = (
        *card_pieces.hand_pieces(display, layout),
        *combatant_pieces.plate_pieces(display, layout),
        *card_pieces.tray_pieces(display, layout),
        *track_pieces(display, layout),
        *challenge_pieces(display, layout),
        *card_pieces.pile_pieces(display, layout),
        card_pieces.health_piece(display, layout),
        *clock_pieces(display, layout.clock),
    )
    is_tie = not display.happenings and board.decision and board.decision.question == Question.TIE
    return Frame(
        pieces,
        tuple(arrows_of(display, {piece.key: piece for piece in pieces})),
        _status(board),
        (_ORDER, _ACTION, _CHECK),
        (_CHECK if display.check else _ORDER if is_tie else _ACTION).name,
        foot=HAND_HEIGHT,
    )


def _status(board: Board) -> str:
    when = f"Round {board.round}" if board.in_initiative else "Outside initiative"
    if needs := board.setting.needs:
        return f"{when} · {board.progress.count(Progress.MET)} of {needs} met"
    return f"WildCard · {when}"
