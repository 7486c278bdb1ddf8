"""Laying a booklet out on paper."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter

from desktop.printing.blocks import Block, Heading, stacked
from desktop.printing.booklet import Booklet, Card, Leaflet
from desktop.printing.card_grid import CardGrid
from desktop.printing.card_sheets import paint_backs, paint_faces, paint_margins
from desktop.printing.options import SECRET_PARTS, Paper, Part, PrintOptions
from desktop.printing.typeset import ACCENT, GREY, MM, Strip, height_of, paint_stack, rule, runs
from desktop.theme.drawing import LEFT, RIGHT, Type, draw_text
from engines.core.errors import FacedownError

MOST_CARDS = 3000
PAGE_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}

Page: TypeAlias = Callable[[QPainter], None]
"""It paints in points."""

_MARGINS = QMarginsF(15 * MM, 13 * MM, 15 * MM, 18 * MM)
_LEAST_ZOOM = 0.6
_WRITING_LINE = 18


def size_of(paper: Paper) -> QSizeF:
    """In whole points, as the PDF will state it."""
    return QSizeF(QPageSize.sizePoints(PAGE_SIZES[paper]))


def lay_out(booklet: Booklet, order: PrintOptions) -> list[Page]:
    cards = booklet.cards(order.parts)
    if len(cards) > MOST_CARDS:
        raise FacedownError(
            f"That is {len(cards):,} cards, and at most {MOST_CARDS:,} are printed at once."
        )
    pages: list[Page] = []

    def add(leaflet: Leaflet) -> None:
        zoom, stacks = set_leaflet(leaflet, order.paper)
        for stack in stacks:
            number = len(pages) + 1
            pages.append(partial(_paint_leaf, booklet, order, leaflet.part, number, zoom, stack))

    for leaflet in booklet.leaflets(order.parts):
        add(leaflet)
    if cards and order.has_backs and len(pages) % 2:  # Faces must fall on the front of a sheet.
        add(Leaflet(Part.AIDS, [], has_notes=True))
    return [*pages, *_card_pages(booklet, order, cards, len(pages) + 1)]


def card_grid(order: PrintOptions) -> CardGrid:
    return CardGrid.of(size_of(order.paper), order)


def text_box(paper: Paper) -> QRectF:
    return QRectF(QPointF(), size_of(paper)).marginsRemoved(_MARGINS)


def set_leaflet(leaflet: Leaflet, paper: Paper) -> tuple[float, list[list[Strip]]]:
    """The zoom at which it is set, and the strips of each page."""
    zoom, room = leaflet.zoom, text_box(paper)
    while True:
        width, height = room.width() / zoom, room.height() / zoom
        stacks = _flow([leaflet.blocks, *leaflet.chapters], width, height)
        fits = len(stacks) == 1 and height_of(stacks[0]) <= height
        if fits or not leaflet.is_one_page or zoom < _LEAST_ZOOM:
            break
        zoom -= 0.03
    heading = Heading("Notes").strips(width)
    count = int((height - height_of(stacks[-1] + heading)) // _WRITING_LINE)
    if leaflet.has_notes and count > 1:
        stacks[-1] += heading + [rule(width, height=_WRITING_LINE)] * count
    return zoom, stacks


def _flow(chapters: Sequence[Sequence[Block]], width: float, height: float) -> list[list[Strip]]:
    stacks: list[list[Strip]] = [[]]

    def make_room(strips: list[Strip]) -> None:
        if height - height_of(stacks[-1]) < height_of(strips) <= height:
            stacks.append([])

    for chapter in chapters:
        make_room(strips := stacked(chapter, width))
        for run in runs(strips):
            make_room(run)
            for strip in run:
                make_room([strip])
                if stacks[-1] or strip.paint:
                    stacks[-1].append(strip)
    return [stack for stack in stacks if stack] or [[]]


def _paint_leaf(
    booklet: Booklet,
    order: PrintOptions,
    part: Part,
    number: int,
    zoom: float,
    stack: list[Strip],
    painter: QPainter,
) -> None:
    box = text_box(order.paper)
    foot, small = QRectF(box.left(), box.bottom() + 8, box.width(), 10), Type(6.5, GREY)
    draw_text(painter, foot, booklet.credit, small, LEFT)
    if part in SECRET_PARTS:
        draw_text(painter, foot, f"For the GM alone · {number}", Type(7.5, ACCENT, 700), RIGHT)
    else:
        draw_text(painter, foot, str(number), small, RIGHT)
    painter.translate(box.topLeft())
    painter.scale(zoom, zoom)
    paint_stack(painter, stack, 0, 0)


def _card_pages(
    booklet: Booklet, order: PrintOptions, cards: list[Card], first: int
) -> Iterator[Page]:
    grid = card_grid(order)
    sheets = [cards[at : at + grid.count] for at in range(0, len(cards), grid.count)]
    advice = [f"Print at actual size: each card is {order.card_measure}."]
    if order.has_backs:
        last = first + 2 * len(sheets) - 1
        advice.append(f"Print pages {first} to {last} on both sides, turned on the long edge.")

    def faces(number: int, sheet: list[Card], painter: QPainter) -> None:
        paint_faces(painter, grid, sheet, order.style)
        place = f"Card sheet {number} of {len(sheets)}"
        paint_margins(painter, grid, [booklet.name, place, booklet.credit], advice)

    for number, sheet in enumerate(sheets, 1):
        yield partial(faces, number, sheet)
        if order.has_backs:
            yield partial(paint_backs, grid=grid, cards=sheet, style=order.style)
