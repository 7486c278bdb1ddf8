"""A hero's sheet and cards as they would be printed, to be read and not changed."""

from collections import Counter
from math import ceil

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.printing.blocks import stacked
from desktop.printing.booklet import Leaflet
from desktop.printing.options import Part
from desktop.printing.print_builder import PrintBuilder
from desktop.printing.typeset import height_of, paint_stack
from desktop.table.art import CARD
from desktop.table.frame import Art
from desktop.theme import colours
from desktop.theme.drawing import Type, draw_box, draw_text
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import column, framed, scrolling
from desktop.widgets.dialogs import Dialog
from desktop.widgets.faults import survives_faults
from desktop.widgets.flow import Flow
from desktop.widgets.painted import painting
from engines.core.encounter_rules import Sheet
from engines.core.records import Record

_TEXT_WIDTH, _MARGIN, _ZOOM = 540, 16, 1.5
_CARD_ZOOM, _COUNT_HEIGHT = 1.34, 16


def show_hero_sheet(over: QWidget, hero: Sheet, print_builder: PrintBuilder) -> None:
    """Its cards come first, since a hero who has any is played through them."""
    assert isinstance(hero, Record)
    booklet = print_builder.booklet(hero)
    copies = Counter(each.colour for each in booklet.cards([Part.CARDS]))
    cards = [framed(Flow(*(CountedCard(*each) for each in copies.items())))] if copies else []
    body = column(*cards, *map(Page, booklet.leaflets([Part.SHEETS])), None)
    Dialog(over, hero.name, column(scrolling(body)), 920, 760)


@survives_faults
class Page(QWidget):
    def __init__(self, leaflet: Leaflet) -> None:
        super().__init__()
        self._strips = stacked(leaflet.blocks, _TEXT_WIDTH)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, ceil((height_of(self._strips) + 2 * _MARGIN) * _ZOOM)) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            draw_box(painter, box, 8, colours.PARCHMENT)
            zoom = min(_ZOOM, box.width() / (_TEXT_WIDTH + 2 * _MARGIN))
            painter.scale(zoom, zoom)
            paint_stack(painter, self._strips, _MARGIN, _MARGIN)


@survives_faults
class CountedCard(QWidget):
    def __init__(self, art: Art, copies: int) -> None:
        super().__init__()
        self._art, self.copies = art, copies

    def sizeHint(self) -> QSize:
        size = QSize(round(CARD.width), round(CARD.height) + _COUNT_HEIGHT)
        return size * _CARD_ZOOM * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, _):
            painter.scale(_CARD_ZOOM, _CARD_ZOOM)
            foot = QRectF(0, CARD.height, CARD.width, _COUNT_HEIGHT)
            draw_text(painter, foot, f"×{self.copies}", Type(10, weight=700))
            self._art.paint(painter)
