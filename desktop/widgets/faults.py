"""Letting a fault in an event handler be reported, rather than end the process.

PySide reads the exception that escapes a handler as if it were already an object. On Python 3.11
one that was raised in C, such as a `KeyError`, is not an object until something has caught it.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from PySide6.QtWidgets import QWidget

_Widget = TypeVar("_Widget", bound=type[QWidget])


def handlers_of(widget: type[QWidget]) -> dict[str, Callable[..., Any]]:
    """Those that the class itself overrides."""
    return {
        name: method
        for name, method in vars(widget).items()
        if name.endswith("Event") or name in ("event", "eventFilter", "focusNextPrevChild")
    }


def survives_faults(widget: _Widget) -> _Widget:
    for name, handler in handlers_of(widget).items():
        setattr(widget, name, _caught(handler))
    return widget


def _caught(handler: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(handler)
    def handle(*arguments: object) -> object:
        try:
            return handler(*arguments)
        except Exception:  # Catching it is the cure.
            raise

    return handle
