"""A card's real face, as a button in a form."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from desktop.table.art import CARD, CardArt
from desktop.theme import colours
from desktop.theme.drawing import draw_box
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import Button
from desktop.widgets.faults import survives_faults

_RIM = 4


@survives_faults
class CardButton(Button):
    def __init__(
        self, art: CardArt, name: str, scale: float, on_click: Callable[[], object], tip: str = ""
    ) -> None:
        super().__init__("", on_click, tip=tip)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.art, self._scale = art, scale
        self.is_marked = self.is_faint = False

    def show_art(self, art: CardArt) -> None:
        self.art = art
        self.update()

    def sizeHint(self) -> QSize:
        size = QSize(int(CARD.width) + 2 * _RIM, int(CARD.height) + 2 * _RIM)
        return size * (self._scale * scale_of(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(0, 0, CARD.width + 2 * _RIM, CARD.height + 2 * _RIM)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / box.width(), self.width() / box.width())
            if self.is_marked or self.hasFocus():
                draw_box(painter, box, 11, colours.FOCUS if self.hasFocus() else colours.GOLD)
            painter.translate(_RIM, _RIM)
            painter.setOpacity(0.25 if self.is_faint else 1)
            self.art.paint(painter)
