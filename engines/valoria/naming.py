"""Letting a file give ready content by its name."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Protocol

from pydantic import BeforeValidator

from engines.core.errors import unknown
from engines.core.phrases import slug


class Named(Protocol):
    @property
    def name(self) -> str: ...


@cache
def key_of(name: str) -> str:
    """What a move calls something."""
    return slug(name) or "-".join(f"{ord(letter):x}" for letter in name)


def by_name(what: str, ready: Callable[[], Iterable[Named]]) -> BeforeValidator:
    def look_up(value: object) -> object:
        if not isinstance(value, str):
            return value
        for item in ready():
            if key_of(item.name).replace("-", "") == key_of(value).replace("-", ""):
                return item
        raise ValueError(unknown(what, value, (item.name for item in ready())))

    return BeforeValidator(look_up)
