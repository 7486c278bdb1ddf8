"""Keeping a match on disk as it is played. Each match has a journal of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from engines.core.match import Entry, Match, Setup
from engines.files import disk, documents, folders, journal
from engines.files.disk import WriteFailed
from engines.files.journal import Journal
from engines.files.library import file_stem
from engines.files.problems import BadFile


class Autosave:
    """After a failed write it rewrites the whole journal, so a gap is never left in one."""

    def __init__(
        self, match: Match, report: Callable[[str], None], path: Path | None = None
    ) -> None:
        """With a `path`, it carries on a journal that is already complete."""
        self._match, self._report = match, report
        self._is_complete = path is not None
        self._has_reported = False
        stamp = datetime.now().strftime("%Y-%m-%d %H.%M.%S")
        name = f"{stamp} {file_stem(match.setup.encounter.name)}{journal.SUFFIX}"
        self.path = path or disk.unused(folders.autosaves() / name)
        self._size = self.path.stat().st_size if path else 0
        match.on_entry = self._keep
        if path is None:
            self._keep(None)

    def _keep(self, entry: Entry | None) -> None:
        try:
            if entry is not None and self._is_complete and self._is_untouched():
                disk.append(self.path, journal.entry_line(entry))
            else:
                if self._is_complete:
                    # Another copy of the app has taken the file up. Both games are kept.
                    self.path = disk.unused(self.path)
                journal.write(self._match, self.path)
        except WriteFailed as error:
            if not self._has_reported:
                self._report(f"{error} The game goes on, and will be saved as soon as it can be.")
            self._is_complete, self._has_reported = False, True
        else:
            self._is_complete, self._has_reported = True, False
            self._size = self.path.stat().st_size

    def _is_untouched(self) -> bool:
        return self.path.exists() and self.path.stat().st_size == self._size


@dataclass(frozen=True, slots=True)
class Recent:
    path: Path
    played: datetime
    setup: Setup | None
    """None if the file cannot be read. Opening it will say why."""


def recent(most: int) -> list[Recent]:
    """The latest autosaves, newest first. Only their headers are read."""
    dated = [
        (path.stat().st_mtime, path) for path in folders.autosaves().glob(f"*{journal.SUFFIX}")
    ]
    return [
        Recent(path, datetime.fromtimestamp(modified), _setup_in(path))
        for modified, path in sorted(dated, reverse=True)[:most]
    ]


def resume(path: Path) -> Journal:
    """Read an autosave, and leave it fit to be added to."""
    found = documents.read_match(path)
    if found.torn_line:
        disk.write_whole(disk.unused(path.with_suffix(".torn")), found.torn_line)
    if found.torn_line or not disk.read_text(path).endswith("\n"):
        journal.write(found.match, path)
    return found


def _setup_in(path: Path) -> Setup | None:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return journal.parse_header(file.readline(), path)[1].setup
    except (OSError, UnicodeDecodeError, BadFile):
        return None
