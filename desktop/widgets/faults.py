"""Letting a fault in an override of one of Qt's methods be reported, rather than end the process.

No exception may escape into PySide. If Python has called Qt, as in `show()`, PySide holds the
exception back until that call returns. Meanwhile it frees the next override that it looks up, which
crashes the process later, and it may lose the exception. On Python 3.11 it also crashes at once on
an exception that was raised in C, such as a `KeyError`. A slot needs no such care.
"""

import sys
from collections.abc import Callable
from enum import EnumType
from functools import wraps
from types import FunctionType, UnionType
from typing import Any, TypeVar, get_type_hints

_QtClass = TypeVar("_QtClass", bound=type)


def overrides_of(kind: type) -> dict[str, Callable[..., Any]]:
    """The methods of Qt that the class itself overrides."""
    bases = [vars(each) for each in kind.__mro__ if each.__module__.startswith("PySide6.")]
    return {
        name: method
        for name, method in vars(kind).items()
        if isinstance(method, FunctionType) and name[0] != "_"
        if any(name in each for each in bases)
    }


def survives_faults(kind: _QtClass) -> _QtClass:
    for name, override in overrides_of(kind).items():
        setattr(kind, name, _reporting(override))
    return kind


def empty_answer(override: Callable[..., Any]) -> object:
    """What Qt is given after a fault: None, False, 0 or the like, by the annotated type."""
    kind = get_type_hints(override).get("return", type(None))
    if isinstance(kind, UnionType):
        return None
    return kind(0) if isinstance(kind, EnumType) else kind()


def _reporting(override: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(override)
    def call(*arguments: object) -> object:
        try:
            return override(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return empty_answer(override)

    return call
