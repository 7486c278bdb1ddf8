"""The three typefaces, and the signs that they lack."""

from enum import StrEnum
from functools import cache

import fontpkg_cinzel
import fontpkg_crimson_pro
import fontpkg_inter
from PySide6.QtGui import QFont, QFontDatabase

import assets

SIGNS = "Facedown Signs"
"""Our own small font, of suits and markers. `packaging/signs.py` draws it."""


class Typeface(StrEnum):
    DISPLAY = "Cinzel"
    STORY = "Crimson Pro"
    TEXT = "Inter"


def install() -> None:
    """Nothing that we write needs a system font, which may lack it."""
    for package in (fontpkg_cinzel, fontpkg_crimson_pro, fontpkg_inter):
        for path in sorted((package.ROOT / "files").glob("*.ttf")):
            QFontDatabase.addApplicationFont(str(path))
    QFontDatabase.addApplicationFontFromData(assets.read_bytes("art/signs.ttf"))
    for typeface in Typeface:
        QFont.insertSubstitutions(typeface.value, [Typeface.TEXT.value, SIGNS])


def weighted(weight: int) -> QFont:
    """Our fonts are variable. Asked for bold in the usual way, Qt would smear the regular."""
    result = QFont()
    result.setVariableAxis(QFont.Tag("wght"), weight)
    return result


@cache
def font(typeface: Typeface, pixels: int, weight: int = 400) -> QFont:
    result = weighted(weight)
    result.setFamilies([typeface.value])
    result.setPixelSize(pixels)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result
