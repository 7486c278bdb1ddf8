"""The user's own files. One that cannot be read is reported and kept, never written over."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TypeVar, cast

from engines.core.game import AnyGame
from engines.core.match import Setup
from engines.core.records import NAME_LENGTH, Record
from engines.files import disk, documents, folders
from engines.files.preferences import LastSetup, Settings
from engines.files.problems import BadFile, blaming
from engines.files.scorecard import Scorecard

R = TypeVar("R", bound=Record)

_BIN = "bin"


def file_stem(name: str) -> str:
    """A name that is safe as a file name on every platform."""
    words = " ".join(re.findall(r"[\w’'-]+", name)) or "Untitled"
    return f"{words}_" if re.fullmatch(r"(?i)con|prn|aux|nul|com\d|lpt\d", words) else words


def name_of(item: Record) -> str:
    """Whatever stands on a shelf has a name."""
    return str(dict(item)["name"])


@dataclass(frozen=True)
class Library:
    notify: Callable[[str], None]
    """Told of files that could not be read, and of preferences that could not be kept."""

    def settings(self) -> Settings:
        return self._read(folders.settings(), Settings) or Settings()

    def keep_settings(self, settings: Settings) -> None:
        self._remember(folders.settings(), settings)

    def scorecard(self) -> Scorecard:
        return self._read(folders.scorecard(), Scorecard) or Scorecard()

    def keep_scorecard(self, card: Scorecard) -> None:
        self._remember(folders.scorecard(), card)

    def last_setup(self, game: AnyGame) -> Setup | None:
        path = folders.last_setup(game.id)
        if (last := self._read(path, LastSetup)) is None:
            return None
        try:
            with blaming(path, "content"):
                encounter = game.encounter_type.model_validate(last.encounter)
                last.seating.require_roles(game.roles(encounter))
        except BadFile as error:
            self.notify(str(error))
            return None
        return Setup(game, encounter, last.seating)

    def keep_setup(self, setup: Setup) -> None:
        last = LastSetup(encounter=setup.encounter.model_dump(mode="json"), seating=setup.seating)
        self._remember(folders.last_setup(setup.game.id), last, setup.game)

    def items(self, game: AnyGame, model: type[R]) -> dict[Path, R]:
        return self._read_all(self._shelf(game, model), model)

    def binned(self, game: AnyGame, model: type[R]) -> dict[Path, R]:
        return self._read_all(self._shelf(game, model) / _BIN, model)

    def keep(self, game: AnyGame, item: Record, name: str, path: Path | None = None) -> Path:
        """Store a new item, or the new version of the one at `path`."""
        path = path or disk.unused(self._shelf(game, type(item)) / f"{file_stem(name)}.json")
        self._replace(path, item, game)
        return path

    def duplicate(self, game: AnyGame, item: R) -> tuple[Path, R]:
        """Store a copy under the next free number: "Wolf 2", and then "Wolf 3"."""
        taken = {name_of(each) for each in (item, *self.items(game, type(item)).values())}
        stem = re.sub(r" \d+$", "", name_of(item))
        names = (f"{stem[: NAME_LENGTH - 1 - len(str(n))].rstrip()} {n}" for n in count(2))
        copy = item.but(name=next(name for name in names if name not in taken))
        return self.keep(game, copy, name_of(copy)), copy

    def discard(self, path: Path) -> None:
        """Move an item to its shelf's bin."""
        if path.exists():
            disk.move(path, disk.unused(path.parent / _BIN / path.name))

    def restore(self, binned: Path) -> Path:
        disk.move(binned, path := disk.unused(binned.parent.parent / binned.name))
        return path

    def erase(self, path: Path) -> None:
        """Only for a file that holds nothing of the user's. Anything else goes to the bin."""
        disk.remove(path)

    def _read_all(self, folder: Path, model: type[R]) -> dict[Path, R]:
        paths = sorted(folder.glob("*.json"))
        return {path: item for path in paths if (item := self._read(path, model))}

    def _shelf(self, game: AnyGame, model: type[Record]) -> Path:
        return folders.library(game.id, documents.kind_of(model, game))

    def _read(self, path: Path, model: type[R]) -> R | None:
        try:
            if not path.exists():
                return None
            return cast(R, _validated(path, hash(disk.read_text(path)), model))
        except BadFile as error:
            self.notify(f"{error}\nThe file has been left as it is.")
            return None

    def _remember(self, path: Path, content: Record, game: AnyGame | None = None) -> None:
        """A preference that cannot be stored never stands in the way of play."""
        try:
            self._replace(path, content, game)
        except disk.WriteFailed as error:
            self.notify(str(error))

    def _replace(self, path: Path, content: Record, game: AnyGame | None = None) -> None:
        if path.exists() and not _is_readable(path):
            kept = disk.unused(path.with_name(f"{path.name}.unreadable"))
            disk.move(path, kept)
            self.notify(f"{path.name} could not be read, and is kept as {kept}.")
        documents.write(path, content, game)


@lru_cache(maxsize=8192)
def _validated(path: Path, digest: int, model: type[Record]) -> Record:
    """A shelf is read again whenever it may have changed, and nearly all of it has not."""
    return documents.read_as(path, model)


def _is_readable(path: Path) -> bool:
    try:
        documents.read(path)
    except BadFile:
        return False
    return True
