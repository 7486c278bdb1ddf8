"""Keeping a match on disk as it is played. Each match has a journal of its own."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from engines.core.match import Entry, Match
from engines.files import disk, documents, folders, journal
from engines.files.disk import WriteFailed
from engines.files.journal import Journal, Label
from engines.files.library import file_stem

_RETRY = " (retry)"
"""In the name of a game that was branched from a review. `file_stem` leaves no brackets."""

_behind: list["Autosave"] = []
"""Those whose last write failed. They are held on to, even once their table has been left."""


class Autosave:
    """After a failed write it rewrites the whole journal, so a gap is never left in one."""

    def __init__(
        self,
        match: Match,
        report: Callable[[str], None],
        path: Path | None = None,
        *,
        is_retry: bool = False,
    ) -> None:
        """With a `path`, it carries on a journal that is already complete."""
        self._match, self._report = match, report
        stamp = datetime.now().strftime("%Y-%m-%d %H.%M.%S")
        name = f"{stamp} {file_stem(match.setup.encounter.name)}{_RETRY * is_retry}{journal.SUFFIX}"
        self.path = path or disk.unused(folders.autosaves() / name)
        self._size = disk.size_of(self.path)
        match.on_entry = self._keep
        if path is None:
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
        size, is_behind = disk.size_of(self.path), self in _behind
        if size not in (None, self._size):
            # Another copy of the app has taken the file up. Both games are kept.
            self.path, size = disk.unused(self.path), None
        try:
            if entry is None or size is None or is_behind:
                journal.write(self._match, self.path)
            else:
                disk.append(self.path, journal.entry_line(entry, len(self._match.entries)))
        except WriteFailed as error:
            if not is_behind:
                _behind.append(self)
                self._report(f"{error} The game goes on, and will be saved as soon as it can be.")
        else:
            if is_behind:
                _behind.remove(self)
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
    dated = []
    for path in disk.files_in(folders.autosaves(), journal.SUFFIX):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    for modified, path in sorted(dated, reverse=True):
        yield Recent(path, datetime.fromtimestamp(modified), journal.read_label(path))


def resume(path: Path) -> Journal:
    """Read an autosave, and leave it fit to be added to."""
    found = documents.read_match(path)
    if found.torn_line:
        disk.write_whole(disk.unused(path.with_suffix(".torn")), found.torn_line)
    data = disk.read_bytes(path)
    is_as_we_left_it = data.startswith(b'{"') and data.endswith(
        b"\n"
    )  # An editor may re-encode it.
    if found.torn_line or not is_as_we_left_it:
        journal.write(found.match, path)
    return found
