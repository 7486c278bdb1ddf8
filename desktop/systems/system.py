"""How a game joins the desktop. Qt is not imported until its `desk` is asked for."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engines.core.game import AnyGame
from engines.core.records import Json
from engines.registry import GAMES

if TYPE_CHECKING:
    from desktop.systems.desk import Desk


@dataclass(frozen=True, slots=True)
class Answer:
    data: Json
    lines: list[str]


@dataclass(frozen=True, slots=True)
class Topic:
    """A subject of `facedown explain`."""

    name: str
    summary: str
    configure: Callable[[ArgumentParser], None]
    answer: Callable[[Namespace], Answer]


@dataclass(frozen=True, slots=True)
class System:
    id: str
    name: str
    """Both are its game's, which the home screen need then not load."""
    pitch: str
    glyph: str
    author: str
    topics: tuple[Topic, ...]
    desk: Callable[[], Desk]

    @property
    def game(self) -> AnyGame:
        return GAMES[self.id]
