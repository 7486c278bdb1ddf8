"""Reading and writing bytes without losing any."""

import codecs
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from engines.core.errors import FacedownError
from engines.files.problems import BadFile, Problem

LARGEST_FILE = 256 * 1024 * 1024


class WriteFailed(FacedownError):
    pass


def read_text(path: Path) -> str:
    """UTF-8, with or without a mark; UTF-16; and failing those, Windows-1252."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadFile(path, Problem("", f"It cannot be read: {_cause(error)}.")) from None
    if len(data) > LARGEST_FILE:
        raise BadFile(path, Problem("", "It is larger than 256 MB, the most that Facedown reads."))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-le" if data[0] else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    raise BadFile(path, Problem("", "It is not a text file."))


def write_whole(path: Path, content: str | bytes) -> None:
    """Temporary file, sync, rename: the old file stands until the new one is complete."""
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".facedown-", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            _write(draft, "wb", content)
            draft.replace(path)


def append(path: Path, text: str) -> None:
    with _writing(path):
        _write(path, "ab", text)


def unused(path: Path) -> Path:
    """The path itself if it is free, or the same with a number."""
    numbered = (path.with_stem(f"{path.stem} {number}") for number in count(2))
    return next(each for each in numbered if not each.exists()) if path.exists() else path


def move(path: Path, target: Path) -> None:
    with _writing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        path.rename(target)


def remove(path: Path) -> None:
    with _writing(path):
        path.unlink(missing_ok=True)


def _write(path: Path, mode: str, content: str | bytes) -> None:
    with path.open(mode) as file:
        file.write(content.encode() if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WriteFailed(f"{path} cannot be written: {_cause(error)}.") from None


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
