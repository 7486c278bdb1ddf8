"""What a GM writes on during a scene: the order of play, the track, and like foes' boxes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.printing.blocks import QUIET, Block, Heading, Ticks, Words, draw_tick_box, stacked
from desktop.printing.typeset import ACCENT, BLACK, GREY, PALE, Strip, tied
from desktop.theme.drawing import LEFT, Type, draw_box, draw_text

_NAME = Type(9, BLACK, 700)
_CAPTION = Type(7.5, GREY, 700)
_LINE = 16
_WIDEST_NAME = 150
_TURNS = 12


@dataclass(frozen=True)
class WritingGrid(Block):
    """The first row is its head. Further columns, headed by the `blanks`, are left to fill in."""

    rows: Sequence[Sequence[object]]
    blanks: Sequence[str]

    def strips(self, width: float) -> list[Strip]:
        head, *body = ([str(cell) for cell in row] for row in self.rows)
        widths = [
            min(_WIDEST_NAME, max(map(_NAME.width_of, cells)) + 9)
            for cells in zip(head, *body, strict=True)
        ]
        wanted = [max(24, _CAPTION.width_of(each) + 6) for each in self.blanks]
        widths += [each * (width - sum(widths)) / sum(wanted) for each in wanted]
        boxes = [QRectF(a, 0, b - a, _LINE) for a, b in pairwise([0.0, *accumulate(widths)])]

        def paint_head(painter: QPainter) -> None:
            for box, text in zip(boxes, [*head, *self.blanks], strict=True):
                draw_text(painter, box.adjusted(3, 0, -2, -4), text, _CAPTION, LEFT)

        def paint_row(cells: list[str], painter: QPainter) -> None:
            for box in boxes:
                draw_box(painter, box, 0, None, PALE, 0.5)
            for box, text in zip(boxes, cells, strict=False):
                draw_text(painter, box.adjusted(3, 0, -2, 0), text, Type(9, BLACK), LEFT)

        rows = [Strip(_LINE, partial(paint_row, cells)) for cells in body]
        return [*tied([Strip(_LINE - 4, paint_head), *rows]), Strip(6)]


def order_of_play(
    rule: str, rows: Sequence[Sequence[object]], unit: str, blanks: Sequence[str] = ()
) -> list[Block]:
    """A row for everyone, with a column for each round, or whatever the `unit` is."""
    turns = [f"{unit} 1", *map(str, range(2, _TURNS + 1))]
    return [Heading("Order of play"), Remark(rule), WritingGrid(rows, [*blanks, *turns])]


@dataclass(frozen=True)
class Remark(Block):
    """It stays on the page of what follows it."""

    text: str

    def strips(self, width: float) -> list[Strip]:
        return tied(Words(self.text, style=QUIET).strips(width))


@dataclass(frozen=True)
class Track(Block):
    """Spaces in a line, numbered from 1, which runs on from row to row."""

    length: int
    across: int
    height: float
    marks: Mapping[int, str]

    def strips(self, width: float) -> list[Strip]:
        step = width / min(self.across, self.length)

        def paint(first: int, painter: QPainter) -> None:
            for space in range(first, min(first + self.across, self.length + 1)):
                box = QRectF((space - first) * step, 0, step, self.height)
                draw_box(painter, box, 0, None, GREY, 0.5)
                draw_text(painter, QRectF(box.left(), 1, step, 10), str(space), _CAPTION)
                mark = self.marks.get(space, "")
                draw_text(painter, box.adjusted(0, 9, 0, 0), mark, Type(10, ACCENT, 700))

        firsts = range(1, self.length + 1, self.across)
        return [Strip(self.height + 6, partial(paint, first)) for first in firsts]


@dataclass(frozen=True)
class TickRows(Block):
    """The trackers of foes who are alike, by name. Each has one row, if that is long enough."""

    trackers: Mapping[str, Sequence[Ticks]]

    def strips(self, width: float) -> list[Strip]:
        kinds = list(zip(*self.trackers.values(), strict=True))
        widths = [
            max(_CAPTION.width_of(kind[0].name), *(each.row_width for each in kind)) + 10
            for kind in kinds
        ]
        first = min(_WIDEST_NAME, max(map(_NAME.width_of, self.trackers))) + 10
        *lefts, end = accumulate([first, *widths])
        if not kinds:
            return []
        if end - 10 > width:
            blocks = ([Remark(name), *ticks] for name, ticks in self.trackers.items())
            return [strip for each in blocks for strip in stacked(each, width)]

        def paint_head(painter: QPainter) -> None:
            for left, room, kind in zip(lefts, widths, kinds, strict=True):
                draw_text(painter, QRectF(left, 0, room, 10), kind[0].name, _CAPTION, LEFT)

        def paint_row(name: str, painter: QPainter) -> None:
            draw_text(painter, QRectF(0, 0, first - 4, 11), name, _NAME, LEFT)
            for left, ticks in zip(lefts, self.trackers[name], strict=True):
                for index in range(ticks.count):
                    draw_tick_box(painter, left, 0, index, is_ticked=index < ticks.ticked)

        rows = [Strip(_LINE, partial(paint_row, name)) for name in self.trackers]
        return [*tied([Strip(12, paint_head), *rows]), Strip(2)]


def shared_profile(profiles: Mapping[str, Sequence[Block]]) -> list[Block]:
    """Of like foes, by name: what they have in common once, and then what is each one's own."""
    first, *others = profiles.values()
    common = [
        block
        for block in first
        if not isinstance(block, Ticks) and all(block in other for other in others)
    ]
    ticks = {
        name: [block for block in profile if isinstance(block, Ticks) and block.count]
        for name, profile in profiles.items()
    }
    own = [
        Words(block.text, f"{name} {block.lead.lower()}")
        for name, profile in profiles.items()
        for block in profile
        if isinstance(block, Words) and block not in common
    ]
    return [*common, TickRows(ticks), *own]
