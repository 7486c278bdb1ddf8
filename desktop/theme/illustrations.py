"""The illustrations that come with Facedown, which the glyph `art:GAME/NAME` names."""

import re
from functools import cache
from pathlib import PurePosixPath

import assets

_MARK = "art:"
_GLYPH = re.compile(f"{_MARK}([a-z0-9-]+)/([a-z0-9-]+)")


def is_illustration(glyph: str) -> bool:
    return glyph.startswith(_MARK)


@cache
def illustrations_of(game: str) -> tuple[str, ...]:
    """Their glyphs, in name order."""
    paths = assets.list_folder(f"art/pictures/{game}")
    return tuple(f"{_MARK}{game}/{PurePosixPath(path).stem}" for path in paths)


def title_of(name: str) -> str:
    """Of a glyph, or of a backdrop's name."""
    return name.rpartition("/")[2].replace("-", " ").capitalize()


def illustration_svg(glyph: str) -> str | None:
    """None if this version has no such illustration."""
    if not (match := _GLYPH.fullmatch(glyph)):
        return None
    try:
        return assets.read_text(f"art/pictures/{match[1]}/{match[2]}.svg")
    except OSError:
        return None
