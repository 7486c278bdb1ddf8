"""The initiative clock on the table, with a token for each combatant."""

from collections.abc import Iterator
from math import radians

from PySide6.QtCore import QPointF

from desktop.games.wildcard.art.captions import token_of
from desktop.games.wildcard.art.clock import DIAMETER, RINGS, SLOT, Dial, minus, polar
from desktop.games.wildcard.table.display_state import DisplayState
from desktop.table.arrangements import Region, packed
from desktop.table.frame import Piece, Point, Size
from desktop.table.keys import PieceKey
from desktop.table.tracks import TOKEN
from engines.games.wildcard.content.vocabulary import ROUND_IP
from engines.games.wildcard.rules.board import Board, Combatant
from engines.games.wildcard.text.wording import duration

_LAST_SLOT = 2 * ROUND_IP - 1
_TIP = (
    "The initiative clock\nWhoever has the most IP acts, and spending IP moves a token clockwise. "
    "The outer ring is this round, from 10 IP to 1. The inner ring is the next."
)


def clock_pieces(display: DisplayState, centre: Point, diameter: float) -> Iterator[Piece]:
    board, scale = display.board, diameter / DIAMETER
    yield Piece(PieceKey("clock"), _dial(board), centre, scale, layer=-2, tip=_TIP)
    if not board.in_initiative:
        return
    slots: dict[int, list[tuple[Combatant, bool]]] = {}
    standing = sorted(board.standing(), key=lambda each: each.deck_size)
    ghosts = [each for each in display.foreseen if each.ip != board[each.id].ip]
    for each, is_ghost in [*((c, False) for c in standing), *((c, True) for c in ghosts)]:
        slots.setdefault(min(_LAST_SLOT, ROUND_IP - each.ip), []).append((each, is_ghost))
    for slot, crowd in slots.items():
        places, size = _stands(slot, len(crowd))
        for (each, is_ghost), place in zip(crowd, places, strict=True):
            is_active = is_ghost or each.id == display.actor
            yield Piece(
                PieceKey("clock-ghost" if is_ghost else "clock", each.id),
                token_of(each, is_active=is_active, is_ghost=is_ghost),
                centre.moved(place.x() * scale, place.y() * scale),
                size * scale,
                layer=2,
                tip=f"{each.name} {'would have' if is_ghost else 'has'} {minus(each.ip)} IP. "
                f"A tie goes to the smaller deck, and this one has {each.deck_size} cards.",
            )


def _dial(board: Board) -> Dial:
    setting, leaders = board.setting, board.leaders()
    if not board.in_initiative:
        return Dial(None, "At ease", "", "No initiative")
    scale, limit = setting.time_scale, setting.time_limit
    below = f"of {duration(scale, limit)}" if limit else f"1 IP = {duration(scale, 1)}"
    now = leaders[0].ip if leaders else None
    return Dial(now, duration(scale, board.elapsed), f"Round {board.round}", below)


def _stands(slot: int, count: int) -> tuple[list[QPointF], float]:
    """Tokens are packed in a rectangle, which is then bent to the ring."""
    ring, place = divmod(slot, ROUND_IP)
    inner, outer = RINGS[ring]
    middle = (inner + outer) / 2
    arc = radians(SLOT) * middle
    room = Region(-arc / 2, inner, arc, outer - inner)
    spots, scale = packed(count, room, Size(TOKEN.width + 2, TOKEN.height + 2), 0.8)
    return [polar(spot.y, (place + spot.x / arc) * SLOT) for spot in spots], scale
