"""Telling a screen reader what has just happened, and what is asked now."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop.table.frame import Prompt
from desktop.table.intents import SKIP
from desktop.widgets import screen_reader
from engines.core.log import LogLine
from engines.core.phrases import as_sentences
from engines.matches.exchanges import exchanges

_MOST_AT_FIRST = 5
"""Of the exchanges in a game that is opened in the middle."""


class Announcer:
    def __init__(self, source: QWidget) -> None:
        self._source = source
        self._lines: Sequence[LogLine] | None = None
        self._last: tuple[int, str] = -1, ""
        """The start and the summary of the last exchange, which may yet grow."""
        self._question = ""

    def follow(self, log: Sequence[LogLine], question: str, *, interrupts: bool = False) -> None:
        """Speech is overheard, so `log` is the one that everyone at the screen may read."""
        results = self._results(log)
        is_new = question != self._question
        self._question = question
        message = as_sentences(*results, question if is_new or results else "")
        screen_reader.announce(self._source, message, interrupts=interrupts and is_new)

    def _results(self, log: Sequence[LogLine]) -> list[str]:
        old, self._lines = self._lines, log
        if old == log:
            return []
        pairs = enumerate(zip(old or (), log, strict=False))
        same = next((at for at, (a, b) in pairs if a != b), min(len(old or ()), len(log)))
        fresh = [(e.start, e.summary) for e in exchanges(log) if e.start + len(e.lines) > same]
        told = [summary for start, summary in fresh if (start, summary) != self._last]
        self._last = fresh[-1] if fresh else (-1, "")
        return told[-_MOST_AT_FIRST:] if old is None else told


def question_of(prompt: Prompt) -> str:
    """Nothing while a beat plays or the AI thinks."""
    if prompt.main is SKIP or not (prompt.main or prompt.extras):
        return ""
    main = f"Space: {prompt.main.label}" if prompt.main else ""
    keys = (f"{each.key}: {each.label}" for each in prompt.extras if each.key)
    return as_sentences(prompt.title, prompt.text, main, *keys)
