"""The tile on which the Dealer picks an archetype. A character's plate is the shared `Plate`."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.games.virtue_walker.art.captions import emblem_of
from desktop.table.frame import Art, Size
from desktop.theme import colours
from desktop.theme.drawing import Type, draw_box, draw_portrait, draw_text
from engines.games.virtue_walker.content.wheel import Archetype

ARCHETYPE_TILE = Size(92, 88)


@dataclass(frozen=True)
class ArchetypeTile(Art):
    archetype: Archetype
    is_chosen: bool

    @property
    def size(self) -> Size:
        return ARCHETYPE_TILE

    def paint(self, painter: QPainter) -> None:
        edge = colours.GOLD if self.is_chosen else None
        draw_box(painter, QRectF(0, 0, *ARCHETYPE_TILE), 12, colours.PLATE, edge, 2)
        draw_portrait(painter, emblem_of(self.archetype), QPointF(ARCHETYPE_TILE.width / 2, 35), 50)
        style = Type(12.5, colours.GOLD if self.is_chosen else colours.TEXT, 600)
        draw_text(
            painter, QRectF(4, 63, ARCHETYPE_TILE.width - 8, 18), self.archetype.title(), style
        )
