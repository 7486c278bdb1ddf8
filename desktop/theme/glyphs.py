"""Material Design icons as outlines, so that they are sharp at any size.

They come from the font that QtAwesome ships. QtAwesome itself is never imported: it would load a
dozen fonts at launch, and on Windows install them for the user.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap, QRawFont

from desktop.theme import colours
from desktop.theme.composed_portraits import ComposedPortrait
from desktop.theme.illustrations import illustration_svg
from desktop.theme.pictures import draw_picture, is_any_picture
from engines.files import pictures

PLAIN_GLYPH = "account"

_EM = 240
_LOST_PICTURE = "image-outline"


def has_glyph(name: str) -> bool:
    return name in _codes() or illustration_svg(name) is not None


def can_draw(name: str) -> bool:
    """Whether it is an icon, or a picture that is at hand."""
    return has_glyph(name) or bool(ComposedPortrait.parse(name)) or pictures.is_at_hand(name)


def glyphs_matching(words: str) -> list[str]:
    """The icons whose names have all the words, the closest first."""
    wanted = words.casefold().split()
    found = [name for name in _codes() if all(word in name for word in wanted)]
    return sorted(found, key=lambda name: (not set(wanted) <= set(name.split("-")), len(name)))


def draw_glyph(
    painter: QPainter, name: str, centre: QPointF, size: float, colour: str | QColor
) -> None:
    """A glyph is an icon, or a picture, which is drawn as a disc."""
    if is_any_picture(name):
        box = QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)
        if draw_picture(painter, name, box, size / 2):
            return
        name = _LOST_PICTURE
    painter.save()
    painter.translate(centre)
    painter.scale(size / _EM, size / _EM)
    painter.fillPath(_outline(name), QColor(colour))
    painter.restore()


@cache
def icon(name: str, colour: str = colours.TEXT) -> QIcon:
    result = QIcon()
    for mode, ink in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, colours.FAINT)):
        for size in (20, 40, 80):
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_glyph(painter, name, QPointF(size / 2, size / 2), size, ink)
            result.addPixmap(pixmap, mode)
    return result


def _file(pattern: str) -> Path:
    spec = find_spec("qtawesome")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("qtawesome")
    return max(Path(spec.submodule_search_locations[0], "fonts").glob(pattern))


@cache
def _codes() -> dict[str, str]:
    codes: dict[str, str] = json.loads(_file("materialdesignicons6*.json").read_bytes())
    return codes


@cache
def _font() -> QRawFont:
    return QRawFont(str(_file("materialdesignicons6*.ttf")), _EM)


@cache
def _outline(name: str) -> QPainterPath:
    """Centred on the origin."""
    code = _codes().get(name) or _codes()[PLAIN_GLYPH]
    [index] = _font().glyphIndexesForString(chr(int(code, 16)))
    path = _font().pathForGlyph(index)
    return path.translated(-path.boundingRect().center())
