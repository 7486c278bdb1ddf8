"""Whole pictures and backdrops, as SVG documents."""

from collections.abc import Mapping
from functools import partial

from shapely import box

from illustrations.canvas import Canvas
from illustrations.drawings import Drawing, Kind, Mark, marks_of
from illustrations.palette import Colour
from illustrations.styles import Style

SQUARE, WIDE, BACKDROP = box(-50, -50, 50, 50), box(-75, -50, 75, 50), box(-160, -90, 160, 90)
_VEIL = box(-200, -130, 200, 130)
PICTURE_PIXELS, BACKDROP_PIXELS = 4, 5
"""For each unit."""
_BRIGHTEST = 0.046
"""The most luminance that a backdrop has, so that the table's quiet text keeps 4.5:1 on it."""


def picture(drawing: Drawing, parts: Mapping[str, Drawing], style: type[Style]) -> str:
    canvas = Canvas(WIDE if drawing.defaults.get("frame") == "wide" else SQUARE, style.tone)
    _paint(drawing, parts, style(canvas))
    return canvas.document(PICTURE_PIXELS)


def backdrop(drawing: Drawing, parts: Mapping[str, Drawing], style: type[Style]) -> str:
    canvas = Canvas(BACKDROP, partial(_dimmed, style))
    _paint(drawing, parts, style(canvas))
    canvas.radial(_VEIL, *(style.night.faded(style.veil * each) for each in (1, 0.8, 0.3, 0)))
    return canvas.document(BACKDROP_PIXELS)


def _paint(drawing: Drawing, parts: Mapping[str, Drawing], style: Style) -> None:
    """Each line is a figure with a contour of its own. An inlay belongs to the line before it."""
    figures: list[list[Mark]] = []
    for line in drawing.lines:
        if not line.startswith(Kind.INLAY):
            figures.append([])
        figures[-1] += marks_of(line, parts, drawing.defaults)
    for marks in figures:
        style.paint_contour(marks)
        style.paint(marks)


def _dimmed(style: type[Style], colour: Colour) -> Colour:
    """Blends of dim colours are no brighter than they are, so the limit holds for every pixel."""
    dim = style.tone(colour).mixed(style.night, 0.3).saturated(1.15).scaled(0.42)
    limit = _BRIGHTEST * dim.luminance / (dim.luminance**2 + _BRIGHTEST**2) ** 0.5
    while dim.luminance > limit + 1e-4:
        dim = dim.scaled(0.98)
    return dim
