"""A button with a portrait, a name and a line of detail."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from desktop.theme import colours
from desktop.theme.drawing import LEFT, Portrait, Type, draw_box, draw_portrait, draw_text
from desktop.widgets.painted import PaintedButton
from engines.core.phrases import as_sentences, folded

TILE_HEIGHT = 50


@dataclass(frozen=True, slots=True)
class Caption:
    portrait: Portrait
    title: str
    detail: str = ""
    tip: str = ""

    def matches(self, words: str) -> bool:
        text = folded(f"{self.title} {self.detail} {self.tip}") if words else ""
        return all(word in text for word in folded(words).split())

    def is_called(self, words: str) -> bool:
        return folded(self.title).split() == folded(words).split()


class Tile(PaintedButton):
    """With nothing to do on a click, it is a picture."""

    def __init__(self, caption: Caption, on_click: Callable[[], object] | None = None) -> None:
        super().__init__(
            caption.title, on_click or (lambda: None), 190, TILE_HEIGHT, tip=caption.tip
        )
        self.caption, self._is_button = caption, on_click is not None
        self.is_marked = False
        self.setAccessibleDescription(as_sentences(caption.detail, caption.tip))
        if on_click is None:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.setProperty("is_picture", True)
            self.unsetCursor()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self._is_button:
            fill = colours.HOVER if self.underMouse() else colours.RAISED
            edge = colours.TEXT if self.hasFocus() else colours.GOLD if self.is_marked else None
            draw_box(painter, box, 10, colours.GOLD_DIM if self.is_marked else fill, edge)
        draw_caption(painter, box, self.caption)


def draw_caption(painter: QPainter, box: QRectF, caption: Caption) -> None:
    middle = box.center().y()
    draw_portrait(painter, caption.portrait, QPointF(26, middle), 37)
    line = QRectF(53, middle - (17 if caption.detail else 9), box.width() - 59, 18)
    draw_text(painter, line, caption.title, Type(13.5, weight=600), LEFT)
    draw_text(painter, line.translated(0, 17), caption.detail, Type(11.5, colours.MUTED), LEFT)
