"""WildCard's look: ink and flat colour on paper."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from desktop.theme.drawing import CENTRE, Type, draw_box, draw_text

INK, PENCIL, RED, GREEN, BLUE = "#1a1418", "#5b5442", "#bd1a2a", "#17693f", "#1f55b0"
"""Each is legible on paper."""
PAPER, NEWSPRINT = "#fff9e8", "#ddd6c4"
YELLOW, CORAL, SKY, LIME, LILAC = "#ffd83d", "#ff9482", "#9fd4f7", "#c3e56b", "#d3bdf7"
"""Flat colours. Ink is legible on each."""
LINE = 2.4

_SLANT = 0.16
_HEAVY = 900


def draw_panel(painter: QPainter, box: QRectF, fill: str = PAPER, halo: str = "") -> None:
    """With a hard shadow or, if it is picked out, a halo."""
    if halo:
        draw_box(painter, box.adjusted(-4, -4, 4, 4), 6, halo)
    else:
        draw_box(painter, box.translated(3, 3), 3, "#000")
    draw_box(painter, box, 3, fill, INK, LINE)


def draw_lettering(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str = INK,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Heavy capitals that lean forward."""
    painter.save()
    painter.translate(box.center().y() * _SLANT, 0)
    painter.shear(-_SLANT, 0)
    draw_text(painter, box, text.upper(), Type(size, colour, _HEAVY), align)
    painter.restore()


def lettering_width(text: str, size: float) -> float:
    return Type(size, INK, _HEAVY).width_of(text.upper())


def draw_caption(painter: QPainter, box: QRectF, text: str, fill: str, size: float = 10.5) -> None:
    draw_box(painter, box, 2, fill, INK, 1.6)
    draw_lettering(painter, box.adjusted(3, 0, -3, 0), text, size)
