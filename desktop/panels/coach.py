"""The panel in which the coach speaks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.controllers.coach import Coach, CoachMessage
from desktop.widgets import screen_reader
from desktop.widgets.basics import Button, Part, column, label, paragraph, refill, row
from desktop.widgets.options import Option
from engines.core.percentages import estimated_percent
from engines.core.phrases import as_sentences


class CoachPanel(QFrame):
    def __init__(self, coach: Coach, open_rule: Callable[[str], object]) -> None:
        super().__init__()
        self.message: CoachMessage | None = None
        self._coach, self._open_rule = coach, open_rule
        self._rows = column(spacing=5, margin=10)
        self.setObjectName("coach")
        self.setLayout(self._rows)
        self.hide()

    def refresh(self) -> None:
        coach = self._coach
        if (message := coach.message) == self.message:
            return
        was, self.message = self.message, message
        if message and (words := _spoken(message)) != (was and _spoken(was)):
            screen_reader.announce(self.window(), words)
        self.setVisible(message is not None)
        if message is None:
            refill(self._rows)
            return
        parts: list[Part] = [label(message.heading, "heading")]
        parts += [paragraph(message.text)] if message.text else []
        for rank, hint in enumerate(message.hints, 1):
            reason = hint.advice.explained(shows_odds=coach.shows_odds)
            figure, tip, is_shown = str(rank), reason, hint.move == message.move
            if coach.shows_odds and (chance := hint.chance):
                figure = estimated_percent(chance.mean)
                tip = f"An estimate, give or take {max(0.01, 2 * chance.error):.0%}. {tip}"
            elif coach.shows_odds:
                figure = "…"
            show = partial(coach.show_move, hint.move)
            parts.append(Option(figure, hint.advice.title, show, is_on=is_shown, tip=tip))
            parts += [paragraph(reason, "small")] if is_shown else []
        if message.is_sharpening:
            parts.append(label("Playing your options out…", "small"))
        links: dict[str, Callable[[], object]] = {}
        if message.move is not None:
            if not message.hints:
                links["Show me"] = partial(coach.show_move, message.move)
            links["Play it"] = partial(coach.play, message.move)
        if message.rule:
            links["The rule"] = partial(self._open_rule, message.rule)
        if links:
            parts.append(
                row(*(Button(name, act, "link") for name, act in links.items()), None, spacing=2)
            )
        refill(self._rows, *parts)


def _spoken(message: CoachMessage) -> str:
    """Without the chances, which change many times as they sharpen."""
    shown = (hint.advice.title for hint in message.hints if hint.move == message.move)
    return as_sentences(message.heading, message.text, *shown)
