"""Painting a sheet of cards: their faces or their backs, with any bleed, and the crop marks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from desktop.printing.booklet import Card
from desktop.printing.card_art import LineBack, OwnBack
from desktop.printing.card_grid import CardGrid
from desktop.printing.options import Style
from desktop.printing.typeset import BLACK, GREY, MM
from desktop.table.art import CARD, CARD_RADIUS, CardBack, StretchedCardArt
from desktop.table.frame import Art
from desktop.theme.drawing import Type, draw_box, draw_prose, draw_text
from desktop.theme.glyphs import has_glyph
from desktop.theme.pictures import draw_picture

_BORDER = 2.75 * MM
"""Between the art and the cut. It forgives a careless one."""
_OVERSIZE = 1.006
"""A picture that only just covers a card shows a hairline of its opposite edge."""
_OUTLINE = 1.2
"""In a card's own units: the line round its art, which a border of its colour covers."""


def paint_faces(painter: QPainter, grid: CardGrid, cards: Sequence[Card], style: Style) -> None:
    for index, card in enumerate(cards):
        painter.save()
        _move_to(painter, grid, grid.trim(*divmod(index, grid.across)), 90)
        art = card.colour if style is Style.COLOUR else card.ink_saving
        _paint_card(painter, grid, art, style, card.mark)
        painter.restore()
    painter.setPen(QPen(QColor(BLACK), 0.3))
    painter.drawLines(_marks_outside(grid) if grid.bleed else _crosses(grid))


def paint_backs(painter: QPainter, grid: CardGrid, cards: Sequence[Card], style: Style) -> None:
    """Mirrored, for a sheet that is turned on its long edge."""
    for index, card in enumerate(cards):
        row, column = divmod(index, grid.across)
        painter.save()
        _move_to(painter, grid, grid.trim(row, grid.across - 1 - column), -90)
        if not _paint_picture(painter, grid, card.back):
            _paint_card(painter, grid, _back_of(card, style), style)
        painter.restore()


def paint_margins(
    painter: QPainter, grid: CardGrid, left: Sequence[str], right: Sequence[str]
) -> None:
    """Remarks beside the rows. Letter paper has no room above the cards or below them."""
    for words, x in ((left, grid.block.left() - 3 * MM), (right, grid.block.right() + 3 * MM)):
        last = grid.down - 1
        for row, remark in enumerate([*words[:last], " · ".join(words[last:])]):
            trim = grid.trim(row, 0)
            painter.save()
            painter.translate(x, trim.bottom())
            painter.rotate(-90)
            draw_prose(painter, QRectF(4, -7, trim.height() - 8, 14), remark, Type(6.5, GREY))
            painter.restore()


def _move_to(painter: QPainter, grid: CardGrid, trim: QRectF, turn: float) -> None:
    """The origin goes to the middle of the card, which is then painted upright."""
    painter.translate(trim.center())
    painter.rotate(turn if grid.is_turned else 0)


def _box(grid: CardGrid, beyond_the_cut: float) -> QRectF:
    cut = QRectF(QPointF(-grid.card.width() / 2, -grid.card.height() / 2), grid.card)
    return cut.marginsAdded(QMarginsF() + beyond_the_cut)


def _back_of(card: Card, style: Style) -> Art:
    if has_glyph(card.back):
        return OwnBack(card.back, is_filled=style is Style.COLOUR)
    return CardBack() if style is Style.COLOUR else LineBack()


def _paint_picture(painter: QPainter, grid: CardGrid, glyph: str) -> bool:
    """Over the whole card. False if the glyph is no picture that is at hand."""
    box, radius = (_box(grid, grid.bleed), 0.0) if grid.bleed else (_box(grid, -_BORDER), 4 * MM)
    return draw_picture(painter, glyph, box, radius, _OVERSIZE, headroom=0.5)


def _paint_card(painter: QPainter, grid: CardGrid, art: Art, style: Style, mark: str = "") -> None:
    """Art is never distorted. In colour, its edge is carried on to fill the card and the bleed."""
    room = _box(grid, -_BORDER).adjusted(0, 0, 0, -1.8 * MM if mark else 0)
    scale = min(room.width() / CARD.width, room.height() / CARD.height)
    is_short = room.height() - CARD.height * scale > 3 * MM
    if is_short and isinstance(art, StretchedCardArt):
        art, is_short = replace(art, height=room.height() / scale), False
    inset, mark_ink = 0.0, GREY
    if style is Style.COLOUR and grid.bleed:
        painter.fillRect(_box(grid, grid.bleed), edge := _edge_colour(art))
        inset, mark_ink = _OUTLINE, BLACK if edge.lightness() > 120 else "#fff"
    elif style is Style.COLOUR and is_short:
        draw_box(painter, room, CARD_RADIUS * scale, _edge_colour(art))
        inset = _OUTLINE
    foot = QRectF(room.left(), room.bottom() + 0.2 * MM, room.width(), 2.4 * MM)
    draw_text(painter, foot, mark, Type(5.5, mark_ink))
    box, outline = QRectF(0, 0, *art.size), QPainterPath()
    painter.translate(room.center())
    painter.scale(scale, scale)
    painter.translate(-box.center())
    outline.addRoundedRect(box.marginsRemoved(QMarginsF() + inset), CARD_RADIUS, CARD_RADIUS)
    painter.setClipPath(outline)  # It cuts off the shadow that the card has on the felt.
    art.paint(painter)


@lru_cache(maxsize=256)
def _edge_colour(art: Art) -> QColor:
    """The commonest, just inside its outline."""
    width, height = map(int, art.size)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        art.paint(painter)
    spots = product((1, width - 2), range(CARD_RADIUS, height - CARD_RADIUS, 4))
    [(commonest, _)] = Counter(image.pixel(x, y) for x, y in spots).most_common(1)
    return QColor(commonest)


def _crosses(grid: CardGrid) -> list[QLineF]:
    """A small cross at each corner, whose arm is long where it points into the margin."""

    def arm(line: int, edge: int) -> float:
        return 6 * MM if line == edge else 1.2 * MM

    lines = []
    for row, column in product(range(grid.down + 1), range(grid.across + 1)):
        x, y = grid.trim(row, column).left(), grid.trim(row, column).top()
        lines.append(QLineF(x - arm(column, 0), y, x + arm(column, grid.across), y))
        lines.append(QLineF(x, y - arm(row, 0), x, y + arm(row, grid.down)))
    return lines


def _marks_outside(grid: CardGrid) -> list[QLineF]:
    """At both ends of every cut. None lies on the bleed, where a cut that strays would show it."""
    block, near, far, lines = grid.block, 0.8 * MM, 6 * MM, []
    for trim in (grid.trim(0, column) for column in range(grid.across)):
        for x in (trim.left(), trim.right()):
            lines.append(QLineF(x, block.top() - far, x, block.top() - near))
            lines.append(QLineF(x, block.bottom() + near, x, block.bottom() + far))
    for trim in (grid.trim(row, 0) for row in range(grid.down)):
        for y in (trim.top(), trim.bottom()):
            lines.append(QLineF(block.left() - far, y, block.left() - near, y))
            lines.append(QLineF(block.right() + near, y, block.right() + far, y))
    return lines
