"""The panels on a player's mat: its background, its banner, and a character's plate."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.games.locus.art.captions import FIXITY, LOCUS
from desktop.table.art import Area
from desktop.table.frame import Art, Size
from desktop.table.plates import Tracker, draw_tracker
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import LEFT, RIGHT, Type, draw_box, draw_text
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph

CHARACTER_PLATE = Size(100, 38)
_STRIP = 40
"""A banner lower than this is one line."""


@dataclass(frozen=True)
class MatBackground(Area):
    is_active: bool

    def paint(self, painter: QPainter) -> None:
        edge = tint(colours.GOLD, 0.6) if self.is_active else tint("#fff", 0.1)
        draw_box(painter, QRectF(0, 0, *self.extent), 12, tint("#000", 0.16), edge)


@dataclass(frozen=True)
class Banner(Area):
    name: str
    player: str
    locus: int
    scale: int
    counts: tuple[tuple[str, int], ...]
    """A glyph and a number, for each pile that has no place of its own."""

    @property
    def words(self) -> str:
        return f"{self.name}, Locus {self.locus}"

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        draw_box(painter, box, 9, colours.PLATE, tint("#fff", 0.12))
        title = Type(15.5, colours.TEXT if self.locus else colours.FAINT, 700, Typeface.DISPLAY)
        if box.height() < _STRIP:
            counts = ((LOCUS.glyph, self.locus), *self.counts)
            line = box.adjusted(9, 0, -4 - 39 * len(counts), 0)
            draw_text(painter, line, self.name, title, LEFT)
        else:
            counts = self.counts
            line = QRectF(10, 6, box.width() - 20, 20)
            draw_text(painter, line, self.name, title, LEFT)
            line = line.adjusted(0, 19, -39 * len(counts), 19)
            draw_text(painter, line, self.player, Type(12, colours.MUTED), LEFT)
            foot = QRectF(14, box.height() - 23, box.width() - 60, 16)
            draw_tracker(painter, Tracker(LOCUS.glyph, LOCUS.colour, self.locus, self.scale), foot)
            words = QRectF(foot.right(), foot.top(), 40, 16)
            draw_text(painter, words, "Locus", Type(11.5, colours.MUTED))
        for index, (glyph, count) in enumerate(counts):
            ink = LOCUS.colour if glyph == LOCUS.glyph else colours.MUTED
            at = QPointF(line.right() + 12 + 39 * index, line.center().y())
            draw_glyph(painter, glyph, at, 14, ink)
            figure = QRectF(at.x() + 9, line.top(), 21, line.height())
            draw_text(painter, figure, str(count), Type(12.5, weight=700), LEFT)


@dataclass(frozen=True)
class CharacterPlate(Art):
    """A character's health and Fixity: what is left, and the most."""

    health: tuple[int, int]
    fixity: tuple[int, int]

    @property
    def size(self) -> Size:
        return CHARACTER_PLATE

    @property
    def words(self) -> str:
        return "Health {} of {}, Fixity {} of {}".format(*self.health, *self.fixity)

    def paint(self, painter: QPainter) -> None:
        draw_box(painter, QRectF(0, 0, *CHARACTER_PLATE), 7, colours.PLATE, tint("#fff", 0.12))
        trackers = {
            "Health": Tracker("heart", colours.HARM, *self.health),
            "Fixity": Tracker(FIXITY.glyph, FIXITY.colour, *self.fixity),
        }
        for index, (name, tracker) in enumerate(trackers.items()):
            line = QRectF(3, 3.5 + 16 * index, 93, 15)
            draw_tracker(painter, tracker, line.adjusted(0, 0, -31, 0), pip=9)
            draw_text(painter, line, name, Type(10, tracker.colour, 600), RIGHT)
