"""A fan of a game's cards. It is drawn ahead of time, so that launch need load no game."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

import assets
from desktop.theme.style_sheet import scale_of
from desktop.widgets.faults import survives_faults

SIZE = QSize(170, 128)


def path_of(system: str) -> str:
    return f"art/posters/{system}.png"


@survives_faults
class Poster(QWidget):
    def __init__(self, system: str) -> None:
        super().__init__()
        self._picture = QImage.fromData(assets.read_bytes(path_of(system)))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return SIZE * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A painter's own scaling skips pixels, where `scaled` averages them."""
        ratio = self.devicePixelRatioF()
        fitted = self._picture.scaledToWidth(
            round(self.width() * ratio), Qt.TransformationMode.SmoothTransformation
        )
        fitted.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, fitted)
