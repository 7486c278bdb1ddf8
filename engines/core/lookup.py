"""Finding ready content by its name, however that is typed."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Protocol, TypeVar

from pydantic import BeforeValidator

from engines.core.errors import unknown
from engines.core.phrases import folded


class Named(Protocol):
    @property
    def name(self) -> str: ...


_Item = TypeVar("_Item", bound=Named)


def find_by_name(what: str, name: str, items: Iterable[_Item]) -> _Item:
    """Case, accents, spaces and punctuation do not count. Raises `ValueError` if none fits."""
    known = list(items)
    for item in known:
        if _letters(item.name) == _letters(name):
            return item
    raise ValueError(unknown(what, name, (item.name for item in known)))


def by_name(what: str, ready: Callable[[], Iterable[Named]]) -> BeforeValidator:
    """For a field in which the name of a ready item may stand for it."""

    def look_up(value: object) -> object:
        return find_by_name(what, value, ready()) if isinstance(value, str) else value

    return BeforeValidator(look_up)


@lru_cache(maxsize=1024)
def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", folded(name))
