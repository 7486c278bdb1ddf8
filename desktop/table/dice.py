"""Six-sided dice, which tumble in and land on the engine's result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.table.frame import Art, Piece, Point, Size
from desktop.table.keys import PieceKey
from desktop.theme import colours
from desktop.theme.drawing import draw_box, draw_shadow, square

DIE = Size(40, 40)

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))
_TUMBLE = (3, 6, 2, 4, 1, 5)


@dataclass(frozen=True)
class Die(Art):
    face: int
    counts: bool = False
    """It is gold, and larger than the others, so that colour does not stand alone."""
    spoils: bool = False
    """It is red, and ringed."""

    @property
    def size(self) -> Size:
        return DIE

    @property
    def words(self) -> str:
        note = ", which counts" if self.counts else ", which spoils it" if self.spoils else ""
        return f"Die: {self.face}{note}"

    def paint(self, painter: QPainter) -> None:
        middle, side = QPointF(DIE.width / 2, DIE.height / 2), 40 if self.counts else 33
        box: QRectF = square(middle, side)
        draw_shadow(painter, box.adjusted(2, 2, -2, -2), 8)
        fill = colours.GOLD_BRIGHT if self.counts else colours.HARM if self.spoils else "#d8d2c2"
        draw_box(painter, box, 8, fill, "#6d6450")
        if self.spoils:
            draw_box(painter, square(middle, DIE.width), 11, None, colours.HARM, 1.5)
        for across, down in (*_CORNERS[: self.face // 2 * 2], *[(0, 0)] * (self.face % 2)):
            pip = square(middle + QPointF(across, down) * side * 0.25, side * 0.19)
            draw_box(painter, pip, side, colours.INK)


def thrown(
    key: PieceKey, dice: Sequence[Die], places: Sequence[Point], hand: Point, scale: float = 1.0
) -> Iterator[Piece]:
    """Dice are thrown from `hand` when `key` first appears, so each roll needs a key of its own."""
    for index, (die, at) in enumerate(zip(dice, places, strict=True)):
        yield Piece(
            key.part(index),
            die,
            at,
            scale,
            layer=60,
            comes_from=hand,
            delay=index,
            tumbles=tuple(map(Die, _TUMBLE[index % 6 :] + _TUMBLE[: index % 6])),
        )
