"""Facedown's own icon, for its windows and its installers."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap

from desktop.theme.drawing import draw_svg


def icon_image(size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw_svg(painter, "icon", QRectF(image.rect()))
    return image


def app_icon() -> QIcon:
    icon = QIcon()
    for size in (32, 64, 256):
        icon.addPixmap(QPixmap.fromImage(icon_image(size)))
    return icon
