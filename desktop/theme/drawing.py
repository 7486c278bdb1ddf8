"""Strokes that all art is made of."""

from dataclasses import dataclass
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

import assets
from desktop.theme import colours
from desktop.theme.fonts import Typeface, font
from desktop.theme.glyphs import PLAIN_GLYPH, draw_glyph
from desktop.theme.pictures import draw_picture, is_svg

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight

_FINE = 4
"""Fonts come in whole pixels, so text is set this much larger and scaled down."""
_LEAST_SHRINK = 0.74
_FACE_ZOOM = 1.18
"""In a disc, one of our pictures is cropped to the face."""


@dataclass(frozen=True, slots=True)
class Type:
    size: float
    colour: str = colours.TEXT
    weight: int = 400
    face: Typeface = Typeface.TEXT

    def width_of(self, text: str) -> float:
        return _advance(text, self.face, round(self.size * _FINE), self.weight) / _FINE


@lru_cache(maxsize=4096)
def _advance(text: str, face: Typeface, pixels: int, weight: int) -> float:
    return QFontMetricsF(font(face, pixels, weight)).horizontalAdvance(text)


@dataclass(frozen=True, slots=True)
class Portrait:
    glyph: str
    ring: tuple[str, ...] = (colours.GOLD,)
    """One colour, or one for each part of the ring."""
    initial: str = ""
    """Drawn in place of the glyph."""

    @classmethod
    def of(cls, name: str, glyph: str, ring: tuple[str, ...]) -> "Portrait":
        """Characters who have been given no icon are told apart by their initials."""
        return cls(glyph, ring, (name[:1].upper() if glyph == PLAIN_GLYPH else ""))


def draw_text(
    painter: QPainter, box: QRectF, text: str, style: Type, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """One line that never spills: it shrinks a little to fit, and is then elided.

    A number at the end is kept, since it may be all that tells two foes apart.
    """
    shrink = max(_LEAST_SHRINK, min(1.0, (box.width() - 1) / max(1.0, style.width_of(text))))
    pixels = round(style.size * _FINE) if shrink == 1 else int(style.size * shrink * _FINE)
    chosen = font(style.face, max(1, pixels), style.weight)
    fine = QRectF(box.topLeft() * _FINE, box.size() * _FINE)
    painter.save()
    painter.scale(1 / _FINE, 1 / _FINE)
    painter.setFont(chosen)
    painter.setPen(QColor(style.colour))
    cut = Qt.TextElideMode.ElideMiddle if text[-1:].isdigit() else Qt.TextElideMode.ElideRight
    fitted = QFontMetricsF(chosen).elidedText(text, cut, fine.width() + _FINE)
    painter.drawText(fine, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitted)
    painter.restore()


def wrapped(text: str, style: Type, width: float) -> list[str]:
    """Broken at spaces. A word that is too wide has a line to itself."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and style.width_of(longer := f"{lines[-1]} {word}") < width - 1:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def draw_lines(painter: QPainter, box: QRectF, text: str, style: Type) -> None:
    """Centred text, broken once at the most even space if it is too wide."""
    words = text.split()
    if len(words) < 2 or style.width_of(text) <= box.width():
        draw_text(painter, box, text, style)
        return
    splits = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    leading = style.size * 1.15
    for row, line in enumerate(min(splits, key=lambda pair: max(map(style.width_of, pair)))):
        top = box.center().y() + (row - 1) * leading
        draw_text(painter, QRectF(box.left(), top, box.width(), leading), line, style)


def draw_prose(painter: QPainter, box: QRectF, text: str, style: Type) -> None:
    """Centred, wrapped text, as large as will fit, up to the style's size."""
    fine = QRectF(box.topLeft() * _FINE, box.size() * _FINE)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    for pixels in range(round(style.size * _FINE), _FINE, -1):
        chosen = font(style.face, pixels, style.weight)
        needed = QFontMetricsF(chosen).boundingRect(fine, flags, text)
        if needed.height() <= fine.height() and needed.width() <= fine.width():
            break
    painter.save()
    painter.scale(1 / _FINE, 1 / _FINE)
    painter.setFont(chosen)
    painter.setPen(QColor(style.colour))
    painter.drawText(fine, flags, text)
    painter.restore()


def draw_box(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: str | QColor | None = None,
    width: float = 1.0,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(QColor(edge), width, style))
    inset = 0 if edge is None else width / 2
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def draw_shadow(painter: QPainter, box: QRectF, radius: float) -> None:
    for spread in range(1, 6):
        grown = box.adjusted(-spread, 2 - spread, spread, 2 + spread)
        draw_box(painter, grown, radius + spread, QColor(0, 0, 0, 17))


def square(centre: QPointF, size: float) -> QRectF:
    return QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)


def draw_portrait(painter: QPainter, portrait: Portrait, centre: QPointF, size: float) -> None:
    box = square(centre, size * 0.93)
    zoom = _FACE_ZOOM if is_svg(portrait.glyph) else 1
    draw_box(painter, box, size / 2, colours.NIGHT)
    if portrait.initial:
        draw_text(painter, box, portrait.initial, Type(size * 0.5, weight=700))
    elif not draw_picture(painter, portrait.glyph, box, size / 2, zoom):
        draw_glyph(painter, portrait.glyph, centre, size * 0.56, colours.TEXT)
    sweep = 360 * 16 // len(portrait.ring)
    for part, colour in enumerate(portrait.ring):
        painter.setPen(QPen(QColor(colour), size * 0.07, c=Qt.PenCapStyle.FlatCap))
        painter.drawArc(box, 90 * 16 + part * sweep, sweep)


def draw_framed_portrait(painter: QPainter, portrait: Portrait, box: QRectF) -> None:
    """A picture fills the box, edged in its ring's colours. An icon stays in its disc."""
    if portrait.initial or not draw_picture(painter, portrait.glyph, box.adjusted(1, 1, -1, -1), 8):
        draw_portrait(painter, portrait, box.center(), min(box.width(), box.height()) * 0.86)
        return
    width = box.width() / len(portrait.ring)
    for part, colour in enumerate(portrait.ring):
        strip = QRectF(box.left() + part * width, box.top(), width, box.height())
        painter.save()
        painter.setClipRect(strip, Qt.ClipOperation.IntersectClip)
        draw_box(painter, box, 9, None, colour, 2.4)
        painter.restore()


def draw_svg(painter: QPainter, name: str, box: QRectF, colour: str = "#000") -> None:
    _renderer(name, colour).render(painter, box)


def draw_felt(painter: QPainter, box: QRectF) -> None:
    glow = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.68)
    glow.setColorAt(0, QColor(colours.FELT))
    glow.setColorAt(1, QColor(colours.FELT_EDGE))
    painter.fillRect(box, glow)


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(
        assets.read_text(f"art/{name}.svg").replace("currentColor", colour).encode()
    )
