"""The order in which the eye takes things that lie side by side and one above another."""

from collections.abc import Callable, Iterable
from math import inf
from typing import TypeVar

from PySide6.QtCore import QRectF

T = TypeVar("T")
_Span = tuple[float, float]


def in_reading_order(things: Iterable[T], box_of: Callable[[T], QRectF]) -> list[T]:
    """Rows from the top, each row's columns from the left, and so on within each column."""
    items = list(things)
    boxes = [box_of(each) for each in items]
    down = [(box.top(), box.bottom()) for box in boxes]
    across = [(box.left(), box.right()) for box in boxes]

    def ordered(indices: list[int]) -> list[int]:
        for spans in (down, across):
            if len(runs := _runs(indices, spans)) > 1:
                return [index for run in runs for index in ordered(run)]
        return sorted(indices, key=lambda index: (across[index][0], down[index][0]))

    return [items[index] for index in ordered(list(range(len(items))))]


def _runs(indices: list[int], spans: list[_Span]) -> list[list[int]]:
    """Split wherever there is a gap between the spans."""
    runs: list[list[int]] = []
    reached = -inf
    for index in sorted(indices, key=lambda index: spans[index][0]):
        start, end = spans[index]
        if start >= reached:
            runs.append([])
        runs[-1].append(index)
        reached = max(reached, end)
    return runs
