"""The user's pictures. Content names one as `picture:HASH` wherever it could name an icon."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from engines.files import disk, folders, limits

_MARK = "picture:"
_DIGITS = 24
_GLYPH = re.compile(f"{_MARK}[0-9a-f]{{{_DIGITS}}}")
_PNG_OPENING = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"

_on_loan: dict[str, bytes] = {}


def is_picture(glyph: str) -> bool:
    return glyph.startswith(_MARK)


def named_in(text: str) -> list[str]:
    return sorted(set(_GLYPH.findall(text)))


def file_name(glyph: str) -> str:
    return f"{glyph.removeprefix(_MARK)}.png"


def path_of(glyph: str) -> Path | None:
    """None for anything but a well-formed name, so that content cannot point at other files."""
    return folders.pictures() / file_name(glyph) if _GLYPH.fullmatch(glyph) else None


def is_stored(glyph: str) -> bool:
    return bool((path := path_of(glyph)) and path.is_file())


def is_at_hand(glyph: str) -> bool:
    return glyph in _on_loan or is_stored(glyph)


def data_of(glyph: str) -> bytes | None:
    """None if it is missing or damaged."""
    try:
        png = _on_loan.get(glyph) or ((path := path_of(glyph)) and path.read_bytes())
    except OSError:
        return None
    return png if png and is_sound(glyph, png) else None


def is_sound(glyph: str, png: bytes) -> bool:
    """Whether it is the picture of that name, and small enough to decode."""
    sides = int.from_bytes(png[16:20]), int.from_bytes(png[20:24])
    is_small = png.startswith(_PNG_OPENING) and max(sides) <= limits.PICTURE_SIDE
    return is_small and glyph_of(png) == glyph


def lend(pictures: Mapping[str, bytes]) -> None:
    """Let the pictures of the latest save or shared file be drawn, without storing them."""
    _on_loan.clear()
    _on_loan.update(pictures)


def keep(png: bytes) -> str:
    """The name for content to use. One picture is stored once, however many use it."""
    glyph = glyph_of(png)
    disk.write_whole(folders.pictures() / file_name(glyph), png)
    return glyph


def glyph_of(png: bytes) -> str:
    return _MARK + hashlib.sha256(png).hexdigest()[:_DIGITS]
