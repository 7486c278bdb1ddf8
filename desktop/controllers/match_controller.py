"""Carrying out what a person asks of a refereed table, and saying what the table should show.

The work is in four parts: `RunningMatch` makes the moves, `Privacy` says whose view is on the
screen, `MoveBuilder` keeps the move that is half built, and `Pacer` times the beats and the AI.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from PySide6.QtCore import QObject, Signal

from desktop.controllers.background_review import BackgroundReview
from desktop.controllers.log_cache import LogCache
from desktop.controllers.move_builder import MoveBuilder
from desktop.controllers.pacer import Pacer
from desktop.controllers.privacy import Privacy
from desktop.controllers.running_match import RunningMatch, Watching
from desktop.controllers.sound_cues import SoundCues
from desktop.table.all_may_look import all_may_look
from desktop.table.effect_badges import effect_badges
from desktop.table.frame import Frame, Prompt, Size
from desktop.table.game_presenter import AnyPresenter, PresenterFactory
from desktop.table.intents import (
    SUGGEST,
    Action,
    AskForHand,
    ChangeView,
    Commit,
    Edit,
    Intent,
    MakeRuling,
    Proceed,
    Refusal,
    Suggest,
)
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult, Ending, PresenterContext
from engines.ai.search import evaluator_of
from engines.core.log import LogLine, Sound
from engines.core.seats import Onlooker, SeatId, Viewer
from engines.dice.rolls import Roll
from engines.dice.throws import Throw
from engines.files.preferences import Settings
from engines.matches.match import Match, Opaque
from engines.puzzles.practice import Exercise

NO_HELP = Refusal("In a puzzle, the play is yours to find.")
_NO_SUGGESTION = Action("Lay out your play", lambda: NO_HELP, is_ready=False)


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
        puzzle: Exercise | None = None,
    ) -> None:
        """`retrying` is the position of a decision that is being tried again."""
        super().__init__()
        self.match, self.setup, self.retrying = match, match.setup, retrying
        self.make_presenter, self.settings, self.puzzle = make_presenter, settings, puzzle
        self._log_cache, self._sound_cues = LogCache(match), SoundCues(match)
        self.privacy = Privacy(match.seating, watching.viewer if watching else None)
        self.running = RunningMatch(
            match, self.privacy, watching, self._present_last_move, self.refused.emit
        )
        self.running.last_move = match.position + 1 if puzzle else None
        self.builder = MoveBuilder(self._present())
        self.pacer = Pacer(self, self.running)
        self.background_review = BackgroundReview(self, match)
        self.pacer.beat_ended.connect(self._end_beat)
        self.pacer.ai_moved.connect(self._take_ai_move)

    def configure(self, settings: Settings) -> None:
        self.settings = settings
        self.builder.presenter = self._present()
        self.changed.emit()

    # What to show

    @property
    def view(self) -> Opaque:
        return self.builder.presenter.view

    @property
    def private_view(self) -> Opaque | None:
        """The deciding person's view, while it is the one on the screen."""
        access = self.privacy.access
        return self.view if access.acting and access.is_private and not self.running.beat else None

    def frame(self, size: Size) -> Frame:
        if beat := self.running.beat:
            return self._with_badges(beat.frame(size), size)
        frame = self.builder.frame(size)
        if self.puzzle:
            frame = replace(frame, prompt=_without_suggestions(frame.prompt))
        if not self.builder.drafts.can_undo:
            frame = self._with_badges(frame, size)
        if peeker := self.privacy.peeker:
            name = self.match.seating[peeker].name
            return replace(frame, prompt=_peek_prompt(name, bool(self.privacy.access.curtain_for)))
        return frame

    def _with_badges(self, frame: Frame, size: Size) -> Frame:
        recent = self._log_cache.recent(self.privacy.access.viewer, self.view, self._untold)
        key_of = self.builder.presenter.parts.key_of
        badges = [*effect_badges(recent, frame.pieces, key_of, self.own_side, size)]
        is_public = self.privacy.access.viewer is Onlooker.PUBLIC and not self.curtain_for
        if is_public and self.match.seating.keeps_secrets and self.match.decision:
            badges.append(all_may_look(frame, size))
        return replace(frame, pieces=(*frame.pieces, *badges))

    @property
    def _untold(self) -> int:
        return beat.untold if (beat := self.running.beat) else 0

    @property
    def own_side(self) -> int:
        return self.match.seating.side_of(self.privacy.access.viewer)

    def new_sounds(self) -> list[Sound]:
        """Each is given once."""
        beat = self.running.beat
        return self._sound_cues.take(self.view, beat.untold if beat else None)

    def log(self) -> list[LogLine]:
        privacy = self.privacy
        return self._log_cache.lines(
            privacy.access.viewer, self.view, missed_after=privacy.missed_after, untold=self._untold
        )

    def shared_log(self) -> list[LogLine]:
        """The log that everyone at the screen may know, whoever is looking now."""
        viewer = self.privacy.resting_viewer
        return self._log_cache.lines(viewer, self.match.view(viewer), untold=self._untold)

    @property
    def curtain_for(self) -> str | None:
        """The name of the person to whom the machine should be passed."""
        is_busy = self.running.beat or self.running.is_paused
        seat = None if is_busy else self.privacy.access.curtain_for
        return self.match.seating[seat].name if seat else None

    @property
    def ending(self) -> Ending | None:
        return None if self.running.beat else self.builder.presenter.ending()

    @property
    def peekers(self) -> dict[SeatId, str]:
        """The names of those who are being asked on the public table, and so may peek.

        It follows from the position alone. Of those who share their secrets, it has the first.
        """
        access, decision, seating = self.privacy.access, self.match.decision, self.match.seating
        is_busy = self.running.beat or self.running.is_paused
        if not (access.acting and decision) or access.is_private or is_busy:
            return {}
        first_with_sight: dict[frozenset[SeatId], SeatId] = {}
        for seat in self.builder.presenter.peekers(decision.seat):
            first_with_sight.setdefault(seating.sight(seat), seat)
        return {seat: seating[seat].name for seat in first_with_sight.values()}

    # Gestures, which mean nothing during a beat

    def drop_result(self, source: PieceKey, target: PieceKey) -> DropResult | None:
        return None if self.running.beat else self.builder.drop(source, target)

    def drop(self, source: PieceKey, target: PieceKey) -> None:
        if result := self.drop_result(source, target):
            self.perform(result.intent)

    def press(self, key: PieceKey) -> None:
        if not self.running.beat and (intent := self.builder.press(key)):
            self.perform(intent)

    def actions(self, key: PieceKey) -> Sequence[Action]:
        return () if self.running.beat else self.builder.actions(key)

    def activate(self, key: PieceKey) -> None:
        if actions := self.actions(key):
            self.perform(actions[0].intent())

    def perform(self, intent: Intent) -> None:
        match intent:
            case Edit(draft):
                self.builder.drafts.add(draft)
                self.changed.emit()
            case Suggest() if self.puzzle:
                self.refused.emit(NO_HELP)
            case Suggest(own_way) if own_way:
                self.match.note_help()
                self.perform(own_way())
            case Suggest():
                self.match.note_help()
                game = self.match.game
                move = game.candidates(self.view)[0]
                self.builder.suggest(move, evaluator_of(game).describe(self.view, move))
                self.changed.emit()
            case ChangeView(draft):
                self.builder.drafts.amend(draft)
                self.changed.emit()
            case Commit(answers, then_visit):
                self.builder.note_commit(self.match.position)
                self.running.queue(answers)
                self.privacy.asking_for_hand = then_visit
                self.carry_on(self.running.play_next_queued(stop=True))
            case AskForHand(seat):
                self.privacy.asking_for_hand = seat
                self.carry_on()
            case MakeRuling(ruling):
                self.running.queue(())
                self.carry_on(self.running.play(ruling, stop=True))
            case Proceed() if self.privacy.peeker:
                self.end_peek()
            case Proceed():
                self._end_beat()
            case Refusal():
                self.refused.emit(intent)
            case _:
                assert_never(intent)

    def roll(self, roll: Roll, *, is_secret: bool) -> Throw:
        thrown = self.match.roll(roll, is_secret=is_secret)
        self.changed.emit()
        return thrown

    # The curtain

    def lift_curtain(self) -> None:
        if not self.privacy.access.curtain_for:
            return
        self.privacy.lift_curtain()
        if self.privacy.peeker:
            self.builder.begin_peek(self._present())
            self.changed.emit()
        else:
            self.carry_on()

    def lower_curtain(self) -> None:
        if self.match.seating.keeps_secrets and self.privacy.sight:
            self.privacy.put_away()
            self.carry_on()

    def peek(self, seat: SeatId) -> None:
        """Bring down the curtain that names this seat."""
        if seat in self.peekers:
            self.privacy.peeker = seat
            self.builder.begin_peek(self._present())
            self.changed.emit()

    def end_peek(self) -> None:
        if self.privacy.peeker:
            self.privacy.put_away()
            self.builder.end_peek(self._present())
            self.changed.emit()

    # Undo and redo, of the draft first and then of the match

    @property
    def can_undo(self) -> bool:
        can_step = self.builder.drafts.can_undo or self.match.undo_target is not None
        is_fixed = self.running.watching or (self.puzzle and not self.builder.drafts.can_undo)
        return can_step and not is_fixed

    @property
    def can_redo(self) -> bool:
        can_step = self.builder.drafts.can_redo or self.match.redo_target is not None
        return can_step and not self.running.watching

    @property
    def undo_needs_consent(self) -> bool:
        is_local = self.privacy.peeker or self.builder.drafts.can_undo
        return not is_local and self.match.undo_needs_consent

    def undo(self) -> None:
        if self.privacy.peeker:
            self.end_peek()
        elif self.builder.drafts.can_undo:
            self.builder.drafts.undo()
            self.changed.emit()
        elif self.can_undo and (target := self.match.undo_target) is not None:
            self.go_to(target, logged=self.undo_needs_consent)

    def redo(self) -> None:
        self.end_peek()
        if self.builder.drafts.can_redo:
            self.builder.drafts.redo()
            self.changed.emit()
        elif self.can_redo and (target := self.match.redo_target) is not None:
            self.go_to(target, logged=False)

    def go_to(self, position: int, *, logged: bool) -> None:
        if self.match.has_disclosed_since(position):
            self.match.note_help()
        self.running.go_to(position, logged=logged)
        self.builder.reopen(position)
        self.carry_on()

    # The flow of play

    def carry_on(self, has_moved: bool = False) -> None:
        """Make the moves that are waiting, show the result, and wake whoever is next."""
        while not self.running.beat and self.running.play_next_queued(stop=False):
            has_moved = True
        self.builder.begin(self._present(has_moved))
        self.pacer.schedule(self.settings.pace)
        if not self.running.watching and self.retrying is None and not self.puzzle:
            self.background_review.follow()
        self.changed.emit()

    def stop(self) -> None:
        self.pacer.stop()
        self.background_review.stop()

    def set_paused(self, is_paused: bool) -> None:
        self.end_peek()
        self.running.is_paused = is_paused
        if not self.running.beat:
            self.pacer.schedule(self.settings.pace)
        self.changed.emit()

    def _take_ai_move(self, move: Opaque) -> None:
        if self.running.play(move, stop=False):
            self.carry_on(has_moved=True)

    def _end_beat(self) -> None:
        if self.running.beat:
            self.running.end_beat()
            self.carry_on(has_moved=True)

    def _present(self, has_moved: bool = False) -> AnyPresenter:
        """A presenter for whoever may look at the screen now."""
        self.privacy.follow(self.match.decision)
        access, match = self.privacy.access, self.match
        before = match.view_at(match.position - 1, access.viewer) if has_moved else None
        view, shows_odds = match.view(access.viewer), self.settings.show_odds
        return self.make_presenter(
            PresenterContext(
                view, before, access.acting, access.is_private, shows_odds, not self.puzzle
            )
        )

    def _present_last_move(self, viewer: Viewer) -> AnyPresenter:
        view, before = self.match.view(viewer), self.match.view_at(self.match.position - 1, viewer)
        return self.make_presenter(
            PresenterContext(view, before, shows_odds=self.settings.show_odds)
        )


def _without_suggestions(prompt: Prompt) -> Prompt:
    is_main = prompt.main and prompt.main.label == SUGGEST.label
    extras = tuple(each for each in prompt.extras if each.label != SUGGEST.label)
    return replace(prompt, main=_NO_SUGGESTION if is_main else prompt.main, extras=extras)


def _peek_prompt(name: str, is_curtained: bool) -> Prompt:
    title = f"{name} peeks"
    if is_curtained:
        return Prompt(title, extras=(Action("Back to the table", Proceed, "P"),))
    return Prompt(title, "Everyone else, look away.", Action("Hide my cards", Proceed))
