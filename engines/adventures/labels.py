"""What the home screen says of each adventure under way, read without loading its game."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from engines.files import disk, folders, suffixes
from engines.files.envelope import parse_json
from engines.files.problems import BadFile
from engines.registry import GAME_INFO


@dataclass(frozen=True, slots=True)
class AdventureLabel:
    system: str
    path: Path
    """Of the party's file."""
    played: datetime
    saves: frozenset[Path] = frozenset()
    """The autosaves of its scenes so far."""
    name: str = ""
    """Empty if the file cannot be read. Opening it will say why."""
    party: str = ""
    at: str = ""
    """A scene's name, or how the adventure has ended."""


def adventures_under_way() -> Iterator[AdventureLabel]:
    for system in GAME_INFO:
        for path in disk.files_in(folders.library(system, "party"), suffixes.DOCUMENT):
            try:
                if label := _label_of(system, path):
                    yield label
            except (BadFile, LookupError, TypeError, AttributeError):
                yield AdventureLabel(system, path, _last_changed([path]))


def save_path(name: str) -> Path:
    """A party's file names each scene's autosave, and cannot point outside their folder.

    A party that comes back from the library's bin may find that its saves have been cleared.
    """
    path, binned = (
        each / Path(name).name for each in (folders.autosaves(), folders.autosave_bin())
    )
    return binned if not disk.exists(path) and disk.exists(binned) else path


def _label_of(system: str, path: Path) -> AdventureLabel | None:
    party = parse_json(disk.read_own_text(path), path)["content"]
    if not (journey := party.get("journey")):
        return None
    steps = [
        journey,
        *(each for key in ("passages", "undo", "redo") for each in journey.get(key, ())),
    ]
    saves = frozenset(save_path(each["save"]) for each in steps if each.get("save"))
    names = map(str, (journey["adventure"]["name"], party["name"], journey["at"]))
    return AdventureLabel(system, path, _last_changed([path, *saves]), saves, *names)


def _last_changed(paths: Iterable[Path]) -> datetime:
    times = (each.stat().st_mtime for each in paths if disk.exists(each))
    return datetime.fromtimestamp(max(times, default=0))
