"""Laying out the whole table: its pieces, its arrows, its status line and its phases."""

from collections.abc import Iterator
from dataclasses import replace

from desktop.games.virtue_walker.art.captions import KIND_NAMES, suits_of
from desktop.games.virtue_walker.art.panels import ARCHETYPE_TILE, ArchetypeTile
from desktop.games.virtue_walker.table.arrows import arrows_of
from desktop.games.virtue_walker.table.card_pieces import card_pieces
from desktop.games.virtue_walker.table.combatant_pieces import combatant_pieces
from desktop.games.virtue_walker.table.display_state import DisplayState
from desktop.games.virtue_walker.table.keys import archetype_key
from desktop.games.virtue_walker.table.layout import HAND_HEIGHT, Layout
from desktop.table.arrangements import line
from desktop.table.art import Legend
from desktop.table.frame import Frame, Interaction, Phase, Piece, Size
from desktop.table.keys import PieceKey
from desktop.theme import colours
from desktop.theme.drawing import Type
from desktop.theme.fonts import Typeface
from engines.games.virtue_walker.content.encounter import Kind
from engines.games.virtue_walker.content.rule_links import Rule
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Board
from engines.games.virtue_walker.rules.moves import Question, Side

DECLARE = Phase("Declare", Rule.HEROIC)
ENGAGE = Phase("Engage", Rule.ENGAGING)
OFFER = Phase("Offer", Rule.PLACING)
REVISE = Phase("Revise", Rule.REVISING)
REVEAL = Phase("Reveal", Rule.REVEALING)
_PHASE_OF: dict[str, Phase] = {
    Question.DONATE: ENGAGE,
    Question.DECLARE: DECLARE,
    Question.ENGAGE: ENGAGE,
    Question.OFFER: OFFER,
    Question.REVISE: REVISE,
}


def layout_for(board: Board, size: Size) -> Layout:
    """The party sits nearest, unless the Dealer is the only person at the table."""
    is_turned = board.setting.seating.people == (board.setting.dealer,)
    party, foes = ([each.id for each in board.on_side(side)] for side in Side)
    return (
        Layout(size, party, foes)
        if is_turned and board.setting.kind.is_combat
        else Layout(size, foes, party)
    )


def frame_of(display: DisplayState, size: Size) -> Frame:
    board = display.board
    layout, kind = layout_for(board, size), board.setting.kind
    pieces = [
        *_archetypes(display, layout),
        *card_pieces(display, layout),
        *(piece for each in board.combatants for piece in combatant_pieces(display, layout, each)),
        *_difficulty(board, layout),
    ]
    engagements = list(display.engagements.values())
    focus = "" if display.revealed else display.draft.selected
    return Frame(
        pieces=tuple(pieces),
        arrows=arrows_of(board, layout.areas, engagements, focus),
        status=f"{KIND_NAMES[kind]} · Round {board.round}" if kind.is_combat else KIND_NAMES[kind],
        phases=_phases(board),
        phase=_phase(display),
        foot=HAND_HEIGHT,
    )


def _phase(display: DisplayState) -> str:
    if display.revealed:
        return REVEAL.name
    decision = display.board.decision
    return _PHASE_OF[decision.question].name if decision else ""


def _phases(board: Board) -> tuple[Phase, ...]:
    if board.setting.kind is Kind.HEROIC:
        is_opposed = board.setting.difficulty is None
        return (DECLARE, OFFER, REVISE, REVEAL) if is_opposed else (OFFER, REVEAL)
    return (ENGAGE, OFFER, REVISE, REVEAL) if board.setting.kind.is_combat else ()


def _archetypes(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    """The twelve archetypes, while the Dealer is choosing one to declare."""
    if (chosen := display.draft.archetype) is None:
        return
    rows = (layout.far_middle.moved(dy=dy) for dy in (-20, 78))
    spots = [at for middle in rows for at in line(6, middle, 700, ARCHETYPE_TILE.width, 10)]
    for each, at in zip(Archetype, spots, strict=True):
        art, tip = ArchetypeTile(each, each is chosen), suits_of(each)
        yield Piece(archetype_key(each), art, at, interaction=Interaction.CLICK, tip=tip)


def _difficulty(board: Board, layout: Layout) -> Iterator[Piece]:
    if board.setting.kind is Kind.HEROIC and board.setting.difficulty is not None:
        style, at = Type(84, colours.GOLD, 700, Typeface.DISPLAY), layout.far_middle.moved(dy=50)
        tip = "The Dealer set this beforehand. An offering that reaches it succeeds."
        yield Piece(
            PieceKey("difficulty"), Legend(str(board.setting.difficulty), style), at, tip=tip
        )
        yield Piece(
            PieceKey("difficulty-name"),
            Legend("Difficulty", replace(style, size=20)),
            at.moved(dy=-66),
        )
