"""Ways of doing less in the inner loops of play."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import TypeVar, TypeVarTuple, dataclass_transform

V = TypeVar("V")
Arguments = TypeVarTuple("Arguments")

_MOST_REMEMBERED = 1024


@dataclass_transform(frozen_default=True)
def immutable(cls: type[V]) -> type[V]:
    """A dataclass that mypy holds frozen. One that Python holds so is far slower to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)


class Lazy(Mapping[str, V]):
    """A mapping whose values are each made when they are first asked for."""

    __slots__ = ("_keys", "_made", "_make")

    def __init__(self, keys: Collection[str], make: Callable[[str], V]) -> None:
        self._keys, self._make = keys, make
        self._made: dict[str, V] = {}

    def __getitem__(self, key: str) -> V:
        if (value := self._made.get(key)) is None:
            if key not in self._keys:
                raise KeyError(key)
            value = self._made[key] = self._make(key)
        return value

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


def by_identity(work: Callable[[*Arguments], V]) -> Callable[[*Arguments], V]:
    """`functools.cache` for records, which cost more to hash and compare than most work on them.

    The arguments must be immutable, and callers must leave the result as it is.
    """
    known: dict[object, tuple[V, object]] = {}

    @wraps(work)
    def recall(*arguments: *Arguments) -> V:
        key = id(*arguments) if len(arguments) == 1 else tuple(map(id, arguments))
        if (found := known.get(key)) is None:
            if len(known) >= _MOST_REMEMBERED:
                known.clear()
            # While the arguments are held, nothing else can come to have their ids.
            found = known[key] = work(*arguments), arguments
        return found[0]

    return recall
