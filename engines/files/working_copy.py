"""An item that is being edited: saved at every change, with undo."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Generic, TypeAlias, TypeVar

from pydantic import ValidationError

from engines.core.records import Record
from engines.core.undo_history import UndoHistory
from engines.files.disk import WriteFailed
from engines.files.library import Library, name_of
from engines.files.problems import problems_in
from engines.game import AnyGame

R = TypeVar("R", bound=Record)
_Place: TypeAlias = tuple[str | int, ...]

_KEYSTROKE = 2
"""Characters. A space is stripped from the end of a text, so it arrives with the next letter."""


class WorkingCopy(Generic[R]):
    """With no path, the item is new or shipped, and joins the library at its first change.

    That may be the first letter of its name, so the file of such an item follows its name.
    """

    def __init__(self, library: Library, game: AnyGame, item: R, path: Path | None = None) -> None:
        self._library, self._game, self._was_stored = library, game, path is not None
        self._versions = UndoHistory(item)
        self._stored = item
        self._typing_at: set[_Place] = set()
        self._is_reported = False
        self.path = path
        self.failure = ""
        """Why the item as it stands is not in its file. Every change tries again."""
        self.watchers: list[Callable[[], object]] = []
        """Called after every change, undo, redo and save."""

    @property
    def item(self) -> R:
        return self._versions.current

    @property
    def is_own(self) -> bool:
        return self.path is not None or bool(self.failure)

    @property
    def can_undo(self) -> bool:
        return self._versions.can_undo

    @property
    def can_redo(self) -> bool:
        return self._versions.can_redo

    def change(self, new: R) -> None:
        """A run of typing in one place is one step to undo."""
        if new == self.item:
            return
        edits = list(_edits(self.item, new, ()))
        places = {place for place, _, _ in edits}
        goes_on = places == self._typing_at and all(_is_keystroke(*each[1:]) for each in edits)
        self._typing_at = places if all(type(after) is str for _, _, after in edits) else set()
        if goes_on:
            self._versions.amend(new)
        else:
            self._versions.add(new)
        self.save()

    def undo(self) -> None:
        """Undoing every change to a new or shipped item takes it out of the library again."""
        if self.can_undo:
            self._step(self._versions.undo)

    def redo(self) -> None:
        if self.can_redo:
            self._step(self._versions.redo)

    def save(self) -> None:
        try:
            self._store()
        except ValidationError as error:
            self.failure = problems_in(error)[0].message
        except WriteFailed as error:
            self.failure = str(error)
            if not self._is_reported:
                self._library.notify(f"{name_of(self.item)} is not saved. {error}")
            self._is_reported = True
        else:
            self.failure, self._is_reported = "", False
        for watcher in self.watchers:
            watcher()

    def _step(self, step: Callable[[], None]) -> None:
        step()
        self._typing_at = set()
        self.save()

    def _store(self) -> None:
        item = self.item
        if self._was_stored or self.can_undo:
            type(item).model_validate(item.model_dump(mode="json"))  # Or it could not be read.
            if self.path:
                self._library.revise(self._game, self.path, self._stored, item)
                if not self._was_stored and name_of(item) != name_of(self._stored):
                    self.path = self._library.rename(self.path, name_of(item))
            else:
                self.path = self._library.keep(self._game, item, name_of(item))
            self._stored = item
        elif self.path:
            self._library.erase(self.path)
            self.path = None


def _edits(old: object, new: object, place: _Place) -> Iterator[tuple[_Place, object, object]]:
    if old == new:
        return
    if isinstance(old, Record) and type(new) is type(old):
        for field in type(old).model_fields:
            yield from _edits(getattr(old, field), getattr(new, field), (*place, field))
    elif isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in old:
            yield from _edits(old[key], new[key], (*place, key))
    elif isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _edits(*pair, (*place, index))
    else:
        yield place, old, new


def _is_keystroke(old: object, new: object) -> bool:
    if type(old) is not str or type(new) is not str:
        return False
    short, long = sorted((old, new), key=len)
    typed = len(long) - len(short)
    at = next((n for n, letter in enumerate(short) if letter != long[n]), len(short))
    return typed <= _KEYSTROKE and long[:at] + long[at + typed :] == short
