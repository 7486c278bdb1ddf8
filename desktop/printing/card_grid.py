"""Where cards lie on a sheet: in a grid that is centred, so that backs line up."""

from dataclasses import dataclass, replace
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSizeF

from desktop.printing.options import CARD_MILLIMETRES, PrintOptions
from desktop.printing.typeset import MM

_SIDE_MARGIN, _END_MARGIN = 8 * MM, 6 * MM
"""The least that is left for crop marks, and for what a printer cannot reach."""
_WORTH_TURNING = 1.25


@dataclass(frozen=True, slots=True)
class CardGrid:
    page: QSizeF
    card: QSizeF
    """Upright, once it has been cut out."""
    bleed: float
    is_turned: bool = False
    """The cards lie on their sides."""

    @classmethod
    def of(cls, page: QSizeF, order: PrintOptions) -> Self:
        upright = cls(page, QSizeF(*CARD_MILLIMETRES[order.card_size]) * MM, order.bleed * MM)
        turned = replace(upright, is_turned=True)
        return turned if turned.count > _WORTH_TURNING * upright.count else upright

    @property
    def across(self) -> int:
        return int((self.page.width() - 2 * _SIDE_MARGIN) // self._step.width())

    @property
    def down(self) -> int:
        return int((self.page.height() - 2 * _END_MARGIN) // self._step.height())

    @property
    def count(self) -> int:
        return self.across * self.down

    @property
    def block(self) -> QRectF:
        """All the cards, with their bleed."""
        width, height = self.across * self._step.width(), self.down * self._step.height()
        left, top = (self.page.width() - width) / 2, (self.page.height() - height) / 2
        return QRectF(left, top, width, height)

    def trim(self, row: int, column: int) -> QRectF:
        """Where a card is cut."""
        step, bleed = self._step, self.bleed
        corner = self.block.topLeft() + QPointF(column * step.width(), row * step.height())
        return QRectF(corner, step).adjusted(bleed, bleed, -bleed, -bleed)

    @property
    def _step(self) -> QSizeF:
        card = self.card.transposed() if self.is_turned else self.card
        return card + QSizeF(2 * self.bleed, 2 * self.bleed)
