"""What a game adds to `facedown explain`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import dataclass

from engines.core.records import Json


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
