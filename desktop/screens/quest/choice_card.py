"""One of a quest's choices: a road, a reward, or what to do about an event."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QShowEvent

from desktop.theme import colours
from desktop.theme.drawing import (
    Portrait,
    Type,
    draw_box,
    draw_lines,
    draw_portrait,
    draw_prose,
    draw_text,
)
from desktop.theme.fonts import Typeface
from desktop.theme.style_sheet import scale_of
from desktop.widgets.faults import survives_faults
from desktop.widgets.painted import PaintedButton

_WIDTH, _HEIGHT, _PORTRAIT = 280, 250, 76
_LIGHTING = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


@survives_faults
class ChoiceCard(PaintedButton):
    lit = Signal(bool)
    """As the pointer or the keyboard focus comes and goes."""

    def __init__(
        self,
        kind: str,
        title: str,
        text: str,
        portraits: Sequence[Portrait],
        on_click: Callable[[], object],
    ) -> None:
        super().__init__(title, on_click, _WIDTH, _HEIGHT)
        self._kind, self._title, self._text, self._portraits = kind, title, text, portraits
        self.setAccessibleDescription(f"{kind}. {text}")
        self._footnote = ""

    def set_footnote(self, words: str) -> None:
        self._footnote = words
        self.setAccessibleDescription(f"{self.accessibleDescription()} {words}.")

    def event(self, event: QEvent) -> bool:
        if event.type() in _LIGHTING:
            self.lit.emit(event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn))
        return super().event(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The next choice appears in the same place, so a double-click would make that too."""

    def showEvent(self, event: QShowEvent) -> None:
        self.setMaximumSize(QSize(_WIDTH + 40, _HEIGHT) * scale_of(self))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        is_lit = self.underMouse() or self.hasFocus()
        fill, edge = (colours.HOVER, colours.GOLD) if is_lit else (colours.PANEL, colours.EDGE)
        draw_box(painter, box.adjusted(1, 1, -1, -1), 12, fill, edge, 2 if is_lit else 1)
        line = QRectF(12, 8, box.width() - 24, 18)
        draw_text(painter, line, self._kind.upper(), Type(11, colours.MUTED, 650))
        count = len(self._portraits)
        step = min(_PORTRAIT + 4, (line.width() - _PORTRAIT) / max(1, count - 1))
        for at, portrait in reversed(list(enumerate(self._portraits))):
            centre = QPointF(box.center().x() + (at - (count - 1) / 2) * step, 30 + _PORTRAIT / 2)
            draw_portrait(painter, portrait, centre, _PORTRAIT)
        title = QRectF(line.left(), 112, line.width(), 42)
        draw_lines(painter, title, self._title, Type(15.5, colours.GOLD, 700, Typeface.DISPLAY))
        foot = QRectF(line.left(), box.bottom() - 26, line.width(), 18)
        bottom = foot.top() if self._footnote else foot.bottom()
        prose = QRectF(line.left(), title.bottom(), line.width(), bottom - title.bottom())
        draw_prose(painter, prose, self._text, Type(13))
        draw_text(painter, foot, self._footnote, Type(12, colours.MUTED))
