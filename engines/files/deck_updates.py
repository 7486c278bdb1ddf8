"""Keeping the library's decks in step with a card of one's own, of which each holds a copy."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from engines.core.records import Record
from engines.files.library import Library, name_of
from engines.game import AnyGame

H = TypeVar("H", bound=Record)
P = TypeVar("P", bound=Record)


@dataclass
class DeckUpdates(Generic[H, P]):
    library: Library
    game: AnyGame
    model: type[H]
    parts_of: Callable[[H], tuple[P, ...]]
    replaced: Callable[[H, P, P], H | None]
    """From the old part and the new. None if the new one's name is taken in that holder."""
    _held: dict[Path, tuple[H, P]] | None = field(default=None, init=False)

    def forget(self) -> None:
        """The library may have changed."""
        self._held = None

    def update(self, old: P, new: P) -> list[str]:
        """The names of those that now hold `new`. One that cannot yet catches up when it can."""
        if self._held is None:
            stored = self.library.items(self.game, self.model).items()
            self._held = {at: (each, old) for at, each in stored if old in self.parts_of(each)}
        for path, (holder, part) in self._held.items():
            if part != new and (changed := self.replaced(holder, part, new)):
                self.library.keep(self.game, changed, name_of(changed), path)
                self._held[path] = changed, new
        return [name_of(holder) for holder, part in self._held.values() if part == new]
