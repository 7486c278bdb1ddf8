"""The whole table as one frame."""

from desktop.games.wildcard.table import card_pieces, combatant_pieces
from desktop.games.wildcard.table.clock import clock_pieces
from desktop.games.wildcard.table.display_state import DisplayState
from desktop.games.wildcard.table.layout import HAND_HEIGHT, Layout
from desktop.table.frame import Frame, Interaction, Phase, Prompt, Readout, Size
from desktop.table.keys import plate_key
from desktop.table.name_tags import Bearer, name_tags
from engines.games.wildcard.content.rule_links import Rule
from engines.games.wildcard.rules.board import Board, Progress
from engines.games.wildcard.rules.moves import Question

_ORDER = Phase("Order", Rule.INITIATIVE)
_ACTION = Phase("Action", Rule.TURN)
_CHECK = Phase("Skill check", Rule.CHECKS)


def frame_of(display: DisplayState, size: Size, prompt: Prompt, readout: Readout | None) -> Frame:
    board = display.board
    layout = Layout(size, board)
    pieces = (
        *card_pieces.hand_pieces(display, layout),
        *combatant_pieces.plate_pieces(display, layout),
        *card_pieces.tray_pieces(display, layout),
        *combatant_pieces.track_pieces(display, layout),
        *combatant_pieces.challenge_pieces(display, layout),
        *card_pieces.pile_pieces(display, layout),
        card_pieces.health_piece(display, layout),
        *clock_pieces(display, layout.clock, layout.clock_size),
    )
    cast = [Bearer(each.name, each.seat, plate_key(who)) for who, each in board.creatures.items()]
    is_tie = not display.happenings and board.decision and board.decision.question == Question.TIE
    return Frame(
        (*pieces, *name_tags(board.setting.seating, cast, pieces, size)),
        tuple(combatant_pieces.arrows(display, {piece.key: piece for piece in pieces})),
        prompt,
        _status(board),
        (_ORDER, _ACTION, _CHECK),
        (_CHECK if display.check else _ORDER if is_tie else _ACTION).name,
        readout,
        first_stop=next(piece.key for piece in pieces if piece.interaction is not Interaction.NONE),
        foot=HAND_HEIGHT,
    )


def _status(board: Board) -> str:
    when = f"Round {board.round}" if board.in_initiative else "Outside initiative"
    if needs := board.setting.needs:
        return f"{when} · {board.progress.count(Progress.MET)} of {needs} met"
    return f"WildCard · {when}"
