"""What lies on the workshop's table: a plate for each of the cast, and an empty place."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from desktop.theme import colours
from desktop.theme.drawing import Type, draw_box, draw_lines, draw_portrait
from desktop.theme.fonts import Typeface
from desktop.widgets.captioned import CaptionedButton, Lines
from desktop.widgets.painted import PaintedButton
from desktop.widgets.tiles import Caption

_WIDTH, PLATE_HEIGHT = 190, 68


class Plate(CaptionedButton):
    indents = 66, 7

    def __init__(
        self, caption: Caption, wounds: str, is_chosen: bool, on_click: Callable[[], object]
    ) -> None:
        super().__init__(caption.title, on_click, _WIDTH, PLATE_HEIGHT, tip=caption.tip)
        self.caption, self._wounds, self._is_chosen = caption, wounds, is_chosen

    def draw(self, painter: QPainter, box: QRectF) -> None:
        edge = colours.MUTED if self.underMouse() else colours.EDGE
        edge = colours.TEXT if self.hasFocus() else colours.GOLD if self._is_chosen else edge
        draw_box(painter, box, 11, colours.PLATE, edge, 1.6 if self._is_chosen else 1)
        draw_portrait(painter, self.caption.portrait, QPointF(34, box.center().y()), 50)
        self.draw_caption(painter, box)

    def lines(self) -> Lines:
        return (
            (self.caption.title, Type(14, colours.TEXT, 700, Typeface.DISPLAY)),
            (self.caption.detail, Type(11.5, colours.MUTED)),
            (self._wounds, Type(11.5, colours.HARM)),
        )


class EmptyPlace(PaintedButton):
    def __init__(self, name: str, text: str, on_click: Callable[[], object], height: int) -> None:
        super().__init__(name, on_click, _WIDTH, height)
        self._text = text

    def draw(self, painter: QPainter, box: QRectF) -> None:
        colour = colours.TEXT if self.underMouse() or self.hasFocus() else colours.MUTED
        draw_box(painter, box, 11, None, colours.tint(colour, 0.6), 1, Qt.PenStyle.DashLine)
        draw_lines(painter, box.adjusted(8, 0, -8, 0), self._text, Type(12.5, colour))
