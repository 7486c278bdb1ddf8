"""A match at the table: the moves that are waiting to be made, and the beats still to be shown."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from desktop.controllers.privacy import Privacy
from desktop.table.game_presenter import AnyPresenter
from desktop.table.intents import Refusal
from desktop.table.presenter import Beat
from engines.core.errors import IllegalMove
from engines.core.seats import SeatId, Viewer
from engines.matches.match import Match, Opaque


@dataclass(frozen=True, slots=True)
class Watching:
    """The AI plays every seat, and the screen keeps to one viewer."""

    viewer: Viewer
    levels: Mapping[SeatId, str]
    last_move: int | None = None
    is_example: bool = False
    """It is there to be followed, so it does not rush by even with motion off."""


class RunningMatch:
    def __init__(
        self,
        match: Match,
        privacy: Privacy,
        watching: Watching | None,
        present_last_move: Callable[[Viewer], AnyPresenter],
        on_refusal: Callable[[Refusal], None],
    ) -> None:
        self.match, self.watching, self._privacy = match, watching, privacy
        self._present_last_move, self._on_refusal = present_last_move, on_refusal
        self._queued: deque[tuple[SeatId, Opaque]] = deque()
        self._beats: deque[Beat] = deque()
        self._beat_count = 0
        self.is_paused = False
        """While the GM rules, the AI waits and no curtain comes down."""
        self.last_move: int | None = None
        """In a puzzle, the position at which play stops."""

    @property
    def beat(self) -> Beat | None:
        """The moment of the last move that is on show, if any is."""
        return self._beats[0] if self._beats else None

    @property
    def beat_index(self) -> int | None:
        return self._beat_count - len(self._beats) if self._beats else None

    @property
    def ai_level(self) -> str | None:
        """The level that is to move now, if an AI is."""
        if self.is_paused or self._is_at_its_end or (decision := self.match.decision) is None:
            return None
        if watching := self.watching:
            is_done = watching.last_move is not None and self.match.position >= watching.last_move
            return None if is_done else watching.levels[decision.seat]
        return self.match.seating[decision.seat].ai

    @property
    def _is_at_its_end(self) -> bool:
        return self.match.position == self.last_move

    @property
    def may_rule(self) -> bool:
        if self.last_move is not None:
            return False
        return bool(self.match.game.rulings and self.match.decision) and not self.watching

    def play(self, move: Opaque, *, stop: bool) -> bool:
        """Returns whether the move was legal. Undo comes back to a move that is a `stop`."""
        try:
            self.match.play(move, stop=stop)
        except IllegalMove as error:
            self._on_refusal(Refusal.of(error))
            return False
        self._privacy.note_move(self.match.seating, self.match.position)
        # A reveal is for everyone, so in hot-seat it is shown from the public's view.
        presenter = self._present_last_move(self._privacy.resting_viewer)
        events = self.match.visible_events(self.match.position, presenter.view)
        self._beats = deque(presenter.beats(events))
        self._beat_count = len(self._beats)
        if self._beats:
            self._queued.clear()
            self._privacy.put_away()
        return True

    def queue(self, moves: Iterable[tuple[SeatId, Opaque]]) -> None:
        """Each move is made when its seat's turn comes."""
        self._queued = deque(moves)

    def play_next_queued(self, *, stop: bool) -> bool:
        """Returns whether a move was made. If the next one cannot be, the rest are dropped."""
        if not self._queued or self.ai_level or self._is_at_its_end:
            return False
        decision, (seat, move) = self.match.decision, self._queued.popleft()
        if decision and decision.seat == seat and self.play(move, stop=stop):
            return True
        self._queued.clear()
        return False

    def end_beat(self) -> None:
        self._beats.popleft()

    def go_to(self, position: int, *, logged: bool) -> None:
        self.match.go_to(position, logged=logged)
        self._privacy.note_undo(self.match.seating)
        self._queued.clear()
        self._beats.clear()
