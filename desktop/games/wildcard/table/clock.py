"""The initiative clock: this round on the outer ring, and the next on the inner."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from desktop.games.wildcard.art.captions import token_of
from desktop.games.wildcard.table.display_state import DisplayState
from desktop.table.arrangements import Region, packed
from desktop.table.frame import Art, Piece, Point, Size
from desktop.table.keys import PieceKey
from desktop.table.tracks import TOKEN
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import Type, draw_box, draw_shadow, draw_text, square
from desktop.theme.fonts import Typeface
from engines.games.wildcard.content.vocabulary import ROUND_IP
from engines.games.wildcard.rules.board import Board, Combatant
from engines.games.wildcard.text.wording import duration

_DIAL = 300
_RINGS = ((88.0, 133.0), (48.0, 86.0))
"""The inner and outer radius of each."""
SLOT = 360 / ROUND_IP
_LAST_SLOT = 2 * ROUND_IP - 1
_TIP = (
    "The initiative clock\nWhoever has the most IP acts, and spending IP moves a token clockwise. "
    "The outer ring is this round, from 10 IP to 1. The inner ring is the next."
)


def polar(radius: float, degrees: float) -> QPointF:
    return QPointF(sin(radians(degrees)), -cos(radians(degrees))) * radius


@dataclass(frozen=True)
class Dial(Art):
    now: int | None
    """The IP of whoever is next, if initiative is running."""
    time: str
    above: str
    below: str

    @property
    def size(self) -> Size:
        return Size(_DIAL, _DIAL)

    def paint(self, painter: QPainter) -> None:
        painter.translate(_DIAL / 2, _DIAL / 2)
        face = square(QPointF(), _DIAL)
        draw_shadow(painter, face.adjusted(2, 2, -2, -2), _DIAL / 2)
        draw_box(painter, face, _DIAL / 2, colours.PLATE, tint(colours.GOLD, 0.7), 1.5)
        for slot in range(2 * ROUND_IP):
            self._paint_slot(painter, slot)
        draw_box(painter, square(QPointF(), 91), 46, colours.NIGHT, tint(colours.GOLD, 0.5))
        draw_text(painter, QRectF(-34, -29, 68, 14), self.above, Type(10.5, colours.MUTED, 600))
        style = Type(18, colours.GOLD, 700)
        draw_text(painter, QRectF(-41, -13, 82, 24), self.time, style)
        draw_text(painter, QRectF(-37, 12, 74, 14), self.below, Type(10.5, colours.MUTED))

    def _paint_slot(self, painter: QPainter, slot: int) -> None:
        ring, place = divmod(slot, ROUND_IP)
        inner, outer = (square(QPointF(), 2 * radius) for radius in _RINGS[ring])
        start, ip = 90 - (place - 0.5) * SLOT, ROUND_IP - slot
        wedge = QPainterPath()
        wedge.arcMoveTo(outer, start)
        wedge.arcTo(outer, start, -SLOT)
        wedge.arcTo(inner, start - SLOT, SLOT)
        wedge.closeSubpath()
        is_now, is_past = ip == self.now, self.now is None or ip > self.now
        depth = 0.18 if is_past else 0.5 if ring else 0.95
        painter.setBrush(tint(colours.GOLD, 0.42) if is_now else tint(colours.FELT, depth))
        painter.setPen(QPen(tint(colours.NIGHT), 1.6, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPath(wedge)
        ink = colours.GOLD_BRIGHT if is_now else colours.FAINT if is_past or ring else colours.TEXT
        box = square(polar(67 if ring else 141, place * SLOT), 22)
        draw_text(painter, box, minus(ip), Type(11.5, ink, 700, Typeface.TEXT))


def minus(number: int) -> str:
    return str(number).replace("-", "−")


def clock_pieces(display: DisplayState, centre: Point, diameter: float) -> Iterator[Piece]:
    board, scale = display.board, diameter / _DIAL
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
    inner, outer = _RINGS[ring]
    middle = (inner + outer) / 2
    arc = radians(SLOT) * middle
    room = Region(-arc / 2, inner, arc, outer - inner)
    spots, scale = packed(count, room, Size(TOKEN.width + 2, TOKEN.height + 2), 0.8)
    return [polar(spot.y, (place + spot.x / arc) * SLOT) for spot in spots], scale
