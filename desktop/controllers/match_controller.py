"""Running one match at the table."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import assert_never

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.controllers.audience import Audience
from desktop.controllers.draft_history import DraftHistory
from desktop.controllers.hot_seat import HotSeat, ScreenAccess
from desktop.controllers.log_cache import LogCache
from desktop.controllers.thinker import Thinker
from desktop.table.frame import Frame, Prompt, Size
from desktop.table.intents import (
    Action,
    AskForHand,
    ChangeView,
    Commit,
    Edit,
    Intent,
    MakeRuling,
    Proceed,
    Refusal,
)
from desktop.table.keys import PieceKey
from desktop.table.presenter import (
    AnyPresenter,
    Beat,
    DropResult,
    Ending,
    PresenterContext,
    PresenterFactory,
)
from desktop.theme import motion
from engines.ai.agents import agent_chance
from engines.core.errors import IllegalMove
from engines.core.log import LogLine
from engines.core.seats import SeatId, Viewer
from engines.dice.rolls import Roll
from engines.dice.throws import Throw
from engines.files import journal
from engines.files.preferences import Settings
from engines.matches.match import Match, Opaque


@dataclass(frozen=True, slots=True)
class Watching:
    """The AI plays every seat, and the screen keeps to one viewer."""

    viewer: Viewer
    levels: Mapping[SeatId, str]
    last_move: int | None = None


class MatchController(QObject):
    changed = Signal()
    refused = Signal(object)

    def __init__(
        self,
        match: Match,
        make_presenter: PresenterFactory,
        settings: Settings,
        watching: Watching | None = None,
        retrying: int | None = None,
    ) -> None:
        """`retrying` is the position of a decision that is being tried again."""
        super().__init__()
        self.setup, self.retrying = match.setup, retrying
        self.match, self._make_presenter = match, make_presenter
        self._settings, self._watching = settings, watching
        self._hot_seat = HotSeat(match.seating)
        self._log_cache = LogCache(match)
        self._answers: deque[tuple[SeatId, Opaque]] = deque()
        self._beats: deque[Beat] = deque()
        self._beat_count = 0
        self._committed_drafts: dict[int, object] = {}
        self._last_looks: dict[SeatId, int] = {}
        self._missed_after: int | None = None
        self._drafts_before_peek: DraftHistory | None = None
        self.is_held = False
        """While the GM rules, the AI waits and no curtain comes down."""
        self._thinker = Thinker(self)
        self._thinker.answered.connect(self._take_ai_move)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._wake)
        self._facing = self._face()
        self._presenter = self._present()
        self._drafts = DraftHistory(self._presenter.open_draft(None))

    def start(self) -> None:
        self._carry_on()

    def stop(self) -> None:
        self._timer.stop()
        self._thinker.cancel()

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        self._presenter = self._present()
        self.changed.emit()

    def save_as(self, path: Path) -> None:
        journal.write(self.match, path)

    def roll(self, roll: Roll, *, is_secret: bool) -> Throw:
        thrown = self.match.roll(roll, is_secret=is_secret)
        self.changed.emit()
        return thrown

    # Rulings

    @property
    def may_rule(self) -> bool:
        return bool(self.match.game.rulings and self.match.decision) and not self._watching

    def hold(self, is_held: bool) -> None:
        self.end_peek()
        self.is_held = is_held
        if not self._beats:
            self.stop()
            self._schedule()
        self.changed.emit()

    def play_again(self, ruling: Opaque) -> None:
        """Take the last move back, and make it again under this ruling."""
        move = self.match.game.parse_move(self.match.moves[-1].move)
        self._go_to(self.match.position - 1, logged=True)
        if self._play(ruling, stop=True):
            self._play(move, stop=False)
            self._carry_on(has_moved=True)

    def subject_of(self, key: PieceKey) -> str:
        return self._presenter.subject_of(self._drafts.current, key)

    # What to show

    @property
    def view(self) -> Opaque:
        return self._presenter.view

    @property
    def keeps_secrets(self) -> bool:
        return self._hot_seat.seating.keeps_secrets

    def frame(self, size: Size) -> Frame:
        if self._beats:
            return self._beats[0].frame(size)
        frame = self._presenter.frame(self._drafts.current, size)
        if peeker := self._hot_seat.peeker:
            name = self.match.seating[peeker].name
            return replace(frame, prompt=_peek_prompt(name, bool(self._facing.curtain_for)))
        return frame

    def log(self) -> list[LogLine]:
        view, viewer = self._presenter.view, self._facing.viewer
        missed_after = self._missed_after if self._facing.is_private else None
        untold = self._beats[0].untold if self._beats else 0
        return self._log_cache.lines(viewer, view, missed_after=missed_after, untold=untold)

    def audience(self) -> Audience:
        return Audience(self.match, self._make_presenter)

    @property
    def beat(self) -> int | None:
        """Which of the last move's beats is on show, if any is."""
        return self._beat_count - len(self._beats) if self._beats else None

    @property
    def sight(self) -> frozenset[SeatId]:
        """The seats whose secrets are on the screen."""
        return self.match.seating.sight(self._facing.viewer)

    @property
    def curtain_for(self) -> str | None:
        """The name of the person to whom the machine should be passed."""
        seat = None if self._beats or self.is_held else self._facing.curtain_for
        return self.match.seating[seat].name if seat else None

    @property
    def ending(self) -> Ending | None:
        return None if self._beats else self._presenter.ending()

    @property
    def is_waiting_for_a_person(self) -> bool:
        if self._beats:
            return not self._timer.isActive()
        return self._ai_level() is None

    @property
    def peekers(self) -> dict[SeatId, str]:
        """The names of those who are being asked on the public table, and so may peek.

        It follows from the position alone. Of those who share their secrets, it has the first.
        """
        facing, decision, seating = self._facing, self.match.decision, self.match.seating
        if not (facing.acting and decision) or facing.is_private or self._beats or self.is_held:
            return {}
        first_with_sight: dict[frozenset[SeatId], SeatId] = {}
        for seat in self._presenter.peekers(decision.seat):
            first_with_sight.setdefault(seating.sight(seat), seat)
        return {seat: seating[seat].name for seat in first_with_sight.values()}

    @property
    def is_peeking(self) -> bool:
        return self._hot_seat.peeker is not None

    @property
    def shows_odds(self) -> bool:
        return self._settings.show_odds

    @property
    def private_view(self) -> Opaque | None:
        """The deciding person's view, while it is the one on the screen."""
        is_shown = self._facing.acting and self._facing.is_private and not self._beats
        return self._presenter.view if is_shown else None

    # Gestures

    def drop_result(self, source: PieceKey, target: PieceKey) -> DropResult | None:
        return None if self._beats else self._presenter.drop(self._drafts.current, source, target)

    def drop(self, source: PieceKey, target: PieceKey) -> None:
        if drop_result := self.drop_result(source, target):
            self.perform(drop_result.intent)

    def press(self, key: PieceKey) -> None:
        if not self._beats and (intent := self._presenter.press(self._drafts.current, key)):
            self.perform(intent)

    def actions(self, key: PieceKey) -> Sequence[Action]:
        return () if self._beats else self._presenter.actions(self._drafts.current, key)

    def activate(self, key: PieceKey) -> None:
        if actions := self.actions(key):
            self.perform(actions[0].intent())

    def sketch(self, move: Opaque) -> None:
        if draft := self._presenter.sketch(self._presenter.open_draft(self._drafts.current), move):
            self.perform(Edit(draft))

    def skip(self) -> None:
        if self._beats and self._timer.isActive():
            self._end_beat()

    def lift_curtain(self) -> None:
        if seat := self._facing.curtain_for:
            self._hot_seat.lifted = seat
            self._missed_after = self._last_looks.get(seat)
            if self.is_peeking:
                self._show(None)
            else:
                self._carry_on()

    def peek(self, seat: SeatId) -> None:
        """Bring down the curtain that names this seat. The public draft waits until it is done."""
        if seat in self.peekers:
            self._hot_seat.peeker, self._drafts_before_peek = seat, self._drafts
            self._show(None)

    def end_peek(self) -> None:
        if drafts := self._drafts_before_peek:
            self._drafts_before_peek = None
            self._hot_seat.put_away()
            self._show(drafts)

    def _show(self, drafts: DraftHistory | None) -> None:
        """The same position, to whoever now has the screen."""
        self._facing = self._face()
        self._presenter = self._present()
        self._drafts = drafts or DraftHistory(self._presenter.open_draft(None))
        self.changed.emit()

    def perform(self, intent: Intent) -> None:
        match intent:
            case Edit(draft):
                self._drafts.edit(draft)
                self.changed.emit()
            case ChangeView(draft):
                self._drafts.amend(draft)
                self.changed.emit()
            case Commit(answers, then_visit):
                self._committed_drafts[self.match.position] = self._drafts.current
                self._answers = deque(answers)
                self._hot_seat.visitor = then_visit
                self._carry_on(self._answer(is_first=True))
            case AskForHand(seat):
                self._hot_seat.visitor = seat
                self._carry_on()
            case MakeRuling(ruling):
                self._answers.clear()
                self._carry_on(self._play(ruling, stop=True))
            case Proceed() if self.is_peeking:
                self.end_peek()
            case Proceed():
                self._end_beat()
            case Refusal():
                self.refused.emit(intent)
            case _:
                assert_never(intent)

    # Undo and redo

    @property
    def can_undo(self) -> bool:
        return not self._watching and (self._drafts.can_undo or self.match.undo_target is not None)

    @property
    def can_redo(self) -> bool:
        return not self._watching and (self._drafts.can_redo or self.match.redo_target is not None)

    @property
    def undo_needs_consent(self) -> bool:
        return not (self.is_peeking or self._drafts.can_undo) and self.match.undo_needs_consent

    def undo(self) -> None:
        if self.is_peeking:
            self.end_peek()
        elif self._drafts.can_undo:
            self._drafts.step(-1)
            self.changed.emit()
        elif self.can_undo and (target := self.match.undo_target) is not None:
            self._go_to(target, logged=self.undo_needs_consent)

    def redo(self) -> None:
        self.end_peek()
        if self._drafts.can_redo:
            self._drafts.step(1)
            self.changed.emit()
        elif self.can_redo and (target := self.match.redo_target) is not None:
            self._go_to(target, logged=False)

    def _go_to(self, position: int, *, logged: bool) -> None:
        self.match.go_to(position, logged=logged)
        self._follow_seating()
        self._answers.clear()
        self._beats.clear()
        self._hot_seat.visitor = self._missed_after = None
        self._last_looks = {}
        self._drafts = DraftHistory(self._committed_drafts.get(position))
        self._carry_on()

    # The flow of play

    def _carry_on(self, has_moved: bool = False) -> None:
        """Give the answers that are waiting, show the result, and wake whoever is next."""
        self.stop()
        while not self._beats and self._answer(is_first=False):
            has_moved = True
        self._facing = self._face()
        self._presenter = self._present(has_moved)
        self._drafts = DraftHistory(self._presenter.open_draft(self._drafts.current))
        self._schedule()
        self.changed.emit()

    def _answer(self, *, is_first: bool) -> bool:
        decision = self.match.decision
        if not self._answers or self._ai_level():
            return False
        seat, move = self._answers.popleft()
        if decision and decision.seat == seat and self._play(move, stop=is_first):
            return True
        self._answers.clear()
        return False

    def _play(self, move: Opaque, *, stop: bool) -> bool:
        try:
            self.match.play(move, stop=stop)
        except IllegalMove as error:
            self.refused.emit(Refusal.of(error))
            return False
        self._follow_seating()
        if self._facing.is_private:
            self._last_looks |= dict.fromkeys(self._facing.acting, self.match.position)
        # A reveal is for everyone, so in hot-seat it is staged from the public's view.
        viewer = self._watching.viewer if self._watching else self._hot_seat.resting_viewer
        view, before = (
            self.match.view(viewer),
            self.match.view_at(self.match.position - 1, viewer),
        )
        events = self.match.visible_events(self.match.position, view)
        context = PresenterContext(view, before, shows_odds=self._settings.show_odds)
        self._beats = deque(self._make_presenter(context).beats(events))
        self._beat_count = len(self._beats)
        if self._beats:
            self._answers.clear()
            self._hot_seat.put_away()
        return True

    def _take_ai_move(self, move: Opaque) -> None:
        if self._play(move, stop=False):
            self._carry_on(has_moved=True)

    def _schedule(self) -> None:
        pace, has_company = (
            self._settings.pace,
            bool(self.match.seating.people) and not self._watching,
        )
        if self._beats:
            if not self._beats[0].waits:
                self._timer.start(motion.paced(motion.BEAT * self._beats[0].length, pace))
            elif not has_company:
                self._timer.start(motion.paced(motion.WATCHED_RESULT, pace or 1))
        elif self._ai_level():
            pause = motion.AI_PAUSE if has_company else motion.WATCHED_AI_PAUSE
            self._timer.start(motion.paced(pause, pace))

    def _wake(self) -> None:
        if self._beats:
            self._end_beat()
        elif (level := self._ai_level()) and (decision := self.match.decision):
            chance = agent_chance(self.match.seed, decision.seat, self.match.position)
            self._thinker.ask(self.match.game.id, level, self.match.view(decision.seat), chance)

    def _end_beat(self) -> None:
        if self._beats:
            self._beats.popleft()
            self._carry_on(has_moved=True)

    def _ai_level(self) -> str | None:
        """The level that is to move now, if an AI is."""
        if self.is_held or (decision := self.match.decision) is None:
            return None
        if watching := self._watching:
            is_done = watching.last_move is not None and self.match.position >= watching.last_move
            return None if is_done else watching.levels[decision.seat]
        return self.match.seating[decision.seat].ai

    def _follow_seating(self) -> None:
        if self._hot_seat.seating != self.match.seating:
            self._hot_seat = HotSeat(self.match.seating)

    def _face(self) -> ScreenAccess:
        if self._watching:
            return ScreenAccess(self._watching.viewer)
        return self._hot_seat.facing(self.match.decision)

    def _present(self, has_moved: bool = False) -> AnyPresenter:
        facing, match = self._facing, self.match
        before = match.view_at(match.position - 1, facing.viewer) if has_moved else None
        view, shows_odds = match.view(facing.viewer), self._settings.show_odds
        return self._make_presenter(
            PresenterContext(view, before, facing.acting, facing.is_private, shows_odds)
        )


def _peek_prompt(name: str, is_curtained: bool) -> Prompt:
    title = f"{name} peeks"
    if is_curtained:
        return Prompt(title, extras=(Action("Back to the table", Proceed, "P"),))
    return Prompt(title, "Everyone else, look away.", Action("Hide my cards", Proceed))
