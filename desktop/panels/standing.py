"""The game's goal, and which side is nearer to it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.theme import colours
from desktop.theme.drawing import draw_box
from desktop.widgets.basics import column, paragraph
from desktop.widgets.faults import survives_faults
from desktop.widgets.painted import painting
from engines.coaching.standing import Standing

_GAP, _LEAST_SHARE = 3, 0.03


class StandingPanel(QWidget):
    def __init__(self, sides: Sequence[str]) -> None:
        super().__init__()
        self._sides, self._bar = sides, _Bar()
        self._lead, self._goal = paragraph(look="lead"), paragraph(look="small")
        self.setLayout(column(self._lead, self._bar, self._goal, spacing=4))

    def show_standing(self, goal: str, standing: Standing | None, own_side: int) -> None:
        """With no `standing`, only the goal is shown."""
        self._goal.setText(goal)
        self._lead.setVisible(standing is not None)
        self._bar.setVisible(standing is not None)
        if standing:
            self._lead.setText(self._words(standing))
            self._bar.show_shares(standing.shares, own_side)

    def _words(self, standing: Standing) -> str:
        if standing.leader is None:
            return "It is close"
        return f"{'Well ahead' if standing.is_clear else 'Ahead'}: {self._sides[standing.leader]}"


@survives_faults
class _Bar(QWidget):
    """The viewer's side is on the left."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(8)
        self._shares: list[float] = []

    def show_shares(self, shares: Sequence[float], own_side: int) -> None:
        self._shares = [each + _LEAST_SHARE for each in (*shares[own_side:], *shares[:own_side])]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            left, room = 0.0, box.width() - _GAP * (len(self._shares) - 1)
            for index, share in enumerate(self._shares):
                part = QRectF(left, 0, room * share / sum(self._shares), box.height())
                draw_box(painter, part, 3, colours.BAD if index else colours.GOOD)
                left = part.right() + _GAP
