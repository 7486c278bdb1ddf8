"""Drawing pictures: our illustrations, composed portraits, and the user's own."""

from functools import lru_cache
from math import ceil, hypot

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QTransform
from PySide6.QtSvg import QSvgRenderer

from desktop.theme.composed_portraits import ComposedPortrait, is_composed_portrait
from desktop.theme.illustrations import illustration_svg, is_illustration
from engines.files import pictures

_HEADROOM = 0.25
"""How much of what is cropped from a tall picture comes off the top, where faces are."""
_LARGEST = QSize(900, 900)
"""Enough for a card on paper, or held up on a 4K screen."""


def is_svg(glyph: str) -> bool:
    return is_illustration(glyph) or is_composed_portrait(glyph)


def is_any_picture(glyph: str) -> bool:
    """As opposed to an icon."""
    return is_svg(glyph) or pictures.is_picture(glyph)


def draw_picture(
    painter: QPainter,
    glyph: str,
    box: QRectF,
    radius: float,
    zoom: float = 1.0,
    headroom: float = _HEADROOM,
) -> bool:
    """Fill a rounded box, cropping to fit. False if the glyph is no picture that is at hand."""
    if not (is_svg(glyph) or pictures.is_at_hand(glyph)):
        return False
    pixels = pixels_of(painter, box) * zoom
    image = _covering(glyph, pixels.width(), pixels.height())
    if image.isNull():
        return False
    scale = max(box.width() / image.width(), box.height() / image.height()) * zoom
    left = box.left() + (box.width() - image.width() * scale) / 2
    top = box.top() + (box.height() - image.height() * scale) * headroom
    brush, outline = QBrush(image), QPainterPath()
    brush.setTransform(QTransform(scale, 0, 0, scale, left, top))
    outline.addRoundedRect(box, radius, radius)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillPath(outline, brush)
    painter.restore()
    return True


def pixels_of(painter: QPainter, box: QRectF) -> QSize:
    device = painter.deviceTransform()
    size = box.size() * hypot(device.m11(), device.m12())
    return QSize(ceil(size.width()), ceil(size.height()))


def render_svg(svg: str, least: QSize) -> QImage:
    """In its own proportions, and large enough to cover the size. It must be opaque."""
    renderer = QSvgRenderer(svg.encode())
    size = renderer.defaultSize().scaled(least, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


@lru_cache(maxsize=128)
def _covering(glyph: str, width: int, height: int) -> QImage:
    """A painter's own scaling is jagged when it shrinks a picture by more than half."""
    if is_svg(glyph):
        portrait = ComposedPortrait.parse(glyph)
        svg = portrait.svg if portrait else illustration_svg(glyph)
        return render_svg(svg, QSize(width, height).boundedTo(_LARGEST)) if svg else QImage()
    image = QImage.fromData(pictures.data_of(glyph) or b"")
    if image.isNull():
        return image
    return image.scaled(
        QSize(width, height),
        Qt.AspectRatioMode.KeepAspectRatioByExpanding,
        Qt.TransformationMode.SmoothTransformation,
    )
