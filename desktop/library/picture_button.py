"""A picture with its name under it, to be chosen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from desktop.theme import colours
from desktop.theme.drawing import Type, draw_box, draw_text
from desktop.theme.pictures import draw_picture
from desktop.widgets.painted import PaintedButton

_CAPTION, _RADIUS = 18, 8


class PictureButton(PaintedButton):
    aspect = 1.0

    def __init__(
        self, picture: str, name: str, height: int, on_click: Callable[[], object]
    ) -> None:
        super().__init__(name, on_click, round(height * self.aspect), height + _CAPTION, tip=name)
        self.picture, self.is_chosen = picture, False
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        frame = box.adjusted(0, 0, 0, -_CAPTION)
        self.draw_inside(painter, frame.adjusted(2, 2, -2, -2))
        is_lit = self.underMouse() or self.hasFocus()
        if is_lit or self.is_chosen:
            draw_box(painter, frame, _RADIUS, None, colours.FOCUS if is_lit else colours.GOLD, 3)
        style = Type(11.5, colours.GOLD, 700) if self.is_chosen else Type(11.5, colours.MUTED)
        draw_text(painter, box.adjusted(0, frame.height(), 0, 0), self.accessibleName(), style)

    def draw_inside(self, painter: QPainter, box: QRectF) -> None:
        draw_picture(painter, self.picture, box, _RADIUS - 2)
