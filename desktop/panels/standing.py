"""The game's goal, and which side is nearer to it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from desktop.theme import colours
from desktop.theme.drawing import draw_box
from desktop.theme.style_sheet import text_scale_of
from desktop.widgets.basics import label, row
from desktop.widgets.faults import survives_faults
from desktop.widgets.painted import painting
from engines.coaching.standing import Standing
from engines.core.phrases import shortened
from engines.core.seats import Seating

_GAP, _LEAST_SHARE = 3, 0.03


class StandingPanel(QFrame):
    """A strip along the top of the table."""

    def __init__(self, sides: Sequence[str]) -> None:
        super().__init__()
        self._sides, self._bar = sides, _Bar()
        self._lead, self._goal = label(look="strong"), label(look="small")
        self._goal.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        line = row(self._goal, self._lead, self._bar, spacing=10)
        line.setContentsMargins(14, 2, 14, 3)
        line.setStretch(0, 5)
        line.setStretch(2, 2)
        self.setObjectName("standing")
        self.setLayout(line)

    def show_standing(
        self, goal: str, standing: Standing | None, own_side: int, seating: Seating
    ) -> None:
        """With no `standing`, only the goal is shown."""
        self._goal.setText(goal)
        self._goal.setWordWrap(text_scale_of(self) > 1)
        self._lead.setVisible(standing is not None)
        self._bar.setVisible(standing is not None)
        if standing:
            is_ours = {seating[seat].side for seat in seating.people} == {own_side}
            self._lead.setText(self._words(standing, own_side if is_ours else None))
            self._bar.show_shares(standing.shares, own_side)

    def _words(self, standing: Standing, your_side: int | None) -> str:
        """There is a `your_side` only when every person at the table is on it."""
        if standing.leader is None:
            return "It is close"
        lead = "well " if standing.is_clear else ""
        if standing.leader == your_side:
            return f"You are {lead}ahead"
        if your_side is not None and len(self._sides) == 2:
            return f"You are {lead}behind"
        leader = shortened(self._sides[standing.leader], 24)
        return f"Well ahead: {leader}" if standing.is_clear else f"Ahead: {leader}"


@survives_faults
class _Bar(QWidget):
    """The viewer's side is on the left."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(9)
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
