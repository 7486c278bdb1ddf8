"""One file for another machine: a ZIP of a document, and of the pictures that it names."""

import io
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from engines.files import archives, limits, pictures
from engines.files.problems import BadFile, Problem

_DOCUMENT = "facedown.json"


def is_share(archive: ZipFile) -> bool:
    return _DOCUMENT in archive.namelist()


def packed(document: str) -> bytes:
    """The same document always gives the same bytes. A picture that is not at hand is left out."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(ZipInfo(_DOCUMENT), document, ZIP_DEFLATED)
        for glyph in pictures.named_in(document):
            if png := pictures.data_of(glyph):
                archive.writestr(ZipInfo(_member_for(glyph)), png)
    return buffer.getvalue()


def document_in(archive: ZipFile, path: Path) -> bytes:
    limits.require_size(path, archives.unpacked_size(archive), limits.LARGEST_FILE, "a shared file")
    size = archive.getinfo(_DOCUMENT).file_size
    limits.require_size(path, size, limits.LARGEST_TEXT, "a document")
    return archives.member(archive, _DOCUMENT)


def pictures_in(archive: ZipFile, document: str, path: Path) -> Mapping[str, bytes]:
    """By glyph. Whatever else the archive holds is never read."""
    named, held = pictures.named_in(document), set(archive.namelist())
    limits.require_count(path, len(named), limits.MOST_PICTURES, "pictures")
    found = {}
    for glyph in named:
        if (name := _member_for(glyph)) in held:
            found[glyph] = archives.member(archive, name)
            if not pictures.is_sound(glyph, found[glyph]):
                message = "This picture is not as Facedown stored it. Get a fresh copy of the file."
                raise BadFile(path, Problem(name, message))
    return found


def _member_for(glyph: str) -> str:
    return f"pictures/{pictures.file_name(glyph)}"
