"""The panel in which the coach speaks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.controllers.coach import Coach, Counsel
from desktop.widgets.basics import Button, Part, column, label, paragraph, refill, row
from desktop.widgets.options import Option


class CounselPanel(QFrame):
    def __init__(self, coach: Coach, open_rule: Callable[[str], object]) -> None:
        super().__init__()
        self.counsel: Counsel | None = None
        self._coach, self._open_rule = coach, open_rule
        self._rows = column(spacing=5, margin=10)
        self.setObjectName("counsel")
        self.setLayout(self._rows)
        self.hide()

    def refresh(self) -> None:
        coach = self._coach
        if (counsel := coach.counsel) == self.counsel:
            return
        self.counsel = counsel
        self.setVisible(counsel is not None)
        if counsel is None:
            refill(self._rows)
            return
        parts: list[Part] = [label(counsel.heading, "heading")]
        parts += [paragraph(counsel.text)] if counsel.text else []
        for rank, hint in enumerate(counsel.hints, 1):
            figure, is_shown = f"{hint.chance.mean:.0%}", hint.move == counsel.move
            tip = f"An estimate, give or take {2 * hint.chance.error:.0%}. {hint.advice.reason}"
            if not coach.shows_odds:
                figure, tip = str(rank), hint.advice.reason
            show = partial(coach.show_move, hint.move)
            parts.append(Option(figure, hint.advice.title, show, is_on=is_shown, tip=tip))
            parts += [paragraph(hint.advice.reason, "small")] if is_shown else []
        links: dict[str, Callable[[], object]] = {}
        if counsel.move is not None:
            if not counsel.hints:
                links["Show me"] = partial(coach.show_move, counsel.move)
            links["Play it"] = partial(coach.play, counsel.move)
        if counsel.rule:
            links["The rule"] = partial(self._open_rule, counsel.rule)
        if links:
            parts.append(
                row(*(Button(name, act, "link") for name, act in links.items()), None, spacing=2)
            )
        refill(self._rows, *parts)
