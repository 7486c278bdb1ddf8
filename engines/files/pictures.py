"""The user's pictures. Content names one as `picture:HASH` wherever it could name an icon."""

import hashlib
import re
from pathlib import Path

from engines.files import disk, folders

_MARK = "picture:"
_DIGITS = 24


def is_picture(glyph: str) -> bool:
    return glyph.startswith(_MARK)


def path_of(glyph: str) -> Path | None:
    """None for anything but a well-formed name, so that content cannot point at other files."""
    found = re.fullmatch(f"{_MARK}([0-9a-f]{{{_DIGITS}}})", glyph)
    return folders.pictures() / f"{found[1]}.png" if found else None


def keep(png: bytes) -> str:
    """The name for content to use. One picture is stored once, however many use it."""
    digest = hashlib.sha256(png).hexdigest()[:_DIGITS]
    disk.write_whole(folders.pictures() / f"{digest}.png", png)
    return _MARK + digest
