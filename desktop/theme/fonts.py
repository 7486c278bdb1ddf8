"""The three typefaces."""

from enum import StrEnum
from functools import cache

import fontpkg_cinzel
import fontpkg_crimson_pro
import fontpkg_inter
from PySide6.QtGui import QFont, QFontDatabase


class Typeface(StrEnum):
    DISPLAY = "Cinzel"
    STORY = "Crimson Pro"
    TEXT = "Inter"


def install() -> None:
    for package in (fontpkg_cinzel, fontpkg_crimson_pro, fontpkg_inter):
        for path in sorted((package.ROOT / "files").glob("*.ttf")):
            QFontDatabase.addApplicationFont(str(path))


def weighted(weight: int) -> QFont:
    """Our fonts are variable. Asked for bold in the usual way, Qt would smear the regular."""
    result = QFont()
    result.setVariableAxis(QFont.Tag("wght"), weight)
    return result


@cache
def font(typeface: Typeface, pixels: int, weight: int = 400) -> QFont:
    result = weighted(weight)
    result.setFamilies([typeface.value, Typeface.TEXT.value])
    result.setPixelSize(pixels)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result
