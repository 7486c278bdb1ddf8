"""Moving a keyboard cursor among pieces."""

from collections.abc import Sequence
from math import dist

from desktop.table.frame import Piece, Point
from desktop.table.keys import PieceKey


def towards(pieces: Sequence[Piece], here: Piece, direction: Point) -> Piece | None:
    """The nearest piece in a direction, favouring those in line."""

    def offsets(piece: Piece) -> tuple[float, float]:
        dx, dy = piece.at.x - here.at.x, piece.at.y - here.at.y
        return dx * direction.x + dy * direction.y, abs(dx * direction.y + dy * direction.x)

    # The arc of a fan must not count as a step up or down.
    least, slant = (1, 4) if direction.x else (30, 0.5)
    ahead = [piece for piece in pieces if offsets(piece)[0] >= least]
    return min(ahead, key=lambda piece: offsets(piece)[0] + slant * offsets(piece)[1], default=None)


def nearest(pieces: Sequence[Piece], point: Point) -> Piece | None:
    return min(pieces, key=lambda piece: dist(piece.at, point), default=None)


def after(pieces: Sequence[Piece], key: PieceKey, step: int) -> Piece | None:
    """The next or previous in order, or None past either end."""
    keys = [piece.key for piece in pieces]
    index = keys.index(key) + step if key in keys else 0
    return pieces[index] if 0 <= index < len(pieces) else None
