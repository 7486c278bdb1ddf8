"""The pictures that a spreadsheet of one's own cards names: files beside it, or illustrations."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path, PureWindowsPath

from desktop.library.pictures import format_of, read_png
from desktop.theme.glyphs import can_draw, has_glyph
from desktop.theme.illustrations import illustrations_of
from desktop.theme.pictures import is_any_picture
from engines.core.errors import FacedownError
from engines.core.imports import bare_words
from engines.core.phrases import listed, shortened
from engines.files import limits, pictures
from engines.files.documents import Document
from engines.open_table.packs import OwnDeck
from engines.registry import GAME_INFO

_FIELDS = ("picture", "back")
_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
_OUTSIDE = "It is outside the sheet’s folder. Put it beside the sheet, and give only its name."


def names_pictures(found: Document) -> bool:
    """A shared file brings its pictures with it, and may name no others."""
    return isinstance(found.content, OwnDeck) and not found.is_shared and bool(_uses(found.content))


def finding_pictures(found: Document, folder: Path | None) -> Iterator[Document | None]:
    """Yields None after each picture, and last the deck with glyphs in place of names.

    The pictures are lent, not stored. A name that finds none stays, with a warning. What was
    pasted has no folder.
    """
    deck = found.content
    assert isinstance(deck, OwnDeck)
    finder, glyphs, warnings = _Finder(folder), dict[str, str](), list(found.warnings)
    for name, users in _uses(deck).items():
        try:
            glyphs[name] = finder.glyph_for(name)
        except FacedownError as error:
            whose = shortened(listed(users), 80)
            warnings.append(f"No picture for {whose} from '{shortened(name, 60)}'. {error}")
        yield None

    def found_for(picture: str, back: str) -> dict[str, str]:
        return {"picture": glyphs.get(picture, picture), "back": glyphs.get(back, back)}

    cards = [card.but(**found_for(card.picture, card.back)) for card in deck.cards]
    deck = deck.but(cards=cards, **found_for(deck.picture, deck.back))
    pictures.lend(finder.read)
    yield replace(found, content=deck, pictures=finder.read, warnings=tuple(warnings))


def _uses(deck: OwnDeck) -> dict[str, dict[str, None]]:
    """Each name of a picture, with what it is for."""
    uses: dict[str, dict[str, None]] = {}
    for owner, each in (("the deck", deck), *((card.name, card) for card in deck.cards)):
        for field in _FIELDS:
            if name := getattr(each, field):
                use = f"the back of {owner}" if field == "back" else owner
                uses.setdefault(name, {})[use] = None
    return uses


class _Finder:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder.resolve() if folder else None
        self._listing = cache(_listing)
        self.read: dict[str, bytes] = {}

    def glyph_for(self, name: str) -> str:
        if is_any_picture(name):
            if can_draw(name):
                return name
            raise FacedownError(
                "It is not on this machine. Use Share to move a deck with its pictures."
            )
        if path := self._file(name):
            return self._read(path)
        if glyph := _illustrations().get(bare_words(name)):
            return glyph
        if has_glyph(icon := bare_words(name).replace(" ", "-")):
            return icon
        if self._folder is None:
            raise FacedownError(
                "No illustration has that name. For files, import the sheet’s own file."
            )
        raise FacedownError("There is no such file beside the sheet, nor such an illustration.")

    def _file(self, name: str) -> Path | None:
        """In any case, with either slash, and with or without its ending.

        The name is only ever looked up in a folder's listing, so it cannot lead out of the folder.
        """
        written = PureWindowsPath(unicodedata.normalize("NFC", name))
        if written.anchor or ".." in written.parts or "://" in name:
            raise FacedownError(_OUTSIDE)
        if (folder := self._folder) is None or not written.parts:
            return None
        path = folder
        for part in written.parts:
            listing = self._listing(path)
            keys = (part, *((part + ending).casefold() for ending in ("", *_SUFFIXES)))
            if (entry := next((listing[key] for key in keys if key in listing), None)) is None:
                return None
            if not (path := Path(os.path.realpath(entry))).is_relative_to(folder):
                raise FacedownError(_OUTSIDE)
        return path

    def _read(self, path: Path) -> str:
        if len(self.read) >= limits.MOST_PICTURES:
            raise FacedownError(f"One import takes {limits.MOST_PICTURES:,} pictures at most.")
        try:
            if not (kind := format_of(path)):
                raise FacedownError("It is no picture. Use a PNG, JPEG, WebP, GIF, BMP or TIFF.")
            if kind.startswith("svg"):
                raise FacedownError(
                    "An SVG can draw on files in other folders. Save it as a PNG, or choose it in "
                    "the deck’s editor."
                )
            png = read_png(path)
        except OSError as error:
            raise FacedownError(f"It cannot be read: {error.strerror}.") from None
        self.read[glyph := pictures.glyph_of(png)] = png
        return glyph


def _listing(folder: Path) -> dict[str, Path]:
    """By each name as it is, and in lower case."""
    with suppress(OSError):
        entries = {unicodedata.normalize("NFC", e.name): e for e in sorted(folder.iterdir())}
        return {name.casefold(): each for name, each in entries.items()} | entries
    return {}


@cache
def _illustrations() -> dict[str, str]:
    """By name, with its game before it or without. Of two namesakes, the first game's stands."""
    glyphs = [glyph for game in reversed(GAME_INFO) for glyph in illustrations_of(game)]
    names = ((glyph, glyph.partition(":")[2]) for glyph in glyphs)
    return {bare_words(key): glyph for glyph, n in names for key in (n, n.partition("/")[2])}
