"""The user's own files. One that cannot be read is reported and kept, never written over."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from engines.core.phrases import sort_key
from engines.core.records import NAME_LENGTH, Record
from engines.files import disk, documents, folders, limits, pictures, suffixes
from engines.files.preferences import LastSetup, SavedRolls, Settings
from engines.files.problems import BadFile, blaming, in_short
from engines.files.quest import Quest
from engines.files.record import PlayerRecord
from engines.matches.match import Setup

if TYPE_CHECKING:
    from engines.game import AnyGame

R = TypeVar("R", bound=Record)

_BIN = "bin"
_LEFT_ALONE = "The file has been left as it is. Mend it, or move it away."


def file_stem(name: str) -> str:
    """A name that is safe as a file name on every platform."""
    words = " ".join(re.findall(r"[\w’'-]+", name)) or "Untitled"
    return f"{words}_" if re.fullmatch(r"(?i)con|prn|aux|nul|com\d|lpt\d", words) else words


def name_of(item: Record) -> str:
    """Whatever stands on a shelf has a name."""
    return str(dict(item)["name"])


def free_name(name: str, taken: Container[str]) -> str:
    """With the next free number: "Wolf 2", and then "Wolf 3"."""
    stem = re.sub(r" \d+$", "", name)
    names = (f"{stem[: NAME_LENGTH - 1 - len(str(n))].rstrip()} {n}" for n in count(2))
    return next(each for each in names if each not in taken)


@dataclass(frozen=True)
class Library:
    notify: Callable[[str], None]
    """Told of files that could not be read, and of preferences that could not be kept."""
    _written: dict[Path, int] = field(default_factory=dict, init=False, compare=False)
    """A hash of what it last wrote to each file."""

    def settings(self) -> Settings:
        return self._read(folders.settings(), Settings) or Settings()

    def keep_settings(self, settings: Settings) -> None:
        self._remember(folders.settings(), settings)

    def saved_rolls(self) -> SavedRolls:
        return self._read(folders.saved_rolls(), SavedRolls) or SavedRolls()

    def keep_rolls(self, rolls: SavedRolls) -> None:
        self._remember(folders.saved_rolls(), rolls)

    def player_record(self) -> PlayerRecord:
        return self._read(folders.player_record(), PlayerRecord) or PlayerRecord()

    def save_record(self, card: PlayerRecord) -> None:
        self._remember(folders.player_record(), card)

    def quest(self, system: str) -> Quest | None:
        return self._read(folders.quest(system), Quest)

    def keep_quest(self, game: AnyGame, quest: Quest) -> None:
        self._replace(folders.quest(game.id), quest, game)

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

    def keep_pictures(self, carried: Mapping[str, bytes]) -> None:
        """Those that came with a save. If they cannot be stored, the game goes on all the same."""
        try:
            for glyph, png in carried.items():
                if not pictures.is_stored(glyph):
                    pictures.keep(png)
        except disk.WriteFailed as error:
            self.notify(str(error))

    def items(self, game: AnyGame, model: type[R]) -> dict[Path, R]:
        return self._read_all(self._shelf(game, model), model)

    def binned(self, game: AnyGame, model: type[R]) -> dict[Path, R]:
        return self._read_all(self._shelf(game, model) / _BIN, model)

    def keep(self, game: AnyGame, item: Record, name: str, path: Path | None = None) -> Path:
        """Store a new item, or the new version of the one at `path`."""
        path = path or disk.unused(self._shelf(game, type(item)) / f"{file_stem(name)}.json")
        self._replace(path, item, game)
        return path

    def revise(self, game: AnyGame, path: Path, old: Record, new: Record) -> None:
        """If another window or program has changed `old` meanwhile, that version is binned."""
        with suppress(BadFile):
            digest = hash(disk.read_own_text(path))
            if digest != self._written.get(path):
                theirs = _validated(path, digest, type(old))
                if theirs.model_dump() not in (old.model_dump(), new.model_dump()):
                    self.copy_to_bin(path)
                    self.notify(
                        f"{name_of(theirs)} was changed in another window or program. "
                        "That version is now in the shelf’s bin."
                    )
        self._replace(path, new, game)

    def rename(self, path: Path, name: str) -> Path:
        if (wanted := path.with_stem(file_stem(name))) != path:
            disk.move(path, wanted := disk.unused(wanted))
            self._written[wanted] = self._written.pop(path, 0)
        return wanted

    def duplicate(self, game: AnyGame, item: R) -> tuple[Path, R]:
        taken = {name_of(each) for each in (item, *self.items(game, type(item)).values())}
        copy = item.but(name=free_name(name_of(item), taken))
        return self.keep(game, copy, name_of(copy)), copy

    def discard(self, path: Path) -> None:
        """Move an item to its shelf's bin."""
        if disk.exists(path):
            disk.move(path, _in_bin(path))

    def copy_to_bin(self, path: Path) -> None:
        disk.write_whole(_in_bin(path), disk.read_bytes(path))

    def restore(self, binned: Path) -> Path:
        disk.move(binned, path := disk.unused(binned.parent.parent / binned.name))
        return path

    def erase(self, path: Path) -> None:
        """Only for a file that holds nothing of the user's. Anything else goes to the bin."""
        disk.remove(path)

    def _read_all(self, folder: Path, model: type[R]) -> dict[Path, R]:
        found, faults = {}, []
        for path in disk.files_in(folder, suffixes.DOCUMENT):
            try:
                found[path] = _stored(path, model)
            except BadFile as error:
                faults.append(error)
        if faults:
            more = f"\n{len(faults) - 1:,} more in that folder cannot be read either."
            self.notify(f"{in_short(faults[0])}\n{_LEFT_ALONE}{more if len(faults) > 1 else ''}")
        return dict(sorted(found.items(), key=lambda each: sort_key(name_of(each[1]))))

    def _shelf(self, game: AnyGame, model: type[Record]) -> Path:
        return folders.library(game.id, documents.kind_of(model, game))

    def _read(self, path: Path, model: type[R]) -> R | None:
        try:
            return _stored(path, model) if disk.exists(path) else None
        except BadFile as error:
            self.notify(f"{in_short(error)}\n{_LEFT_ALONE}")
            return None

    def _remember(self, path: Path, content: Record, game: AnyGame | None = None) -> None:
        """A preference that cannot be stored never stands in the way of play."""
        try:
            self._replace(path, content, game)
        except disk.WriteFailed as error:
            self.notify(str(error))

    def _replace(self, path: Path, content: Record, game: AnyGame | None = None) -> None:
        if disk.exists(path) and not self._is_readable(path):
            kept = disk.unused(path.with_name(f"{path.name}.unreadable"))
            disk.move(path, kept)
            self.notify(f"{path.name} could not be read, and is kept as {kept}.")
        text = documents.text_of(content, game)
        disk.write_whole(path, text)
        self._written[path] = hash(text)

    def _is_readable(self, path: Path) -> bool:
        try:
            if hash(disk.read_own_text(path)) != self._written.get(path):
                documents.read_own(path)
        except BadFile:
            return False
        return True


def _in_bin(path: Path) -> Path:
    return disk.unused(path.parent / _BIN / path.name)


def _stored(path: Path, model: type[R]) -> R:
    return cast(R, _validated(path, hash(disk.read_own_text(path)), model))


@lru_cache(maxsize=2 * limits.MOST_ROWS)
def _validated(path: Path, digest: int, model: type[Record]) -> Record:
    """A shelf is read again whenever it may have changed, and nearly all of it has not."""
    return documents.read_as(path, model)
