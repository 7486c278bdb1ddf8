"""The odds of a roll as bars, with the total that came up picked out."""

from itertools import pairwise
from math import ceil, gcd

from PySide6.QtCore import QEvent, QRect, QRectF, QSize
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import LEFT, RIGHT, Type, draw_box, draw_text
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import as_tooltip
from desktop.widgets.faults import survives_faults
from engines.dice.odds import Odds

_BARS, _FOOT = 34, 14
_MOST_BARS = 40
_UNSEEN = 0.004
"""A tail is left off where it is lower than this part of the peak."""


@survives_faults
class OddsChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._odds: Odds | None = None
        self._bars: dict[range, float] = {}
        self._total: int | None = None
        self.setAccessibleName("Chances")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_odds(self, odds: Odds | None, total: int | None) -> None:
        self._odds, self._total, self._bars = odds, total, _bars(odds) if odds else {}
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round((_BARS + _FOOT) * scale_of(self)))

    def hover_spots(self) -> list[QRect]:
        edges = [at * self.width() // max(1, len(self._bars)) for at in range(len(self._bars) + 1)]
        return [QRect(left, 0, right - left, self.height()) for left, right in pairwise(edges)]

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (odds := self._odds):
            at = min(len(self._bars) - 1, event.pos().x() * len(self._bars) // self.width())
            totals = list(self._bars)[at]
            name = f"{totals[0]:,} to {totals[-1]:,}" if len(totals) > 1 else f"{totals[0]:,}"
            here, onwards = odds.chance_that(totals.__contains__), odds.at_least(totals[0])
            tip = f"{name}: {odds.percent(here)}\n{totals[0]:,} or more: {odds.percent(onwards)}"
            QToolTip.showText(event.globalPos(), as_tooltip(tip), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._bars:
            return
        width, peak = self.width() / scale_of(self), max(self._bars.values())
        step, (first, *_), (*_, last) = width / len(self._bars), self._bars, self._bars
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale_of(self), scale_of(self))
            for index, (totals, chance) in enumerate(self._bars.items()):
                height = max(1.5, _BARS * chance / peak) if chance else 0
                is_hit = self._total is not None and self._total in totals
                bar = QRectF(index * step + 0.75, _BARS - height, step - 1.5, height)
                draw_box(painter, bar, 1.5, colours.GOLD if is_hit else tint(colours.RELIEF, 0.45))
            foot, style = QRectF(0, _BARS + 1, width, _FOOT), Type(11, colours.MUTED)
            draw_text(painter, foot, f"{first[0]:,}", style, LEFT)
            draw_text(painter, foot, f"{last[-1]:,}", style, RIGHT)


def _bars(odds: Odds) -> dict[range, float]:
    """The mean chance of the totals in each bar, so that a short last bar is not a low one."""
    least = max(odds.chances.values()) * _UNSEEN
    seen = [total for total, chance in odds.chances.items() if chance >= least]
    stride = gcd(*(total - seen[0] for total in odds.chances)) or 1
    span = range(seen[0], seen[-1] + 1, stride)
    step = ceil(len(span) / _MOST_BARS)
    bars = [span[at : at + step] for at in range(0, len(span), step)]
    sums = dict.fromkeys(bars, 0.0)
    for total, chance in odds.chances.items():
        if total in span:
            sums[bars[span.index(total) // step]] += chance
    return {totals: chance / len(totals) for totals, chance in sums.items()}
