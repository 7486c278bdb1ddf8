"""Timing at the table: how long a beat is held, and when the AI is asked for its move."""

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.controllers.running_match import RunningMatch
from desktop.theme import motion
from desktop.widgets.job import Job
from engines.ai.agents import agent_chance
from engines.simulation.ai_moves import timely_move


class Pacer(QObject):
    beat_ended = Signal()
    ai_moved = Signal(object)

    def __init__(self, parent: QObject, running: RunningMatch) -> None:
        super().__init__(parent)
        self._running = running
        self._thinking = Job(self)
        self._thinking.progressed.connect(self.ai_moved)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._wake)

    @property
    def is_waiting_for_a_person(self) -> bool:
        if self._running.beat:
            return not self._timer.isActive()
        return self._running.ai_level is None

    def schedule(self, pace: float) -> None:
        """Start the wait for whatever comes next without a person, if anything does."""
        self.stop()
        running = self._running
        has_people = bool(running.match.seating.people) and not running.watching
        if beat := running.beat:
            if not beat.waits:
                self._timer.start(motion.paced(motion.BEAT * beat.length, pace))
            elif not has_people:
                self._timer.start(motion.paced(motion.WATCHED_RESULT, pace or 1))
        elif running.ai_level and running.watching and running.watching.is_example and not pace:
            self._timer.start(motion.STILL_MOVE)
        elif running.ai_level:
            pause = motion.AI_PAUSE if has_people else motion.WATCHED_AI_PAUSE
            self._timer.start(motion.paced(pause, pace))

    def stop(self) -> None:
        self._timer.stop()
        self._thinking.cancel()

    def skip_beat(self) -> None:
        if self._running.beat and self._timer.isActive():
            self.beat_ended.emit()

    def _wake(self) -> None:
        match = self._running.match
        if self._running.beat:
            self.beat_ended.emit()
        elif (level := self._running.ai_level) and (decision := match.decision):
            view = match.view(decision.seat)
            chance = agent_chance(match.seed, decision.seat, match.position)
            self._thinking.start(lambda: [timely_move(match.game.id, level, view, chance)])
