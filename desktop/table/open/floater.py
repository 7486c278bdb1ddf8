"""A picture that floats over every part of a screen, and takes no clicks."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QWidget

from desktop.table.frame import Art
from desktop.table.sprites import render


class Floater(QLabel):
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
