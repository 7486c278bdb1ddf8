"""A button with a portrait, a name and a line of detail."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from desktop.theme import colours
from desktop.theme.drawing import Portrait, Type, draw_box, draw_portrait
from desktop.widgets.captioned import CaptionedButton, Lines
from engines.core.phrases import as_sentences, folded

TILE_HEIGHT, TILE_INDENTS = 50, (53, 6)


@dataclass(frozen=True, slots=True)
class Caption:
    portrait: Portrait
    title: str
    detail: str = ""
    tip: str = ""

    @property
    def lines(self) -> Lines:
        return (self.title, Type(13.5, weight=600)), (self.detail, Type(11.5, colours.MUTED))

    def matches(self, words: str) -> bool:
        text = folded(f"{self.title} {self.detail} {self.tip}") if words else ""
        return all(word in text for word in folded(words).split())

    def is_called(self, words: str) -> bool:
        return folded(self.title).split() == folded(words).split()


class Tile(CaptionedButton):
    """With nothing to do on a click, it is a picture."""

    indents = TILE_INDENTS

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
        draw_face(painter, box, self.caption)
        self.draw_caption(painter, box)

    def lines(self) -> Lines:
        return self.caption.lines


def draw_face(painter: QPainter, box: QRectF, caption: Caption) -> None:
    draw_portrait(painter, caption.portrait, QPointF(26, box.center().y()), 37)
