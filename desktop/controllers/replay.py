"""Going back over a finished match. It changes nothing, and consults no rule to show a position."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from desktop.controllers.log_cache import LogCache
from desktop.table.frame import Frame, Size
from desktop.table.game_presenter import PresenterFactory
from desktop.table.intents import ChangeView
from desktop.table.keys import PieceKey
from desktop.table.presenter import Beat, PresenterContext
from desktop.widgets.job import Job
from engines.ai.mistakes import Finding
from engines.ai.search import evaluator_of, win_chances
from engines.coaching.reviews import Review, Reviewer
from engines.core.evaluator import Advice
from engines.core.log import LogLine
from engines.core.seats import Onlooker, SeatId, Viewer
from engines.matches.match import Match


@dataclass(frozen=True, slots=True)
class Mistake:
    position: int
    cost: float
    played: Advice
    better: Advice


class Replay(QObject):
    moved = Signal()
    judged = Signal()
    """The graph or the mistakes have changed."""
    reviewed = Signal(object)
    """With the findings of a review that is whole."""

    def __init__(self, match: Match, make_presenter: PresenterFactory, reviewer: Reviewer) -> None:
        super().__init__()
        self.setup, self.length = match.setup, match.position
        self._match, self._make_presenter = match, make_presenter
        self._log_cache, self._reviewer = LogCache(match), reviewer
        self.seat: SeatId = next(iter(self.setup.seating.people or self.setup.seating.ids))
        """Whose chances and decisions are judged."""
        self.viewer: Viewer = self.seat
        self.progress, self.trouble = 0.0, ""
        self.mistakes: list[Mistake] = []
        self._standings: dict[int, list[float]] = {}
        self._draft: object = None
        self._reveal: Beat | None = None
        self._grapher, self._reviewing = Job(self), Job(self)
        self._grapher.progressed.connect(self._note_standings)
        self._reviewing.progressed.connect(self._note_review)
        self._reviewing.failed.connect(self._note_trouble)
        self.go_to(0)

    def start(self) -> None:
        """Whatever was finished before a `stop` is kept."""
        if self._match.game.evaluator and not self._standings:
            self._grapher.start(lambda: [dict(self._each_standing())])
        if self.progress < 1:
            self._review()

    def stop(self) -> None:
        self._reviewing.cancel()

    # The table

    def frame(self, size: Size) -> Frame:
        return (
            self._reveal.frame(size) if self._reveal else self._presenter.frame(self._draft, size)
        )

    def log(self) -> list[LogLine]:
        return self._log_cache.lines_until(
            self.position, self.viewer, self._match.view(self.viewer)
        )

    def go_to(self, position: int) -> None:
        """A move that ended in a reveal is shown with its cards still up."""
        self._stand_at(position)
        if self.position:
            events = self._match.visible_events(self.position, self._presenter.view)
            self._reveal = next((b for b in self._presenter.beats(events) if b.waits), None)
        self.moved.emit()

    def go_to_decision(self, position: int) -> None:
        self._stand_at(position)
        self.moved.emit()

    def look_as(self, viewer: Viewer) -> None:
        self.viewer = viewer
        if not isinstance(viewer, Onlooker) and viewer != self.seat:
            self.seat = viewer
            self._review()
        self.go_to(self.position)

    def press(self, key: PieceKey) -> None:
        if isinstance(intent := self._presenter.press(self._draft, key), ChangeView):
            self._draft, self._reveal = intent.draft, None
            self.moved.emit()

    def branch(self, position: int) -> Match:
        return self._match.until(position)

    def _stand_at(self, position: int) -> None:
        match, self.position = self._match, min(max(position, 0), self.length)
        before = match.view_at(self.position - 1, self.viewer) if self.position else None
        self._presenter = self._make_presenter(
            PresenterContext(match.view_at(self.position, self.viewer), before)
        )
        self._draft, self._reveal = self._presenter.open_draft(self._draft), None

    # The judgement

    @property
    def chances(self) -> dict[int, float]:
        """Of the seat's side, with every card known, at each position that can be judged."""
        side = self.setup.seating[self.seat].side
        return {position: each[side] for position, each in self._standings.items()}

    def _each_standing(self) -> Iterator[tuple[int, list[float]]]:
        game, clock = self._match.game, 0
        for position in range(self.length + 1):
            state = self._match.state_at(position)
            if (now := evaluator_of(game).clock(state)) != clock or position == self.length:
                yield position, win_chances(game, state)
                clock = now

    def _review(self) -> None:
        if self._match.game.evaluator is None:
            return
        self._reviewing.start(partial(self._reviewer.review, self.seat))
        self._note_review(Review(0))

    def _note_standings(self, standings: dict[int, list[float]]) -> None:
        self._standings = standings
        self.judged.emit()

    def _note_review(self, review: Review) -> None:
        self.progress, self.trouble = review.done, ""
        self.mistakes = [*map(self._mistake, review.mistakes)]
        if review.mistakes:
            self.reviewed.emit(review.mistakes)
        self.judged.emit()

    def _note_trouble(self, why: str) -> None:
        self.trouble = why
        self.judged.emit()

    def _mistake(self, found: Finding) -> Mistake:
        describe, choice = evaluator_of(self._match.game).describe, found.choice
        played, better = (describe(choice.view, move) for move in (choice.move, found.better))
        return Mistake(choice.position, found.cost.mean, played, better)
