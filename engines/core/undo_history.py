"""The versions of something that is being edited, for undo and redo."""

from typing import Generic, TypeVar

T = TypeVar("T")


class UndoHistory(Generic[T]):
    def __init__(self, first: T) -> None:
        self._versions = [first]
        self._index = 0

    @property
    def current(self) -> T:
        return self._versions[self._index]

    @property
    def can_undo(self) -> bool:
        return self._index > 0

    @property
    def can_redo(self) -> bool:
        return self._index < len(self._versions) - 1

    def add(self, version: T) -> None:
        """Make a new step to undo. Whatever could have been redone is dropped."""
        self._index += 1
        self._versions[self._index :] = [version]

    def amend(self, version: T) -> None:
        """Change the current version, without making a step."""
        self._versions[self._index] = version

    def undo(self) -> None:
        self._index -= 1

    def redo(self) -> None:
        self._index += 1
