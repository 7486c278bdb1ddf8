"""Dice whose fall the GM has settled beforehand."""

from collections.abc import Mapping
from typing import Protocol

MOST_LOADED = 24


class Loadable(Protocol):
    loaded: Mapping[str, tuple[int, ...]]
    """By creature. It is replaced and never changed, so copies of a board may share it."""


def load(board: Loadable, who: str, faces: tuple[int, ...]) -> None:
    others = {each: kept for each, kept in board.loaded.items() if each != who}
    board.loaded = others | {who: faces} if faces else others


def as_loaded(board: Loadable, who: str, thrown: tuple[int, ...], sides: int) -> tuple[int, ...]:
    """The dice are thrown all the same, so those that are not loaded fall as they would have."""
    if not (faces := board.loaded.get(who)):
        return thrown
    load(board, who, faces[len(thrown) :])
    return (*(min(face, sides) for face in faces[: len(thrown)]), *thrown[len(faces) :])
