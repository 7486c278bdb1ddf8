"""The costliest decisions. The better move stays hidden until it is asked for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.controllers.replay import Mistake, Replay
from desktop.widgets.basics import Button, Part, column, label, paragraph, refill, row
from desktop.widgets.options import Option

_ADVICE = "Choose one to go back to it. A chance that was missed makes no dip in the graph."


class MistakesPanel(QWidget):
    def __init__(self, replay: Replay, retry: Callable[[int], object]) -> None:
        super().__init__()
        self._replay, self._retry = replay, retry
        self._answered: set[int] = set()
        self._rows = column(spacing=5)
        self.setLayout(self._rows)
        replay.judged.connect(self._refresh)
        replay.moved.connect(self._refresh)

    def _refresh(self) -> None:
        replay = self._replay
        parts: list[Part] = [label("Costliest decisions", "heading")]
        if replay.trouble:
            parts.append(paragraph(replay.trouble, "error"))
        elif replay.progress < 1:
            bar = QProgressBar(maximum=100, value=round(replay.progress * 100), textVisible=False)
            parts += [
                paragraph("Playing out the other choices, on what was known then…", "small"),
                bar,
            ]
        elif not replay.mistakes:
            parts.append(paragraph("None was clearly worse than another that was open to you."))
        else:
            parts.append(paragraph(_ADVICE, "small"))
        for number, mistake in enumerate(replay.mistakes, 1):
            is_here = mistake.position == replay.position
            show = partial(replay.go_to_decision, mistake.position)
            tip = "The figure is the chance of winning that it gave away."
            words = f"{number}. {mistake.played.title} (move {mistake.position + 1})"
            parts.append(Option(f"−{mistake.cost:.0%}", words, show, is_on=is_here, tip=tip))
            parts += self._details(mistake) if is_here else []
        refill(self._rows, *parts)

    def _details(self, mistake: Mistake) -> list[Part]:
        def answer() -> None:
            self._answered.add(mistake.position)
            self._refresh()

        is_own = self._replay.setup.seating[self._replay.seat].ai is None
        retry = partial(self._retry, mistake.position)
        again = [Button("Try again from here", retry, "link")] if is_own else []
        if mistake.position not in self._answered:
            return [row(*again, Button("Answer", answer, "link"), None, spacing=2)]
        played, better = mistake.played, mistake.better
        return [
            paragraph(f"As played: {played.explained(shows_odds=True)}", "small"),
            paragraph(f"Better: {better.title}."),
            paragraph(better.explained(shows_odds=True), "small"),
            row(*again, None),
        ]
