"""Keeping a match on disk as it is played. Each match has a journal of its own."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from engines.files import disk, documents, folders, journal
from engines.files.disk import WriteFailed
from engines.files.envelope import FORMAT
from engines.files.journal import Journal, Label
from engines.files.library import file_stem
from engines.matches.match import Entry, Match

_RETRY = " (retry)"
"""In the name of a game that was branched from a review. `file_stem` leaves no brackets."""

_behind: list["Autosave"] = []
"""Those whose last write failed. They are held on to, even once their table has been left."""


class _Resumed(NamedTuple):
    path: Path
    size: int | None
    pictures: set[str]
    can_append: bool
    """Not to an older format, nor to a file that an editor has re-encoded."""


class Autosave:
    """After a failed write it rewrites the whole journal, so a gap is never left in one.

    Every window holds one lock while it checks its journal and writes to it. Of two windows that
    go on from one journal, the second to move finds it changed, and goes on in a new one.
    """

    def __init__(
        self,
        match: Match,
        report: Callable[[str], None],
        resumed: _Resumed | None = None,
        *,
        is_retry: bool = False,
    ) -> None:
        self._match, self._report = match, report
        stamp = datetime.now().strftime("%Y-%m-%d %H.%M.%S")
        retry = _RETRY if is_retry else ""
        name = f"{stamp} {file_stem(match.setup.encounter.name)}{retry}{journal.SUFFIX}"
        start = resumed or _Resumed(folders.autosaves() / name, None, set(), can_append=False)
        self.path, self._size, self._pictures, self._can_append = start
        match.on_entry = self._keep
        if resumed is None:
            self.save()

    def save(self) -> None:
        """The whole journal."""
        self._keep(None)

    def save_elsewhere(self) -> Path | None:
        """Among the temporary files, for when the user's own folder takes nothing."""
        with suppress(OSError, WriteFailed):
            path = Path(tempfile.mkdtemp(prefix="facedown-"), self.path.name)
            journal.write(self._match, path)
            return path
        return None

    def _keep(self, entry: Entry | None) -> None:
        try:
            with disk.locked(folders.autosave_lock()):
                self._write(entry)
        except WriteFailed as error:
            self._can_append = False
            if self not in _behind:
                _behind.append(self)
                self._report(f"{error} The game goes on, and will be saved as soon as it can be.")
        else:
            self._can_append = True
            if self in _behind:
                _behind.remove(self)

    def _write(self, entry: Entry | None) -> None:
        size = disk.size_of(self.path)
        if size not in (None, self._size):
            self.path, size = disk.unused(self.path), None
        try:
            if entry is None or size is None or not self._can_append:
                self._pictures = journal.write(self._match, self.path)
            else:
                line = journal.entry_line(entry, len(self._match.entries))
                disk.append(self.path, journal.after_its_pictures(line, self._pictures))
        finally:
            self._size = disk.size_of(self.path)


def catch_up() -> list[Autosave]:
    """Try again to save every game that is behind. Returns those that still are."""
    for each in list(_behind):
        each.save()
    return list(_behind)


@dataclass(frozen=True, slots=True)
class Recent:
    path: Path
    played: datetime
    label: Label | None
    """None if the file cannot be read. Opening it will say why."""

    @property
    def is_retry(self) -> bool:
        return _RETRY in self.path.name


def recent() -> Iterator[Recent]:
    """Every autosave, newest first. Each is read only when its turn comes."""
    return _newest_first(folders.autosaves())


def binned() -> Iterator[Recent]:
    return _newest_first(folders.autosave_bin())


def has_any() -> bool:
    """In the bin or out of it."""
    return any(disk.files_in(folder, journal.SUFFIX) for folder in _folders())


def is_autosave(path: Path) -> bool:
    """By whatever name it is reached."""
    real = path.resolve()
    return real.suffix.lower() == journal.SUFFIX and real.parent in map(Path.resolve, _folders())


def to_bin(path: Path) -> Path:
    return _move(path, folders.autosave_bin())


def restore(path: Path) -> Path:
    return _move(path, folders.autosaves())


def _folders() -> tuple[Path, Path]:
    return folders.autosaves(), folders.autosave_bin()


def _move(path: Path, folder: Path) -> Path:
    with disk.locked(folders.autosave_lock()):
        disk.move(path, target := disk.unused(folder / path.name))
    return target


def _newest_first(folder: Path) -> Iterator[Recent]:
    dated = []
    for path in disk.files_in(folder, journal.SUFFIX):
        with suppress(OSError):
            status = path.stat()
            dated.append((status.st_mtime, path, status.st_size))
    for modified, path, size in sorted(dated, reverse=True):
        yield Recent(path, datetime.fromtimestamp(modified), _label(path, modified, size))


@lru_cache(maxsize=20_000)
def _label(path: Path, modified: float, size: int) -> Label | None:
    """It is read again only when the file has changed."""
    return journal.read_label(path)


def resume(path: Path, report: Callable[[str], None]) -> Journal:
    """Read an autosave, and go on keeping its match there. One in the bin is restored first."""
    path = path.resolve()
    if path.parent == folders.autosave_bin().resolve():
        path = restore(path)
    size = disk.size_of(path)  # Before it is read, so that any later write shows as a change.
    found, data = documents.read_match(path), disk.read_bytes(path)
    is_as_we_write_it = data.startswith(b'{"') and data.endswith(b"\n") and found.format == FORMAT
    resumed = _Resumed(path, size, set(found.pictures), is_as_we_write_it)
    autosave = Autosave(found.match, report, resumed)
    if found.torn_line:
        disk.write_whole(disk.unused(path.with_suffix(".torn")), found.torn_line)
        autosave.save()
    return found
