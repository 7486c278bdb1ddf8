"""A table's pieces by zone, in reading order: the order of Tab, and a screen reader's tree."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF

from desktop.table.frame import Piece
from desktop.table.keys import PieceKey
from desktop.widgets.reading_order import in_reading_order

_CORE = 0.6
"""Only this much of a piece counts in the order, since neighbours often overlap a little."""


class Placed(NamedTuple):
    piece: Piece
    zone: PieceKey | None


def by_zone(pieces: Iterable[Piece]) -> list[Placed]:
    """Those that say anything. A zone comes just before the pieces in it."""
    telling = [each for each in pieces if each.is_stop or each.zone or each.art.words]
    zones = sorted((each for each in telling if each.zone), key=_area)
    contents: dict[PieceKey | None, list[Piece]] = {}
    for piece in telling:
        around = (z for z in zones if _area(z) > _area(piece) and z.contains(piece.at))
        contents.setdefault(next((each.key for each in around), None), []).append(piece)

    def within(zone: PieceKey | None) -> Iterator[Placed]:
        for piece in in_reading_order(contents.get(zone, ()), _core):
            yield Placed(piece, zone)
            yield from within(piece.key)

    return list(within(None))


def box_of(piece: Piece) -> QRectF:
    width, height = piece.size
    return QRectF(piece.at.x - width / 2, piece.at.y - height / 2, width, height)


def _core(piece: Piece) -> QRectF:
    across, down = (side * (1 - _CORE) / 2 for side in piece.size)
    return box_of(piece).adjusted(across, down, -across, -down)


def _area(piece: Piece) -> float:
    return piece.size.width * piece.size.height
