"""A combatant's plate with its Annexes and armour, and the gates of an attack's lane."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from desktop.table.art import Area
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

GATE_TITLE, GATE_REASON = 24, 48


@dataclass(frozen=True, slots=True)
class Figure:
    glyph: str
    text: str
    colour: str = colours.TEXT


@dataclass(frozen=True)
class CombatantPlate(Area):
    head: float
    """The height of the name and figures."""
    portrait: Portrait
    name: str
    figures: tuple[Figure, ...]
    edge: str = ""
    is_out: bool = False

    def paint(self, painter: QPainter) -> None:
        box, head = QRectF(0, 0, *self.extent), self.head
        draw_shadow(painter, box.adjusted(2, 2, -2, -2), 12)
        edge = tint(self.edge) if self.edge else tint("#fff", 0.12)
        draw_box(painter, box, 12, tint(colours.PLATE, 0.92), edge, 2.2 if self.edge else 1)
        painter.setOpacity(0.35 if self.is_out else 1)
        draw_framed_portrait(painter, self.portrait, QRectF(4, 3, head + 4, head - 4))
        painter.setOpacity(1)
        left, size = head + 15, 13.5 if head > 50 else 12
        name = QRectF(left, 3, min(box.width() - left - 8, 360), head / 2)
        draw_text(
            painter, name, self.name, Type(size + 3.5, weight=700, face=Typeface.DISPLAY), LEFT
        )
        for figure in self.figures:
            style, middle = Type(size, figure.colour, 600), head * 0.73
            width = min(style.width_of(figure.text) + 3, box.width() - left - size - 8)
            if width > 0:
                draw_glyph(
                    painter, figure.glyph, QPointF(left + 7, middle), size + 2, figure.colour
                )
                words = QRectF(left + size + 4, middle - 9, width, 18)
                draw_text(painter, words, figure.text, style, LEFT)
            left += width + size + 12


@dataclass(frozen=True)
class AnnexTile(Area):
    name: str
    details: tuple[str, str]
    state: str
    colour: str
    readiness: float
    """How far through its RT it has come."""

    def paint(self, painter: QPainter) -> None:
        box, is_ready = QRectF(0, 0, *self.extent), self.readiness == 1
        fill = colours.GOLD_DIM if is_ready else colours.PANEL
        draw_box(painter, box, 7, fill, tint(self.colour, 0.9 if is_ready else 0.4))
        is_roomy = box.height() > 56 and box.width() > 70
        foot = QRectF(
            3, box.height() - (19 if is_roomy else 15), box.width() - 6, 16 if is_roomy else 12
        )
        draw_box(painter, foot, 5, tint("#000", 0.4))
        bar = QRectF(foot.topLeft(), foot.size())
        bar.setWidth(foot.width() * self.readiness)
        draw_box(painter, bar, 5, tint(self.colour, 1 if is_ready else 0.3))
        state = Type(11.5 if is_roomy else 10, colours.INK if is_ready else self.colour, 700)
        draw_text(painter, foot, self.state, state)
        ink, top = (
            colours.TEXT if is_ready else colours.MUTED,
            QRectF(3, 1, foot.width(), foot.top()),
        )
        if not is_roomy:
            draw_lines(painter, top, self.name, Type(10.5, ink, 600))
            return
        line = top.height() / 3
        draw_text(painter, QRectF(3, 3, top.width(), line), self.name, Type(13, ink, 700))
        for row, detail in enumerate(self.details, start=1):
            words = QRectF(3, row * (line - 1) + 2, top.width(), line)
            draw_text(painter, words, detail, Type(10.5, colours.MUTED))


@dataclass(frozen=True)
class LayerChip(Area):
    name: str
    max_soak: int
    glyph: str
    colour: str

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        draw_box(painter, box, box.height() / 2, tint("#fff", 0.06), tint(self.colour, 0.35))
        draw_glyph(painter, self.glyph, QPointF(11, box.center().y()), 13, self.colour)
        style = Type(11 if box.height() > 19 else 10, self.colour, 500)
        text = f"{self.name} {self.max_soak}"
        if style.width_of(text) * 0.8 > box.width() - 23:
            text = f"Soak {self.max_soak}"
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

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        if self.is_waiting:
            draw_box(
                painter, box, 10, tint(colours.GOLD, 0.12), colours.GOLD, 1.6, Qt.PenStyle.DashLine
            )
        else:
            draw_box(
                painter, box, 10, tint("#000", 0.34 if self.is_reached else 0.12), tint("#fff", 0.1)
            )
        ink = colours.GOLD if self.is_reached or self.is_waiting else colours.MUTED
        style = Type(12.5, ink, 700)
        width = min(style.width_of(self.title) + 3, box.width() - 30)
        left = (box.width() - width + 19) / 2
        draw_glyph(painter, self.glyph, QPointF(left - 11, 14), 15, ink)
        draw_text(painter, QRectF(left, 4, width, 20), self.title, style, LEFT)
        foot = QRectF(6, box.height() - GATE_REASON - 2, box.width() - 12, GATE_REASON)
        words = Type(12, colours.TEXT if self.is_reached else colours.MUTED)
        draw_prose(painter, foot, self.reason, words)
        if self.has_arrow:
            draw_glyph(painter, "chevron-right", QPointF(-6, box.height() * 0.43), 24, ink)
