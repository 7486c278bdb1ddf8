"""Laying out the whole table: its pieces, its arrows, its status line and its phases."""

from collections.abc import Iterator
from dataclasses import replace

from desktop.games.t13.art import captions
from desktop.games.t13.table.card_pieces import pile_pieces, pool_pieces
from desktop.games.t13.table.combatant_pieces import combatant_pieces
from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.keys import PREPARE
from desktop.games.t13.table.lane_pieces import Lane
from desktop.games.t13.table.layout import POOL_HEIGHT, Layout
from desktop.games.t13.table.track_pieces import track_pieces
from desktop.games.t13.table.tray_pieces import tray_pieces
from desktop.table.art import Pill, Tray
from desktop.table.frame import Frame, Interaction, Phase, Piece, Size
from desktop.table.keys import PieceKey
from desktop.theme import colours
from engines.games.t13.content.encounter import Kind
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules.moves import Question
from engines.games.t13.rules.state import View
from engines.games.t13.text.wording import tone_name

_PHASES = (
    Phase("Act", Rule.ACTIONS),
    Phase("Defend", Rule.ACTIVE),
    Phase("Soak", Rule.PASSIVE),
    Phase("Wounds", Rule.WOUNDS),
)


def frame_of(display: DisplayState, size: Size) -> Frame:
    view, board = display.view, display.view.board
    layout = Layout(size, board)
    lane = Lane(display, layout) if display.trail else None
    pieces = [
        piece
        for each in board.fighters.values()
        for piece in combatant_pieces(display, layout, each)
    ]
    pieces += lane.pieces() if lane else tray_pieces(display, layout)
    pieces += _notes(view, layout)
    is_interlude = board.setting.kind is Kind.INTERLUDE
    if not is_interlude:
        pieces += (
            *track_pieces(board, layout),
            *pile_pieces(view, layout),
            *_stakes_and_prepare(display, layout),
        )
        pieces += pool_pieces(display, layout, lane)
    pieces = [_with_interaction(piece, display) for piece in pieces]
    clock = f"Round {board.round} · Phase {board.phase}" if board.round else "Setting up"
    return Frame(
        tuple(pieces),
        (),
        "Interlude" if is_interlude else clock,
        () if is_interlude else _PHASES,
        _phase(display),
        foot=POOL_HEIGHT,
    )


def _with_interaction(piece: Piece, display: DisplayState) -> Piece:
    interaction = display.interactions.get(piece.key, Interaction.NONE)
    target = piece.key if piece.key in display.drop_targets else None
    if interaction is Interaction.NONE and not target:
        return piece
    is_click = interaction is Interaction.CLICK or piece.key in display.clicks
    return replace(piece, interaction=interaction, target=target, acts_on_click=is_click)


def _phase(display: DisplayState) -> str:
    decision = display.view.board.decision
    if decision and decision.question in (Question.BLEED, Question.LOCK):
        return "Wounds"
    if display.is_waiting:
        return "Defend" if len(display.trail) == 1 else "Soak"
    return "Act"


def _stakes_and_prepare(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    board, centre = display.view.board, layout.stakes.centre
    stakes = board.setting.stakes
    tip = captions.way_out(stakes, board.setting.options.carnages)
    above = centre.moved(dy=-12 if board.tone or board.range else 8)
    yield Piece(PieceKey("stakes"), Pill(f"{stakes.title()} Stakes"), above, tip=tip)
    if board.tone:
        tone = Pill(tone_name(board.tone), colours.MUTED)
        tip = "The Success Levels of every action, to spend on cards or on wounds."
        yield Piece(PieceKey("tone"), tone, centre.moved(-42 if board.range else 0, 13), tip=tip)
    if board.range:
        far = Pill(f"Range {board.range}", colours.MUTED)
        tip = "The Pips that every attack must pay, with its lowest cards."
        yield Piece(PieceKey("range"), far, centre.moved(42 if board.tone else 0, 13), tip=tip)
    art = Tray(layout.prepare.size, "Prepare", "rotate-right", PREPARE in display.drop_targets)
    tip = "Lay a card aside, face up, to join your next attack, defence, heal or stunt."
    yield Piece(PREPARE, art, layout.prepare.centre, tip=tip, zone="Prepare")


def _notes(view: View, layout: Layout) -> Iterator[Piece]:
    if view.notes:
        at = layout.deck.moved(44, -56)
        art = Pill("Referee’s notes", colours.MUTED, "note-text-outline", text_size=10)
        yield Piece(PieceKey("notes"), art, at, layer=8, tip=view.notes)
