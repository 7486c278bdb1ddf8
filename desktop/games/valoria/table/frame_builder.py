"""Laying out the whole table: its pieces, its arrows, its status line and its phases."""

from collections.abc import Iterator

from desktop.games.valoria.art.captions import ATTRIBUTE_GLYPHS, KIND_NAMES, SKILL_USES, check_name
from desktop.games.valoria.art.panels import StoryPanel
from desktop.games.valoria.table import combatant_pieces
from desktop.games.valoria.table.arrows import arrows_of
from desktop.games.valoria.table.card_pieces import card_pieces
from desktop.games.valoria.table.dice_pieces import dice_pieces
from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.keys import TASK
from desktop.games.valoria.table.layout import Layout
from desktop.games.valoria.table.map_pieces import PARTY_SHARE, map_pieces, stands_of
from desktop.table.frame import Frame, Phase, Piece, Size
from desktop.table.keys import PieceKey
from engines.core.phrases import counted
from engines.games.valoria.content.encounter import Kind
from engines.games.valoria.content.rule_links import Rule
from engines.games.valoria.content.vocabulary import ATTRIBUTE_OF
from engines.games.valoria.rules.board import Board, Purpose

CHECK = Phase("Check", Rule.CHECKS)
ACT = Phase("Act", Rule.TURNS)
ROLL = Phase("Roll", Rule.ATTACKS)
MOVE = Phase("Move on", Rule.MOVING)
CAMP = Phase("Camp", Rule.REST)
_PHASES = {Kind.FIGHT: (ACT, ROLL, MOVE), Kind.TRIAL: (CHECK,), Kind.REST: (CAMP,)}


def frame_of(display: DisplayState, size: Size) -> Frame:
    board = display.board
    layout, has_spaces = Layout(display, size), display.has_spaces
    stands = stands_of(display, layout)
    pieces = (
        *card_pieces(display, layout),
        *map_pieces(display, layout, stands),
        *(() if has_spaces else _story_panel(board, layout)),
        *combatant_pieces.plate_pieces(display, layout),
        *dice_pieces(display, layout),
    )
    status = [f"Round {board.round}" if has_spaces else KIND_NAMES[board.setting.kind]]
    phase, phases = _phase(board), _PHASES[board.setting.kind]
    is_rolling = display.is_rolling and bool(board.order) and ROLL in phases
    return Frame(
        pieces,
        tuple(arrows_of(display, stands)),
        " · ".join([*status, *board.setting.tags[:3]]),
        phases if phase in phases else (phase, *phases),
        ROLL.name if is_rolling else phase.name,
        foot=size.height - layout.kit.top,
    )


def _phase(board: Board) -> Phase:
    roll = board.pending
    if (roll.purpose is Purpose.CHECK if roll else board.tasks) or not board.order:
        return CHECK
    if not board.is_fight:
        return CAMP
    return ROLL if roll else MOVE if board.has_acted else ACT


def _story_panel(board: Board, layout: Layout) -> Iterator[Piece]:
    place = layout.field.inset(layout.field.width * PARTY_SHARE, 14, 22, 14)
    size = Size(place.width, min(240, place.height))
    if board.tasks:
        check = board.tasks[0].check
        foot = f"Needs {counted(check.difficulty, 'success', 'successes')}"
        foot += f" · failing costs {counted(check.wounds, 'wound')}" if check.wounds else ""
        glyph = ATTRIBUTE_GLYPHS[check.attribute or ATTRIBUTE_OF[check.skill]]
        art = StoryPanel(
            size, glyph, check_name(check), check.text or SKILL_USES[check.skill], foot
        )
        yield Piece(TASK, art, place.centre, target=TASK, tip=f"{art.title}. {art.text}")
    elif board.setting.kind is Kind.REST:
        text = "There is time to tend the wounded before the fire burns down."
        art = StoryPanel(size, "campfire", "In camp", text, "Sleep heals wounds equal to Body")
        yield Piece(PieceKey("camp"), art, place.centre)
