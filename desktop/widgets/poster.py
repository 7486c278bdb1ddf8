"""A game's cards before its scenery. It is drawn ahead of time, so launch need load no game."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

import assets
from desktop.theme.style_sheet import scale_of
from desktop.widgets.faults import survives_faults

SIZE = QSize(270, 140)
"""On a narrow screen its sides are cropped."""


def path_of(system: str) -> str:
    return f"art/posters/{system}.png"


@survives_faults
class Poster(QWidget):
    def __init__(self, system: str) -> None:
        super().__init__()
        self._picture = QImage.fromData(assets.read_bytes(path_of(system)))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return SIZE * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A painter's own scaling skips pixels, where `scaled` averages them."""
        ratio, radius = self.devicePixelRatioF(), 10 * scale_of(self)
        fitted = self._picture.scaled(
            self.size() * ratio,
            Qt.AspectRatioMode.KeepAspectRatioByExpanding,
            Qt.TransformationMode.SmoothTransformation,
        )
        brush = QBrush(fitted)
        brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.setBrushOrigin(QPointF(round((self.width() - fitted.width() / ratio) / 2), 0))
            painter.drawRoundedRect(QRectF(self.rect()), radius, radius)
