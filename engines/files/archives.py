"""Reading a ZIP file, as a workbook and a shared file both are. Nothing is unpacked to the disk."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from engines.files.problems import BadFile, Problem

_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


@contextmanager
def opened(data: bytes, path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            yield archive
    except _DAMAGE:
        message = "It is damaged, or only a part of it has arrived. Get a fresh copy."
        raise BadFile(path, Problem("", message)) from None


def unpacked_size(archive: ZipFile) -> int:
    return sum(each.file_size for each in archive.infolist())


def member(archive: ZipFile, name: str) -> bytes:
    """No more is unpacked than the archive owns up to."""
    entry = archive.getinfo(name)
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)
