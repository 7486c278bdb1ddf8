"""A line of spaces, and the tokens that stand on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.table.arrangements import Region, packed
from desktop.table.art import Area
from desktop.table.frame import Art, Piece, Point, Size
from desktop.table.keys import PieceKey
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import Portrait, Type, draw_box, draw_portrait, draw_shadow, draw_text

TOKEN = Size(44, 44)

_LABEL = 17
_LARGEST_TOKEN = 1.6


@dataclass(frozen=True)
class Token(Art):
    portrait: Portrait
    mark: str = ""
    """A letter or a number that tells like creatures apart."""
    is_active: bool = False
    is_ghost: bool = False
    """It shows where the token would go."""

    @property
    def size(self) -> Size:
        return TOKEN

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *TOKEN)
        if self.is_ghost:
            painter.setOpacity(0.55)
        else:
            draw_shadow(painter, box.adjusted(4, 4, -4, -4), 18)
        if self.is_active:
            draw_box(painter, box.adjusted(-3, -3, 3, 3), 25, None, colours.GOLD_BRIGHT, 2.5)
        draw_portrait(painter, self.portrait, QPointF(box.center()), TOKEN.width)
        if self.mark:
            badge = QRectF(27, 27, 19, 19)
            draw_box(painter, badge, 10, colours.PARCHMENT)
            draw_text(painter, badge, self.mark, Type(13, colours.INK, 700))


@dataclass(frozen=True)
class Space(Area):
    label: str = ""
    colour: str = ""
    """For one that is picked out, such as by range."""

    @property
    def words(self) -> str:
        return self.label

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        fill = tint(self.colour, 0.16) if self.colour else tint("#000", 0.16)
        draw_box(painter, box, 7, fill, tint(self.colour or "#fff", 0.5 if self.colour else 0.11))
        foot = QRectF(1, box.bottom() - _LABEL, box.width() - 2, _LABEL - 2)
        draw_text(painter, foot, self.label, Type(11.5, self.colour or colours.MUTED))


@dataclass(frozen=True, slots=True)
class Track:
    name: str
    region: Region
    length: int

    def key(self, index: int) -> PieceKey:
        return PieceKey(self.name, number=index)

    def space(self, index: int) -> Region:
        step = self.region.width / self.length
        return self.region._replace(left=self.region.left + index * step + 1.5, width=step - 3)

    def spaces(self, labels: Sequence[str], inks: Sequence[str]) -> Iterator[Piece]:
        """Each takes whatever is dropped on it."""
        for index, (label, ink) in enumerate(zip(labels, inks, strict=True)):
            space, key = self.space(index), self.key(index)
            yield Piece(key, Space(space.size, label, ink), space.centre, layer=-1, target=key)

    def stands(self, index: int, count: int) -> tuple[list[Point], float]:
        """Where so many tokens stand in one space, and their scale."""
        cell = Size(TOKEN.width + 4, TOKEN.height + 4)
        return packed(count, self.space(index).inset(top=2, bottom=_LABEL), cell, _LARGEST_TOKEN)
