"""A character's plate, its tray, and the tile on which the Dealer picks an archetype."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from desktop.games.virtue_walker.art import timber
from desktop.games.virtue_walker.art.captions import emblem_of
from desktop.table.art import Tray
from desktop.table.frame import Art, Size
from desktop.table.plates import Plate, draw_tracker, portrait_offset
from desktop.theme.colours import tint
from desktop.theme.drawing import (
    LEFT,
    Type,
    draw_box,
    draw_framed_portrait,
    draw_lines,
    draw_portrait,
    draw_text,
    square,
)
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph
from engines.games.virtue_walker.content.wheel import Archetype

ARCHETYPE_TILE = Size(92, 88)
_STUD = 19
_VENOM = "#b9dc6a"


@dataclass(frozen=True)
class TimberPlate(Plate):
    abilities: tuple[str, ...] = ()
    """Their glyphs."""
    conditions: tuple[str, ...] = ()

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        timber.draw_board(painter, box)
        timber.draw_gilt_edge(painter, box, is_lit=self.is_selected)
        centre = box.center() + QPointF(*portrait_offset(self.extent))
        is_upright = box.height() > 100
        half = min(box.width() / 2 - 7, 32) if is_upright else centre.x() - 7
        picture = QRectF(centre.x() - half, 7, 2 * half, 48 if is_upright else 70)
        painter.setOpacity(0.3 if self.status else 1)
        draw_framed_portrait(painter, self.portrait, picture)
        painter.setOpacity(1)
        if is_upright:
            self._letter_below(painter, box)
        else:
            self._letter_beside(painter, box.adjusted(picture.right() + 8, 0, -9, 0))
        if not self.status:
            self._paint_marks(painter, picture)

    def _letter_beside(self, painter: QPainter, box: QRectF) -> None:
        line = QRectF(box.left(), 6, box.width(), 19)
        draw_text(painter, line, self.name, _carved(15.5), LEFT)
        draw_text(painter, line.translated(0, 17), *self._rank(15), LEFT)
        for index, tracker in enumerate(self.trackers):
            width = box.width() - (32 if index else 0)
            draw_tracker(painter, tracker, QRectF(box.left(), 44 + 16.5 * index, width, 15))
        draw_glyph(painter, "cards", QPointF(box.right() - 25, 68), 15, timber.GILT)
        count = QRectF(box.right() - 17, 59, 18, 18)
        draw_text(painter, count, str(self.cards), Type(13, timber.IVORY, 700))

    def _letter_below(self, painter: QPainter, box: QRectF) -> None:
        inner = box.adjusted(4, 0, -4, 0)
        name = Type(13, timber.BRIGHT_GILT, 700, Typeface.STORY)
        draw_lines(painter, QRectF(inner.left(), 56, inner.width(), 27), self.name, name)
        draw_text(painter, QRectF(inner.left(), 82, inner.width(), 13), *self._rank(12.5))
        figures = [(each.glyph, each.colour, each.left) for each in self.trackers]
        figures.append(("cards", timber.GILT, self.cards or 0))
        step = min(36.0, (inner.width() - 4) / len(figures))
        for index, (glyph, colour, number) in enumerate(figures):
            x = box.center().x() + (index - len(figures) / 2) * step
            draw_glyph(painter, glyph, QPointF(x + 6, 104), 11, colour)
            figure = QRectF(x + 12, 97, step - 10, 14)
            draw_text(painter, figure, str(number), Type(12, timber.IVORY, 700), LEFT)

    def _rank(self, size: float) -> tuple[str, Type]:
        if self.status:
            return self.status.capitalize(), Type(size, timber.EMBER, 700, Typeface.STORY)
        return self.detail, Type(size, timber.IVORY, 500, Typeface.STORY)

    def _paint_marks(self, painter: QPainter, picture: QRectF) -> None:
        """Along the foot of the picture."""
        for index, glyph in enumerate(self.abilities[: int(picture.width() + 8) // _STUD]):
            at = picture.bottomLeft() + QPointF(_STUD * (index + 0.5) - 3, 3 - _STUD / 2)
            draw_box(painter, square(at, _STUD), _STUD / 2, timber.DARK_OAK, timber.GILT)
            draw_glyph(painter, glyph, at, 13, timber.BRIGHT_GILT)
        for index, word in enumerate(self.conditions):
            label = QRectF(picture.left(), picture.bottom() - 16 * (index + 1), picture.width(), 16)
            draw_box(
                painter, label, 2, _VENOM if word == "Poisoned" else timber.EMBER, timber.DARK_OAK
            )
            draw_text(painter, label, word, Type(11, timber.DARK_OAK, 800))


@dataclass(frozen=True)
class OfferingTray(Tray):
    """A recess in the table, inlaid with gilt."""

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        painter.fillPath(outline := timber.notched(box), tint(timber.DARK_OAK, 0.72))
        if self.is_open:
            painter.strokePath(outline, QPen(tint(timber.BRIGHT_GILT), 1.8, Qt.PenStyle.DashLine))
        else:
            painter.strokePath(outline, QPen(tint(timber.GILT, 0.45), 1))
        if not self.text:
            for across, size in ((-16, 3), (0, 7), (16, 3)):
                at = box.center() + QPointF(across, 0)
                timber.draw_lozenge(painter, at, size, tint(timber.GILT, 0.3))
            return
        ink = timber.BRIGHT_GILT if self.is_open else timber.GILT
        draw_glyph(painter, self.glyph, box.center() - QPointF(0, 16), 22, ink)
        style = Type(16 if box.width() > 130 else 13.5, ink, 500, Typeface.STORY)
        draw_lines(painter, box.adjusted(5, 15, -5, 15), self.text, style)


@dataclass(frozen=True)
class ArchetypeTile(Art):
    archetype: Archetype
    is_chosen: bool

    @property
    def size(self) -> Size:
        return ARCHETYPE_TILE

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *ARCHETYPE_TILE)
        timber.draw_board(painter, box)
        timber.draw_gilt_edge(painter, box, is_lit=self.is_chosen)
        draw_portrait(painter, emblem_of(self.archetype), QPointF(box.width() / 2, 35), 50)
        draw_text(painter, QRectF(7, 63, box.width() - 14, 18), self.archetype.title(), _carved(12))


def _carved(size: float) -> Type:
    return Type(size, timber.BRIGHT_GILT, 700, Typeface.DISPLAY)
