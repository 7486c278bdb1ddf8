"""The party, drawn large at the end of its quest."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.theme import colours
from desktop.theme.drawing import Portrait, draw_portrait
from desktop.theme.glyphs import draw_glyph
from desktop.theme.style_sheet import scale_of
from desktop.widgets.faults import survives_faults
from desktop.widgets.painted import painting

_PORTRAIT, _CROWN, _GAP = 132, 44, 16


@survives_faults
class PartyPicture(QWidget):
    """Victors are crowned, and the fallen are dimmed."""

    def __init__(self, portraits: Sequence[Portrait], *, is_won: bool) -> None:
        super().__init__()
        self._portraits, self._is_won = portraits, is_won
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(_PORTRAIT, _PORTRAIT + _CROWN) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            painter.setOpacity(1 if self._is_won else 0.5)
            step = min(_PORTRAIT + _GAP, box.width() / len(self._portraits))
            size = step - _GAP
            for at, portrait in enumerate(self._portraits):
                x = box.center().x() + (at - (len(self._portraits) - 1) / 2) * step
                draw_portrait(painter, portrait, QPointF(x, _CROWN + size / 2), size)
                if self._is_won:
                    draw_glyph(painter, "crown", QPointF(x, _CROWN / 2), _CROWN, colours.GOLD)
