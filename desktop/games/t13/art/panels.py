"""A combatant's plate with its Annexes and armour, and the gates of an attack's lane."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from desktop.table.art import Area
from desktop.table.frame import Size
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import (
    LEFT,
    Portrait,
    Type,
    draw_box,
    draw_framed_portrait,
    draw_lines,
    draw_prose,
    draw_shadow,
    draw_text,
)
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph

GATE_TITLE, GATE_REASON = 26, 48
PORTRAIT_INSET = 6
_SHEER = 0.6
"""The scenery shows through the middle of the table."""
BRASS, _DULL_BRASS = "#a8874a", "#4a4c2f"
_BAIZE, _DARK_BAIZE = "#123b2f", "#0b241d"


@dataclass(frozen=True, slots=True)
class Figure:
    glyph: str
    text: str
    colour: str = colours.TEXT


def _draw_baize(
    painter: QPainter, box: QRectF, fill: str | QColor, edge: str, width: float = 1.2
) -> None:
    """Cloth in a brass rim, with an engraved line inside it."""
    draw_box(painter, box, 9, fill, edge, width)
    draw_box(painter, box.adjusted(3, 3, -3, -3), 6, None, tint(BRASS, 0.3), 0.6)


@dataclass(frozen=True)
class BaizeTray(Area):
    is_open: bool = False
    """It is waiting for cards."""

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        _draw_baize(painter, box, tint(_DARK_BAIZE, _SHEER), BRASS)
        if self.is_open:
            inner = box.adjusted(3, 3, -3, -3)
            draw_box(painter, inner, 6, None, colours.GOLD, 1.6, Qt.PenStyle.DashLine)


@dataclass(frozen=True)
class Prose(Area):
    text: str
    style: Type

    @property
    def words(self) -> str:
        return self.text

    def paint(self, painter: QPainter) -> None:
        draw_prose(painter, QRectF(0, 0, *self.extent), self.text, self.style)


@dataclass(frozen=True)
class CombatantPlate(Area):
    picture: Size
    """Of the portrait, in the top left corner."""
    is_wide: bool
    """Its figures follow its name, where a narrow plate has them underneath."""
    portrait: Portrait
    name: str
    figures: tuple[Figure, ...]
    ribbon: str = ""
    """Across the portrait."""
    is_acting: bool = False
    is_target: bool = False
    is_out: bool = False
    afflictions: tuple[str, ...] = ()
    """Each has a further ribbon."""

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        draw_shadow(painter, box.adjusted(2, 2, -2, -2), 9)
        edge, width = (colours.GOLD_BRIGHT, 3.0) if self.is_acting else (BRASS, 1.2)
        _draw_baize(painter, box, colours.PLATE if self.is_out else _BAIZE, edge, width)
        picture = QRectF(PORTRAIT_INSET, PORTRAIT_INSET, *self.picture)
        painter.setOpacity(0.35 if self.is_out else 1)
        draw_framed_portrait(painter, self.portrait, picture)
        painter.setOpacity(1)
        top = picture.top() + 6  # Below the player's name tag.
        if self.ribbon:
            band = QRectF(picture.left(), top, picture.width(), 20)
            draw_box(painter, band, 7, colours.PARCHMENT, colours.INK)
            draw_text(painter, band.adjusted(3, 0, -3, 0), self.ribbon, Type(13, colours.INK, 700))
        for row, text in enumerate(self.afflictions, start=1 if self.ribbon else 0):
            band = QRectF(picture.left(), top + 19 * row, picture.width(), 20)
            draw_box(painter, band, 7, colours.HARM, colours.INK)
            draw_text(painter, band.adjusted(3, 0, -3, 0), text, Type(13, colours.INK, 700))
        if self.is_target:
            disc = QRectF(picture.right() - 27, top + 21, 28, 28)
            draw_box(painter, disc, 14, colours.GOLD_BRIGHT, colours.INK)
            draw_glyph(painter, "crosshairs", disc.center(), 22, colours.INK)
        self._paint_head(painter, picture.right() + 8)

    def _paint_head(self, painter: QPainter, left: float) -> None:
        size, right = 17 if self.is_wide else 13, self.extent.width - 8
        style = Type(size + (6 if self.is_wide else 2.5), weight=700, face=Typeface.DISPLAY)
        name = QRectF(left, 6, min(right - left, 260), 40 if self.is_wide else 20)
        draw_text(painter, name, self.name, style, LEFT)
        middle = 26 if self.is_wide else 35
        if self.is_wide:
            left += min(style.width_of(self.name), name.width()) + 22
        for figure in self.figures:
            style = Type(size, colours.TEXT, 600)
            width = min(style.width_of(figure.text) + 3, right - left - size)
            if width > 0:
                at = QPointF(left + size / 2, middle)
                draw_glyph(painter, figure.glyph, at, size + 2, figure.colour)
                words = QRectF(left + size + 4, middle - 10, width, 20)
                draw_text(painter, words, figure.text, style, LEFT)
            left += width + size + (12 if figure.text else 2)


@dataclass(frozen=True)
class AnnexTile(Area):
    name: str
    details: tuple[str, ...]
    state: str
    readiness: float
    """How far through its rest it has come."""
    is_lit: bool = False
    """It can be used now, and is polished brass."""
    is_chosen: bool = False

    @property
    def words(self) -> str:
        return ", ".join((self.name, self.state, *self.details))

    def paint(self, painter: QPainter) -> None:
        box, is_ready = QRectF(0, 0, *self.extent), self.readiness == 1
        if self.is_chosen or self.is_lit:
            fill = colours.PARCHMENT if self.is_chosen else colours.GOLD
            ink = note = colours.INK
        else:
            fill, ink, note = (
                _DARK_BAIZE,
                colours.TEXT if is_ready else colours.MUTED,
                colours.MUTED,
            )
        draw_box(painter, box, 6, fill, BRASS if is_ready else _DULL_BRASS)
        is_roomy = box.height() > 64 and box.width() > 70
        high = 19 if is_roomy else 14
        foot = QRectF(3, box.height() - high - 3, box.width() - 6, high)
        draw_box(painter, foot, 4, tint("#000", 0.13 if ink == colours.INK else 0.4))
        if not is_ready:
            bar = QRectF(foot.left(), foot.top(), foot.width() * self.readiness, high)
            draw_box(painter, bar, 4, tint(BRASS, 0.4))
        state = Type(13 if is_roomy else 11, ink if is_ready else colours.TEXT, 700)
        draw_text(painter, foot, self.state, state)
        top = QRectF(3, 1, foot.width(), foot.top())
        if not is_roomy:
            draw_lines(painter, top, self.name, Type(11.5, ink, 600))
            return
        line = top.height() / 3
        name = Type(15.5, ink, 700, Typeface.DISPLAY)
        draw_text(painter, QRectF(3, 4, top.width(), line), self.name, name)
        for row, detail in enumerate(self.details, start=1):
            words = QRectF(3, row * (line - 1.5) + 3, top.width(), line)
            draw_text(painter, words, detail, Type(12.5, note, 500))


@dataclass(frozen=True)
class LayerChip(Area):
    name: str
    max_soak: int
    glyph: str
    colour: str
    is_broken: bool = False

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        draw_box(painter, box, box.height() / 2, tint("#000", 0.3), tint(self.colour, 0.35))
        draw_glyph(painter, self.glyph, QPointF(11, box.center().y()), 13, self.colour)
        style = Type(12.5 if box.height() > 19 else 10.5, self.colour, 500)
        wordings = (f"{self.name} soaks up to", self.name)
        fitting = (each for each in wordings if style.width_of(each) * 0.85 < box.width() - 38)
        text = f"{next(fitting, 'Soaks')} {self.max_soak}"
        if self.is_broken:
            is_roomy = style.width_of(self.name) + 70 < box.width()
            text = f"{self.name}: broken" if is_roomy else "Broken"
        draw_text(painter, box.adjusted(19, 0, -4, 0), text, style)


@dataclass(frozen=True)
class Gate(Area):
    """One step of an attack's way, with its one line of reason."""

    title: str
    glyph: str
    reason: str
    is_reached: bool
    is_waiting: bool = False
    has_arrow: bool = True

    @property
    def words(self) -> str:
        return f"{self.title}: {self.reason}"

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        edge = BRASS if self.is_reached else _DULL_BRASS
        _draw_baize(painter, box, tint(_DARK_BAIZE, _SHEER), edge)
        if self.is_waiting:
            gold, dashes = colours.GOLD, Qt.PenStyle.DashLine
            draw_box(painter, box, 9, tint(gold, 0.12), gold, 2, dashes)
        rail = QRectF(0, (box.height() + GATE_TITLE - GATE_REASON) / 2 - 1.5, box.width(), 3)
        painter.fillRect(rail, tint(BRASS, 0.9 if self.is_reached else 0.25))
        ink = colours.GOLD if self.is_reached or self.is_waiting else colours.MUTED
        style = Type(14, ink, 700, Typeface.DISPLAY)
        width = min(style.width_of(self.title) + 3, box.width() - 30)
        left = (box.width() - width + 19) / 2
        draw_glyph(painter, self.glyph, QPointF(left - 11, 16), 15, ink)
        draw_text(painter, QRectF(left, 6, width, 20), self.title, style, LEFT)
        foot = QRectF(6, box.height() - GATE_REASON - 4, box.width() - 12, GATE_REASON)
        words = Type(13.5, colours.TEXT if self.is_reached else colours.MUTED)
        draw_prose(painter, foot, self.reason, words)
        if self.has_arrow:
            draw_glyph(painter, "chevron-right", QPointF(-6, rail.center().y()), 24, ink)
