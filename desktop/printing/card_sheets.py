"""Nine cards to a sheet, each 63 by 88 mm, in a grid that is centred so that backs line up."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from desktop.printing.booklet import Card
from desktop.printing.card_art import LineBack
from desktop.printing.options import Style
from desktop.printing.typeset import BLACK, GREY, MM
from desktop.table.art import CARD, CARD_BOX, CARD_RADIUS, CardBack
from desktop.table.frame import Art
from desktop.theme.drawing import Type, draw_text

ACROSS = 3
ON_A_SHEET = ACROSS * ACROSS

_CUT = QSizeF(63 * MM, 88 * MM)
_SCALE = 57.5 * MM / CARD.width
"""The rest is a white border, which forgives a careless cut."""


def paint_faces(painter: QPainter, page: QSizeF, cards: Sequence[Card], style: Style) -> None:
    for index, card in enumerate(cards):
        cell = _cell(page, *divmod(index, ACROSS))
        art = card.colour if style is Style.COLOUR else card.ink_saving
        _paint_card(painter, art, cell.center() - QPointF(0, (0.8 * MM if card.mark else 0)))
        foot = QRectF(cell.left() + 12, cell.bottom() - 4.3 * MM, cell.width() - 24, 2.4 * MM)
        draw_text(painter, foot, card.mark, Type(5.5, GREY))
    _paint_crop_marks(painter, page)


def paint_backs(painter: QPainter, page: QSizeF, count: int, style: Style) -> None:
    """Mirrored, for a sheet that is turned on its long edge."""
    for index in range(count):
        down, across = divmod(index, ACROSS)
        art = CardBack() if style is Style.COLOUR else LineBack()
        _paint_card(painter, art, _cell(page, down, ACROSS - 1 - across).center())


def paint_margins(
    painter: QPainter, page: QSizeF, left: Sequence[str], right: Sequence[str]
) -> None:
    """A remark beside each row. Letter paper has no room above the cards or below them."""
    for words, across, outwards in ((left, 0, -2.6 * MM), (right, ACROSS, 2.6 * MM)):
        for down, remark in enumerate(words):
            painter.save()
            painter.translate(_cell(page, down, across).bottomLeft() + QPointF(outwards, 0))
            painter.rotate(-90)
            draw_text(painter, QRectF(4, -5, _CUT.height() - 8, 10), remark, Type(6.5, GREY))
            painter.restore()


def _cell(page: QSizeF, down: int, across: int) -> QRectF:
    left = page.width() / 2 + (across - ACROSS / 2) * _CUT.width()
    return QRectF(QPointF(left, page.height() / 2 + (down - ACROSS / 2) * _CUT.height()), _CUT)


def _paint_card(painter: QPainter, art: Art, middle: QPointF) -> None:
    painter.save()
    painter.translate(middle)
    painter.scale(_SCALE, _SCALE)
    painter.translate(-CARD_BOX.center())
    edge = QPainterPath()
    edge.addRoundedRect(CARD_BOX, CARD_RADIUS, CARD_RADIUS)
    painter.setClipPath(edge)  # It cuts off the shadow that the card has on the felt.
    art.paint(painter)
    painter.restore()


def _paint_crop_marks(painter: QPainter, page: QSizeF) -> None:
    """A small cross at each corner, whose arm is long where it points into the margin."""

    def arm(line: int, edge: int) -> float:
        return 6 * MM if line == edge else 1.2 * MM

    painter.setPen(QPen(QColor(BLACK), 0.3))
    for down in range(ACROSS + 1):
        for across in range(ACROSS + 1):
            corner = _cell(page, down, across).topLeft()
            x, y = corner.x(), corner.y()
            painter.drawLine(QLineF(x - arm(across, 0), y, x + arm(across, ACROSS), y))
            painter.drawLine(QLineF(x, y - arm(down, 0), x, y + arm(down, ACROSS)))
