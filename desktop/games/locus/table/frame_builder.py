"""Laying out the whole table: its pieces, its arrows, its status line and its phases."""

from dataclasses import replace

from desktop.games.locus.art.captions import backdrop_of
from desktop.games.locus.table.arrows import arrows_of
from desktop.games.locus.table.card_pieces import hand_pieces, lead_pieces, spotlight_piece
from desktop.games.locus.table.combatant_pieces import MatPieces
from desktop.games.locus.table.dice_pieces import arena_pieces
from desktop.games.locus.table.display_state import DisplayState, Tag
from desktop.games.locus.table.layout import IDLE_ROOM, Layout
from desktop.table.frame import Frame, Phase, Size
from engines.core.phrases import possessive
from engines.games.locus.content.rule_links import Rule
from engines.games.locus.rules import board as facts

_PHASES = (
    Phase("Survey", Rule.SURVEY),
    Phase("Draw", Rule.DRAW),
    Phase("Enforcement", Rule.ENFORCEMENT),
    Phase("Combat", Rule.COMBAT),
    Phase("Consolidate", Rule.CONSOLIDATE),
)


def frame_of(display: DisplayState, size: Size) -> Frame:
    board = display.board
    if combat := board.active_combat:
        assigned = [ally for fighter in combat.fighters for ally in fighter.allies]
        display = replace(display, tags=dict.fromkeys(assigned, Tag.ASSIGNED) | display.tags)
    near, *others = board.clockwise_from(display.nearest)
    is_crowded = len(others) > 1 and any(len(each.characters) > 1 for each in others)
    is_idle = not (board.combat and board.combat.rounds)
    layout = Layout(size, len(others), IDLE_ROOM if is_crowded and is_idle else 0)
    mats = {near.index: MatPieces(display, near, layout.near, -1)}
    for player, region in zip(others, layout.far, strict=True):
        mats[player.index] = MatPieces(display, player, region, 1)
    everything = [
        *(lead_pieces(display, layout.hand) if display.lead else ()),
        *hand_pieces(display, layout.hand, mats[display.hand_owner].mat),
        *arena_pieces(display, layout.arena),
        *(piece for mat in mats.values() for piece in mat),
    ]
    pieces = {piece.key: piece for piece in everything}
    if did := display.spotlight:
        held_up = spotlight_piece(display, did, layout.arena, mats[did.player].mat)
        pieces[held_up.key] = held_up
    is_setting_up = board.phase is facts.Phase.SETTING_UP
    return Frame(
        pieces=tuple(pieces.values()),
        arrows=tuple(arrows_of(display, pieces)),
        status="Setting up"
        if is_setting_up
        else f"{possessive(board.players[board.turn_owner].name)} turn {board.round}",
        phases=_PHASES,
        phase=board.phase.title(),
        foot=layout.hand.height,
        backdrop=_backdrop_of(board),
    )


def _backdrop_of(board: facts.Board) -> str:
    """The location of whoever's turn it is, or else of the next player who has one."""
    locations = (each for p in board.clockwise_from(board.turn_owner) for each in p.locations)
    return next(filter(None, (backdrop_of(board.card(each)) for each in locations)), "")
