"""Painted names and details, which wrap once text is enlarged."""

from collections.abc import Sequence
from typing import TypeAlias

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QPainter

from desktop.theme.drawing import LEFT, Type, draw_text, wrapped
from desktop.theme.style_sheet import scale_of, text_scale_of
from desktop.widgets.faults import survives_faults
from desktop.widgets.painted import PaintedButton

Lines: TypeAlias = Sequence[tuple[str, Type]]

_LEADING, _PADDING = 17, 10


def fitted(lines: Lines, width: float, *, wraps: bool) -> Lines:
    """Empty lines are left out. One that is not wrapped will shrink, and then be elided."""
    return [
        (part, style)
        for text, style in lines
        if text
        for part in (wrapped(text, style, width) if wraps else [text])
    ]


def height_of(lines: Lines) -> int:
    return len(lines) * _LEADING + _PADDING


def draw_fitted(painter: QPainter, box: QRectF, lines: Lines) -> None:
    top = box.center().y() - len(lines) * _LEADING / 2
    for at, (text, style) in enumerate(lines):
        line = QRectF(box.left(), top + at * _LEADING, box.width(), _LEADING + 1)
        draw_text(painter, line, text, style, LEFT)


@survives_faults
class CaptionedButton(PaintedButton):
    """It grows as tall as its lines need."""

    indents = 0, 0
    """The room to the left and to the right of its lines."""

    def lines(self) -> Lines:
        raise NotImplementedError

    def draw_caption(self, painter: QPainter, box: QRectF) -> None:
        left, right = self.indents
        draw_fitted(painter, box.adjusted(left, 0, -right, 0), self._fitted(self.width()))

    def heightForWidth(self, width: int) -> int:
        needed = round(height_of(self._fitted(width)) * scale_of(self))
        return max(needed, self.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Polish, QEvent.Type.StyleChange):
            policy, wraps = self.sizePolicy(), text_scale_of(self) > 1
            policy.setVerticalPolicy(policy.Policy.Minimum if wraps else policy.Policy.Fixed)
            policy.setHeightForWidth(wraps)
            self.setSizePolicy(policy)
        return super().event(event)

    def _fitted(self, width: int) -> Lines:
        room = width / scale_of(self) - sum(self.indents)
        return fitted(self.lines(), room, wraps=text_scale_of(self) > 1)
