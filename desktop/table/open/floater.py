"""Pictures that float over the table, and take no clicks."""

from math import inf

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsView, QLabel, QWidget

from desktop.table.frame import Art
from desktop.table.sprites import render

_TIGHT_SPILL = 4
"""Every card under the picture is painted again as it moves."""


class Floater(QLabel):
    """It may pass over every part of a screen."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self._screen = screen
        self._shown: tuple[Art, float] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_art(self, art: Art, scale: float, centre: QPoint) -> None:
        """`centre` is a global position."""
        if self._shown != (art, scale):
            self._shown = art, scale
            self.setPixmap(pixmap := render(art, scale, 0, self.devicePixelRatioF()))
            self.resize(pixmap.deviceIndependentSize().toSize())
            self.raise_()
            self.show()
        self.move(self._screen.mapFromGlobal(centre) - self.rect().center())

    def put_away(self) -> None:
        if self._shown:
            self._shown = None
            self.clear()
            self.hide()


class SceneFloater:
    """It keeps within one view, where it moves for a fraction of what a widget costs."""

    def __init__(self, view: QGraphicsView) -> None:
        self._view, self._item = view, QGraphicsPixmapItem()
        self._shown: tuple[Art, float] | None = None
        self._item.setFlag(self._item.GraphicsItemFlag.ItemIgnoresTransformations)
        self._item.setShapeMode(self._item.ShapeMode.BoundingRectShape)
        self._item.setZValue(inf)
        view.scene().addItem(self._item)

    def show_art(self, art: Art, scale: float, centre: QPoint) -> None:
        """`centre` is a global position."""
        if self._shown != (art, scale):
            self._shown = art, scale
            pixmap = render(art, scale, 0, self._view.devicePixelRatioF(), _TIGHT_SPILL)
            self._item.setPixmap(pixmap)
            size = pixmap.deviceIndependentSize()
            self._item.setOffset(-size.width() / 2, -size.height() / 2)
        self._item.setPos(self._view.mapToScene(self._view.mapFromGlobal(centre)))

    def put_away(self) -> None:
        if self._shown:
            self._shown = None
            self._item.setPixmap(QPixmap())
