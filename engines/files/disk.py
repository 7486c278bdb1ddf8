"""Reading and writing bytes without losing any."""

import errno
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from engines.core.errors import FacedownError
from engines.files import limits
from engines.files.problems import BadFile, Problem

_ADVICE = {
    errno.ENOSPC: "Free some space on that disk.",
    errno.EFBIG: "Free some space on that disk.",
    errno.EACCES: "Let Facedown write to that folder, or use another.",
    errno.EPERM: "Let Facedown write to that folder, or use another.",
    errno.EROFS: "Use a folder on another disk.",
}
_LOCK_SECONDS = 3
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33
"""Windows's own codes, which Python reports as one `PermissionError`."""


class WriteFailed(FacedownError):
    pass


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            limits.require_size(path, size, limits.LARGEST_FILE, "any file")
            # A pipe has no size, and may have no end.
            return file.read() if size else file.read(limits.LARGEST_TEXT + 1)
    except OSError as error:
        # Windows says of a folder only that access is denied.
        cause = "is a directory" if os.path.isdir(path) else _cause(error)  # noqa: PTH112
        raise BadFile(path, Problem("", f"It cannot be read: {cause}.")) from None


def decoded(data: bytes, path: Path) -> str:
    """Of a file from outside: UTF-8, UTF-16 or Windows-1252. Lines end in LF."""
    from charset_normalizer import from_bytes  # Launch reads only our own files.

    encodings = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
    text = from_bytes(data, cp_isolation=encodings, preemptive_behaviour=False).best()
    if text is None:
        raise BadFile(path, Problem("", "It is not a text file. If it is one, save it as UTF-8."))
    return str(text).replace("\r\n", "\n").replace("\r", "\n")


def read_own_text(path: Path) -> str:
    """Of a JSON file that Facedown stored. JSON tells its encoding, so no name is ever garbled."""
    data = read_bytes(path)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise BadFile(path, Problem("", "It is not Unicode text. Save it as UTF-8.")) from None


def write_whole(path: Path, content: str | bytes) -> None:
    """Temporary file, sync, rename: the old file stands until the new one is complete."""
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.parent / f".facedown-{secrets.token_hex(6)}.tmp"
        try:
            _write(draft, "xb", content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def append(path: Path, content: str | bytes) -> None:
    with _writing(path):
        _write(path, "ab", content)


@contextmanager
def locked(lock_file: Path) -> Iterator[None]:
    """The operating system holds the lock, so a process that dies lets go of it."""
    from filelock import FileLock  # It is slow to load, and launch writes nothing.

    with _writing(lock_file), FileLock(lock_file, timeout=_LOCK_SECONDS):
        yield


def size_of(path: Path) -> int | None:
    """None if there is no such file, or none that can be reached."""
    try:
        return path.stat().st_size
    except OSError:
        return None


def exists(path: Path) -> bool:
    """`Path.exists` raises where a folder is closed to us."""
    return size_of(path) is not None


def files_in(folder: Path, suffix: str) -> list[Path]:
    """By name. A folder that is missing, or closed to us, has none."""
    try:
        return sorted(
            each
            for each in folder.iterdir()
            if each.suffix.lower() == suffix and each.name[0] != "."
        )
    except OSError:
        return []


def with_suffix(path: Path, suffix: str) -> Path:
    """A dialog adds no suffix to a name with a dot in it, nor warns of what that would replace."""
    return path if path.suffix.lower() == suffix else unused(path.with_name(path.name + suffix))


def unused(path: Path) -> Path:
    """The path itself if it is free, or the same with a number."""
    numbered = (path.with_stem(f"{path.stem} {number}") for number in count(2))
    return next(each for each in numbered if not exists(each)) if exists(path) else path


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


def _sync_folder(folder: Path) -> None:
    """Or a power cut could undo the rename. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if _is_open_elsewhere(error):
            raise WriteFailed(
                f"{path} cannot be written: it is open in another program, or is read-only. "
                "Close it there, or use another name."
            ) from None
        advice = _ADVICE.get(error.errno or 0, "")
        raise WriteFailed(f"{path} cannot be written: {_cause(error)}. {advice}".strip()) from None


def _is_open_elsewhere(error: OSError) -> bool:
    """Windows denies a rename onto an open file. Only a rename has a second file name."""
    code = getattr(error, "winerror", None)
    is_rename_denied = code == _ACCESS_DENIED and error.filename2 is not None
    return is_rename_denied or code in (_SHARING_VIOLATION, _LOCK_VIOLATION)


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
