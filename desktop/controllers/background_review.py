"""Judging people's moves while they play, so that the review is ready when the game ends."""

from PySide6.QtCore import QObject

from desktop.widgets.job import Job
from engines.coaching.reviews import Reviewer
from engines.matches.match import Match

IS_ON = True


class BackgroundReview(QObject):
    """It shows nothing, and takes one worker at a time, so the others are free for the table."""

    def __init__(self, parent: QObject, match: Match) -> None:
        super().__init__(parent)
        self.reviewer, self._match, self._is_busy = Reviewer(match), match, False
        self._job = Job(self)
        self._job.progressed.connect(self._go_on)

    def follow(self) -> None:
        match = self._match
        if self._is_busy or not IS_ON or match.game.evaluator is None:
            return
        if positions := self.reviewer.unjudged(frozenset(match.setup.seating.people)):
            self._is_busy, judging = True, self.reviewer.judge(positions[:1])
            self._job.start(lambda: judging)

    def stop(self) -> None:
        self._job.cancel()
        self._is_busy = False

    def _go_on(self) -> None:
        self._is_busy = False
        self.follow()
