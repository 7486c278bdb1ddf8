"""Strips, of which every printed page is a stack. Lengths are in points."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QTextCharFormat, QTextLayout, QTextOption

from desktop.theme.drawing import Type
from desktop.theme.fonts import Typeface, font

MM = 72 / 25.4
BLACK, GREY, PALE, ACCENT = "#1a1a1a", "#5c5c5c", "#b8b8b8", "#7d3346"

_FINE = 8
"""Fonts come in whole pixels, so text is set this much larger and scaled down."""
_LEADING = 1.3


class Strip(NamedTuple):
    """A slice that is never split. It paints with its top left corner at the origin."""

    height: float
    paint: Callable[[QPainter], object] | None = None
    """With none it is a gap, and no page begins with one."""
    is_tied: bool = False
    """It stays on the page of the strip that follows."""


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def tied(strips: Iterable[Strip]) -> list[Strip]:
    return [strip._replace(is_tied=True) for strip in strips]


def runs(strips: Iterable[Strip]) -> Iterator[list[Strip]]:
    """Those that are tied together."""
    run: list[Strip] = []
    for strip in strips:
        run.append(strip)
        if not strip.is_tied:
            yield run
            run = []
    if run:
        yield run


def paint_stack(painter: QPainter, strips: Iterable[Strip], left: float, top: float) -> None:
    for strip in strips:
        if strip.paint:
            painter.save()
            painter.translate(left, top)
            strip.paint(painter)
            painter.restore()
        top += strip.height


def abreast(stacks: Sequence[Sequence[Strip]], lefts: Sequence[float]) -> Strip:
    def paint(painter: QPainter) -> None:
        for stack, left in zip(stacks, lefts, strict=False):
            paint_stack(painter, stack, left, 0)

    return Strip(max(map(height_of, stacks)), paint)


def rule(width: float, colour: str = PALE, height: float = 1) -> Strip:
    def paint(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(colour), 0.5))
        painter.drawLine(QPointF(0, height - 0.5), QPointF(width, height - 0.5))

    return Strip(height, paint)


def lines(text: str, style: Type, width: float, lead: str = "") -> list[Strip]:
    """A strip for each line of plain text, which is never read as markup. The lead is bold."""
    layout = QTextLayout(f"{lead} {text}".strip().replace("\r", "").replace("\n", "\u2028"))
    pixels = round(style.size * _FINE)
    layout.setFont(_font(style.face, pixels, style.weight))
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    if lead:
        span, bold = QTextLayout.FormatRange(), QTextCharFormat()
        bold.setFont(_font(style.face, pixels, 700))
        span.start, span.length, span.format = 0, len(lead.encode("utf-16-le")) // 2, bold
        layout.setFormats([span])
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * _FINE)
    layout.endLayout()

    def paint(index: int, painter: QPainter) -> None:
        line = layout.lineAt(index)
        painter.scale(1 / _FINE, 1 / _FINE)
        painter.setPen(QColor(style.colour))
        line.draw(painter, QPointF(0, pixels - line.ascent()))

    count = layout.lineCount()
    return [  # No line is left alone at the foot of a page, or at the head of one.
        Strip(style.size * _LEADING, partial(paint, index), count > 1 and index in (0, count - 2))
        for index in range(count)
    ]


@cache
def _font(face: Typeface, pixels: int, weight: int) -> QFont:
    """Without ligatures and alternates, which could not be searched for in the PDF."""
    result = QFont(font(face, pixels, weight))
    for feature in ("liga", "calt"):
        result.setFeature(QFont.Tag(feature), 0)
    return result
