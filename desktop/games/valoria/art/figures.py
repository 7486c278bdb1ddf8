"""A combatant's figure on the map, and its plate in the order of play."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.games.valoria.art.cards import SEPIA, WINE
from desktop.table.frame import Art, Size
from desktop.table.plates import Plate, Tracker
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import (
    LEFT,
    RIGHT,
    Portrait,
    Type,
    draw_box,
    draw_framed_portrait,
    draw_lines,
    draw_shadow,
    draw_text,
)
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph

FIGURE = Size(80, 92)
_FOE_GROUND = "#3b1a21"


def _ground_and_ink(is_foe: bool) -> tuple[str, str]:
    """The party is dark on light and its foes light on dark, so no hue is needed to tell them."""
    return (_FOE_GROUND, colours.TEXT) if is_foe else (colours.PARCHMENT, colours.INK)


@dataclass(frozen=True)
class Figure(Art):
    """A portrait that stands on a base, which shows the wounds that it can still take."""

    portrait: Portrait
    is_foe: bool
    hearts: Tracker | None
    mark: str = ""
    """A number that tells like creatures apart."""
    is_active: bool = False
    is_ghost: bool = False
    """It shows where the figure would go."""
    is_down: bool = False
    is_target: bool = False
    conditions: tuple[str, ...] = ()
    """Each is a word, written across the foot of the portrait."""

    @property
    def size(self) -> Size:
        return FIGURE

    def paint(self, painter: QPainter) -> None:
        ground, ink = _ground_and_ink(self.is_foe)
        box, picture, base = QRectF(0, 0, *FIGURE), QRectF(4, 1, 72, 72), QRectF(0, 69, 80, 22)
        if self.is_ghost:
            painter.setOpacity(0.6)
        else:
            draw_shadow(painter, box.adjusted(5, 8, -3, -1), 10)
        if self.is_active or self.is_ghost:
            halo = box.adjusted(-2, -3, 2, 2)
            draw_box(painter, halo, 13, colours.GOLD_BRIGHT, colours.INK, 1.2)
        draw_box(painter, picture, 9, ground)
        draw_framed_portrait(painter, self.portrait, picture)
        if self.is_down:
            draw_box(painter, picture, 9, tint(colours.NIGHT, 0.65))
        for at, word in enumerate(self.conditions):
            band = QRectF(10, 55 - 14 * at, 60, 13)
            draw_box(painter, band, 4, colours.NIGHT)
            draw_text(painter, band, word, Type(10.5, colours.GOLD_BRIGHT, 700))
        draw_box(painter, base, 10, ground, colours.INK, 1.2)
        if self.hearts:
            _draw_hearts(painter, self.hearts, base.adjusted(5, 2, -7, -2), self.is_foe, 16)
        if self.is_target:
            draw_box(painter, disc := QRectF(55, -2, 28, 28), 14, colours.GOLD_BRIGHT, colours.INK)
            draw_glyph(painter, "crosshairs", disc.center(), 22, colours.INK)
        if self.mark:
            disc = QRectF(0, 0, 24, 24)
            draw_box(painter, disc, 12, ground, ink)
            draw_text(painter, disc, self.mark, Type(16, ink, 700))


@dataclass(frozen=True)
class OrderPlate(Plate):
    """Its trackers are hearts and then, if it has any, protection."""

    is_foe: bool = False
    is_active: bool = False

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        ground, ink = _ground_and_ink(self.is_foe)
        if self.status:
            ground, ink = colours.PLATE, colours.MUTED
        draw_shadow(painter, box.adjusted(2, 2, -2, -2), 7)
        if self.is_active:
            draw_box(painter, box.adjusted(-4, -4, 4, 4), 10, colours.GOLD_BRIGHT)
        draw_box(painter, box, 7, ground, colours.INK if self.is_active else SEPIA, 1.4)
        name = QRectF(4, 7, box.width() - 8, 18)
        draw_text(painter, name, self.name, Type(14, ink, 700, Typeface.DISPLAY))
        picture = QRectF(4, 26, 40, 40)
        painter.setOpacity(0.3 if self.status else 1)
        draw_framed_portrait(painter, self.portrait, picture)
        painter.setOpacity(1)
        rest = QRectF(48, 26, box.width() - 53, 40)
        if self.status or not self.trackers:
            draw_lines(painter, rest, self.status or self.detail, Type(12.5, ink, 600))
            return
        hearts, *armour = self.trackers
        _draw_hearts(painter, hearts, rest.adjusted(0, 0, 0, -20), self.is_foe, 15)
        line = rest.adjusted(0, 21, 0, 0)
        if armour:
            at = QPointF(line.right() - 15, line.center().y())
            draw_glyph(painter, armour[0].glyph, at, 12, ink)
            draw_text(painter, line, str(armour[0].left), Type(12, ink, 700), RIGHT)
            line.setRight(line.right() - 22)
        draw_text(painter, line, self.detail, Type(11.5, ink, 500), LEFT)


def _draw_hearts(painter: QPainter, hearts: Tracker, box: QRectF, is_foe: bool, size: int) -> None:
    red, ink = colours.HARM if is_foe else WINE, _ground_and_ink(is_foe)[1]
    style, middle = Type(size, ink, 800), box.center().y()
    draw_glyph(painter, hearts.glyph, QPointF(box.left() + 7, middle), 14, red)
    draw_text(painter, box.adjusted(16, 0, 0, 0), str(hearts.left), style, LEFT)
    left = box.left() + 20 + style.width_of(str(hearts.most))
    word = QRectF(left, middle - 9, box.right() - left, 11)
    draw_text(painter, word, "left", Type(10, ink, 600), LEFT)
    bar = QRectF(left, middle + 2, box.right() - left, 5)
    draw_box(painter, bar, 2, tint(ink, 0.22))
    bar.setWidth(bar.width() * max(0, hearts.left) / hearts.most)
    draw_box(painter, bar, 2, red)
