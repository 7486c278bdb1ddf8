"""Running the open table: whose hand may show, undo, and going back over the game."""

from PySide6.QtCore import QObject, Signal

from desktop.controllers.log_cache import LogCache
from desktop.table.intents import Refusal
from engines.core.errors import IllegalMove
from engines.core.log import LogLine
from engines.core.seats import Hands, Onlooker, SeatId, Viewer
from engines.dice.rolls import Roll
from engines.dice.throws import Throw
from engines.matches.match import Match
from engines.open_table.moves import Move, Reveal, Sit, Told
from engines.open_table.state import Board


class OpenTableController(QObject):
    changed = Signal(object)
    """With what was told of the move that has just been made, if one has."""
    refused = Signal(object)

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match, self.setup = match, match.setup
        seating = match.setup.seating
        self.keeps_secrets = len(seating.ids) > 1 and seating.hands is not Hands.OPEN
        self.replaying: int | None = None
        """The position on show, while the game is being replayed."""
        self._lifted: SeatId | None = None
        self._log_cache = LogCache(match)

    # What to show

    @property
    def actor(self) -> SeatId:
        actor: SeatId = self.match.state.table.actor
        return actor

    @property
    def is_curtained(self) -> bool:
        return self.keeps_secrets and self._lifted != self.actor

    @property
    def viewer(self) -> Viewer:
        return Onlooker.AUDIENCE if self.is_curtained else self.actor

    def table(self, viewer: Viewer) -> Board:
        match, at = self.match, self.replaying
        table: Board = (match.view(viewer) if at is None else match.view_at(at, viewer)).table
        return table

    def log(self) -> list[LogLine]:
        """It is the same for everyone."""
        at = self.match.position if self.replaying is None else self.replaying
        return self._log_cache.lines_until(at, Onlooker.AUDIENCE, None)

    # Doing

    def play(self, move: Move, *, stop: bool = True) -> bool:
        """Without a `stop`, it is undone together with the move before."""
        try:
            self.match.play(move, stop=stop and not isinstance(move, Sit))
        except IllegalMove as error:
            self.refused.emit(Refusal.of(error))
            return False
        if isinstance(move, Sit | Reveal):
            self._lifted = None
        self.changed.emit(self._told(self.match.position))
        return True

    def roll(self, roll: Roll, *, is_secret: bool) -> Throw:
        thrown = self.match.roll(roll, is_secret=is_secret)
        self.changed.emit(None)
        return thrown

    def toggle_curtain(self) -> None:
        self._lifted = self.actor if self.is_curtained and self.replaying is None else None
        self.changed.emit(None)

    def lower_curtain(self) -> None:
        if not self.is_curtained:
            self.toggle_curtain()

    # The past

    @property
    def undo_needs_consent(self) -> bool:
        return self.match.undo_needs_consent

    def undo(self) -> None:
        self._go_to(self.match.undo_target, logged=self.undo_needs_consent)

    def redo(self) -> None:
        self._go_to(self.match.redo_target, logged=False)

    def replay(self, position: int | None) -> None:
        """Show an earlier position, with the hands hidden. None returns to the game."""
        is_next = self.replaying is not None and position == self.replaying + 1
        self.replaying, self._lifted = position, None
        self.changed.emit(self._told(position) if position and is_next else None)

    def _go_to(self, position: int | None, *, logged: bool) -> None:
        if position is not None:
            self.match.go_to(position, logged=logged)
            self._lifted = self._lifted if self._lifted == self.actor else None
            self.changed.emit(None)

    def _told(self, position: int) -> Told:
        told: Told = self.match.visible_events(position, None)[0]
        return told
