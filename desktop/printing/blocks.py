"""What a printed page is written in: titles, words, tables and tick boxes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.printing.typeset import (
    ACCENT,
    BLACK,
    GREY,
    PALE,
    Strip,
    abreast,
    height_of,
    lines,
    rule,
    runs,
    tied,
)
from desktop.table.frame import Art
from desktop.theme.drawing import LEFT, Type, draw_box, draw_text, square
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph
from desktop.theme.pictures import is_any_picture

PLAIN = Type(9, BLACK)
QUIET = Type(8.5, GREY)
STORY = Type(12, BLACK, face=Typeface.STORY)

_GAP = Strip(4)
_GUTTER = 16
_TALLEST_ROW = 460


class Block(ABC):
    @abstractmethod
    def strips(self, width: float) -> list[Strip]: ...


def stacked(blocks: Iterable[Block], width: float) -> list[Strip]:
    return [strip for block in blocks for strip in block.strips(width)]


@dataclass(frozen=True)
class Words(Block):
    """With no text it takes no room, whatever its lead."""

    text: str
    lead: str = ""
    style: Type = PLAIN

    def strips(self, width: float) -> list[Strip]:
        return [*lines(self.text, self.style, width, self.lead), _GAP] if self.text else []


@dataclass(frozen=True)
class Title(Block):
    name: str
    detail: str = ""
    glyph: str = ""
    size: float = 22

    def strips(self, width: float) -> list[Strip]:
        side = self.size + 14
        left = side + 7 if self.glyph else 0

        def paint_portrait(painter: QPainter) -> None:
            middle = QPointF(side / 2, side / 2 + 1)
            draw_glyph(
                painter,
                self.glyph,
                middle,
                side if is_any_picture(self.glyph) else side * 0.6,
                ACCENT,
            )
            draw_box(painter, square(middle, side), side / 2, None, ACCENT, 0.8)

        words = lines(self.name, Type(self.size, ACCENT, 700, Typeface.DISPLAY), width - left)
        words += lines(self.detail, QUIET, width - left) if self.detail else []
        portrait = [Strip(side + 1, paint_portrait)] if self.glyph else []
        return tied([Strip(self.size / 2), abreast([portrait, words], [0, left]), Strip(6)])


@dataclass(frozen=True)
class Heading(Block):
    text: str

    def strips(self, width: float) -> list[Strip]:
        words = lines(self.text, Type(10.5, ACCENT, 700, Typeface.DISPLAY), width)
        return tied([_GAP, *words, rule(width), _GAP])


@dataclass(frozen=True)
class Table(Block):
    """For short entries. The first row is its head, and with no other it takes no room."""

    rows: Sequence[Sequence[object]]

    def strips(self, width: float) -> list[Strip]:
        head, *body = ([str(cell) for cell in row] for row in self.rows)
        if not body:
            return []
        bold, plain = replace(QUIET, weight=700), replace(QUIET, colour=BLACK)
        columns = [
            [(name, bold), *((cell, plain) for cell in cells)]
            for name, *cells in zip(head, *body, strict=True)
        ]
        wanted = [max(style.width_of(text) for text, style in each) + 8 for each in columns]
        least = [
            max((style.width_of(w) for text, style in each for w in text.split()), default=0) + 8
            for each in columns
        ]
        widths = column_widths(wanted, least, width)

        def row(cells: list[str], style: Type) -> list[Strip]:
            stacks = [lines(cell, style, w - 6) for cell, w in zip(cells, widths, strict=True)]
            words = abreast(stacks, [0, *accumulate(widths)])
            return [*tied([Strip(1.5), words]), rule(width, height=2)]

        return [*tied(row(head, bold)), *(s for cells in body for s in row(cells, plain)), Strip(6)]


def column_widths(wanted: list[float], least: list[float], width: float) -> list[float]:
    """No word is broken while there is room for the longest in every column."""
    if sum(least) > width:
        return _shared_out(least, width)
    more = _shared_out([a - b for a, b in zip(wanted, least, strict=True)], width - sum(least))
    return [a + b for a, b in zip(least, more, strict=True)]


def _shared_out(wanted: list[float], width: float) -> list[float]:
    """If there is too little, the narrow columns get all they want and the wide ones wrap."""
    if sum(wanted) <= width:
        return [each + (width - sum(wanted)) / len(wanted) for each in wanted]
    left = width
    for index, each in enumerate(sorted(wanted)):
        if each > (most := left / (len(wanted) - index)):
            break
        left -= each
    return [min(each, most) for each in wanted]


@dataclass(frozen=True)
class Figures(Block):
    """A row of numbers, each boxed with its name."""

    figures: dict[str, object]

    def strips(self, width: float) -> list[Strip]:
        step = min(84, (width + 4) / len(self.figures))

        def paint(painter: QPainter) -> None:
            for index, (name, figure) in enumerate(self.figures.items()):
                box = QRectF(index * step, 0, step - 4, 30)
                draw_box(painter, box, 4, None, PALE, 0.6)
                draw_text(painter, box.adjusted(1, 2, -1, -11), str(figure), Type(13, BLACK, 700))
                draw_text(painter, box.adjusted(1, 19, -1, -2), name, Type(6.5, GREY, 500))

        return [Strip(36, paint)]


@dataclass(frozen=True)
class Ticks(Block):
    """A tracker: boxes in fives, of which some may be ticked already."""

    name: str
    count: int
    ticked: int = 0

    @property
    def row_width(self) -> float:
        """Of its boxes, if they stand in one row."""
        return self.count * 13 + (self.count - 1) // 5 * 5

    def strips(self, width: float) -> list[Strip]:
        left, five = 62, 5 * 13 + 5
        across = 5 * max(1, int((width - left + 7) // five))

        def paint(painter: QPainter) -> None:
            draw_text(painter, QRectF(0, 0, left - 3, 11), self.name, Type(9, BLACK, 700), LEFT)
            for index in range(self.count):
                down, place = divmod(index, across)
                draw_tick_box(painter, left, down * 14, place, is_ticked=index < self.ticked)

        return [Strip(ceil(self.count / across) * 14 + 2, paint)] if self.count else []


def draw_tick_box(
    painter: QPainter, left: float, top: float, place: int, *, is_ticked: bool
) -> None:
    box = QRectF(left + place * 13 + place // 5 * 5, top, 11, 11)
    draw_box(painter, box, 2, None, BLACK, 0.7)
    if is_ticked:
        draw_glyph(painter, "close", box.center(), 12, BLACK)


@dataclass(frozen=True)
class Together(Block):
    """They are split between pages only if they are longer than one."""

    blocks: Sequence[Block]

    def strips(self, width: float) -> list[Strip]:
        strips = stacked(self.blocks, width)
        return [*tied(strips[:-1]), *strips[-1:]]


@dataclass(frozen=True)
class Drawing(Block):
    """At its own size, or smaller if it must be."""

    art: Art

    def strips(self, width: float) -> list[Strip]:
        scale = min(1, width / self.art.size.width)

        def paint(painter: QPainter) -> None:
            painter.translate((width - self.art.size.width * scale) / 2, 0)
            painter.scale(scale, scale)
            self.art.paint(painter)

        return [Strip(self.art.size.height * scale, paint), Strip(8)]


@dataclass(frozen=True)
class Pairs(Block):
    """Two to a row. A pair that might not fit a page is set one above the other."""

    panels: Sequence[Sequence[Block]]

    def strips(self, width: float) -> list[Strip]:
        half, result = (width - _GUTTER) / 2, []
        for at in range(0, len(self.panels), 2):
            pair = self.panels[at : at + 2]
            row = abreast([stacked(panel, half) for panel in pair], [0, half + _GUTTER])
            result += [row] if row.height <= _TALLEST_ROW else stacked(map(Together, pair), width)
        return result


@dataclass(frozen=True)
class Columns(Block):
    """Two of about one height, which are never split between pages."""

    blocks: Sequence[Block]

    def strips(self, width: float) -> list[Strip]:
        half = (width - _GUTTER) / 2
        parts = [each.strips(half) for each in self.blocks]
        whole = [strip for part in parts for strip in (*tied(part[:-1]), *part[-1:])]
        cut = min(
            accumulate(map(len, runs(whole))),
            key=lambda at: max(height_of(whole[:at]), height_of(whole[at:])),
        )
        return [abreast([whole[:cut], whole[cut:]], [0, half + _GUTTER])]
