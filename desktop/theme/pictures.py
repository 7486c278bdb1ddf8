"""Drawing the user's pictures."""

from functools import lru_cache
from math import ceil, hypot

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QTransform

from engines.files import pictures

_HEADROOM = 0.25
"""How much of what is cropped from a tall picture comes off the top, where faces are."""


def draw_picture(painter: QPainter, glyph: str, box: QRectF, radius: float) -> bool:
    """Fill a rounded box, cropping to fit. False if the glyph is no picture that is at hand."""
    if not pictures.is_at_hand(glyph):
        return False
    device = painter.deviceTransform()
    pixels = box.size() * hypot(device.m11(), device.m12())
    image = _covering(glyph, ceil(pixels.width()), ceil(pixels.height()))
    if image.isNull():
        return False
    scale = max(box.width() / image.width(), box.height() / image.height())
    left = box.left() + (box.width() - image.width() * scale) / 2
    top = box.top() + (box.height() - image.height() * scale) * _HEADROOM
    brush, outline = QBrush(image), QPainterPath()
    brush.setTransform(QTransform(scale, 0, 0, scale, left, top))
    outline.addRoundedRect(box, radius, radius)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillPath(outline, brush)
    painter.restore()
    return True


@lru_cache(maxsize=128)
def _covering(glyph: str, width: int, height: int) -> QImage:
    """A painter's own scaling is jagged when it shrinks a picture by more than half."""
    image = QImage.fromData(pictures.data_of(glyph) or b"")
    if image.isNull():
        return image
    return image.scaled(
        QSize(width, height),
        Qt.AspectRatioMode.KeepAspectRatioByExpanding,
        Qt.TransformationMode.SmoothTransformation,
    )
