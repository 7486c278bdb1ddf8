"""A forecast's pictures."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.theme import colours
from desktop.theme.drawing import CENTRE, LEFT, RIGHT, Type, draw_box, draw_text
from desktop.theme.style_sheet import scale_of
from desktop.widgets.faults import survives_faults
from desktop.widgets.painted import painting
from engines.simulation.forecast import Score
from engines.simulation.intervals import wilson_interval

_SMALL = Type(11.5, colours.MUTED)
_MOST_BINS = 12
_TAIL = 0.01
"""The longest games share the last bar, so that a few cannot squeeze the rest."""


def margin_of(share: float, games: int) -> int:
    """Half the width of the 95% interval, in points."""
    low, high = wilson_interval(share, games)
    return max(1, round(50 * (high - low)))


def bins_of(lengths: Counter[int]) -> list[tuple[str, int]]:
    ordered = sorted(lengths.elements())
    if not ordered:
        return []
    low, high = ordered[0], ordered[-1 - int(len(ordered) * _TAIL)]
    width = ceil((high - low + 1) / _MOST_BINS)
    starts = range(low, high + 1, width)
    counts = Counter(min((length - low) // width, len(starts) - 1) for length in ordered)
    has_tail = ordered[-1] >= starts[-1] + width
    return [
        (f"{start}+" if has_tail and start == starts[-1] else str(start), counts[at])
        for at, start in enumerate(starts)
    ]


@survives_faults
class _Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._height = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(120, self._height) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            self._draw(painter, box)

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def _refresh(self, height: int, words: str) -> None:
        if height != self._height:
            self._height = height
            self.updateGeometry()
        self.setAccessibleName(words)
        self.update()


class ResultBar(_Chart):
    _parts: Sequence[tuple[float, str]] = ()

    def show_score(self, score: Score) -> None:
        counts = {"win": score.wins, "draw": score.draws, "lose": score.losses}
        shares = {name: count / score.games for name, count in counts.items() if score.games}
        self._parts = [
            (share, f"{name} {share:.0%} ±{margin_of(share, score.games)}" if share else "")
            for name, share in shares.items()
        ]
        self._refresh(32, ", ".join(words for _, words in self._parts if words))

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        left, inks = 0.0, (colours.RELIEF, colours.FAINT, colours.HARM)
        if not self._parts:
            draw_box(painter, QRectF(0, 0, box.width(), 11), 4, colours.HOVER)
        for (share, words), ink, align in zip(
            self._parts, inks, (LEFT, CENTRE, RIGHT), strict=False
        ):
            if width := share * (box.width() + 2):
                draw_box(painter, QRectF(left, 0, max(1, width - 2), 11), 4, ink)
            left += width
            draw_text(painter, QRectF(0, 15, box.width(), 16), words, _SMALL, align)


class Histogram(_Chart):
    _bins: Sequence[tuple[str, int]] = ()

    def show_lengths(self, lengths: Counter[int]) -> None:
        self._bins = bins_of(lengths)
        self._refresh(72, ", ".join(f"{name}: {count}" for name, count in self._bins))

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        width, floor = box.width() / max(6, len(self._bins)), box.height() - 17
        for at, (name, count) in enumerate(self._bins):
            height = max(1.0, floor * count / max(each for _, each in self._bins))
            bar = QRectF(at * width + 1.5, floor - height, width - 3, height)
            draw_box(painter, bar, 3, colours.CHART)
            draw_text(painter, QRectF(at * width, floor + 2, width, 15), name, _SMALL)


class Meter(NamedTuple):
    name: str
    share: float | None
    ink: str = colours.HARM


class Meters(_Chart):
    _ROW = 20
    _meters: Sequence[Meter] = ()

    def show_meters(self, meters: Sequence[Meter]) -> None:
        self._meters = meters
        words = (f"{name} {share:.0%}" for name, share, _ in meters if share is not None)
        self._refresh(self._ROW * len(meters), ", ".join(words))

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        for at, (name, share, ink) in enumerate(self._meters):
            line = QRectF(0, at * self._ROW, box.width(), self._ROW)
            track = QRectF(line.width() * 0.46, line.center().y() - 3, line.width() * 0.54 - 40, 6)
            draw_text(painter, line.adjusted(0, 0, -track.width() - 46, 0), name, Type(12.5), LEFT)
            draw_box(painter, track, 3, colours.HOVER)
            if share is not None:
                track.setWidth(track.width() * share)
                draw_box(painter, track, 3, ink)
                draw_text(painter, line, f"{share:.0%}", Type(12.5, weight=600), RIGHT)
