"""What the table says to help: a hint, a lesson's remark, or its view of a second try."""

from dataclasses import dataclass, replace
from itertools import chain

from PySide6.QtCore import QObject, Signal

from desktop.controllers.match_controller import NO_HELP, MatchController
from desktop.table.intents import Commit, Edit, Refusal
from desktop.widgets.job import Job
from engines.ai.mistakes import Finding
from engines.coaching.hints import Hint, hints, tie_among
from engines.coaching.lessons import lesson_in
from engines.coaching.reviews import Reviewer
from engines.matches.match import Opaque


@dataclass(frozen=True, slots=True)
class CoachMessage:
    heading: str
    text: str = ""
    rule: str = ""
    move: Opaque | None = None
    """What it would have the player do."""
    hints: tuple[Hint, ...] = ()
    is_sharpening: bool = False
    """Whether the hints are still being played out."""


_NOT_NOW = Refusal("A hint draws on your hand, so it is given only while your hand is on show.")


class Coach(QObject):
    changed = Signal()

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self._controller, self._match = controller, controller.match
        self._lesson = lesson_in(self._match)
        self._moment: object = None
        self._hint: CoachMessage | None = None
        self._untouched_draft: object = None
        """While this is the draft, the table follows whichever hint is best."""
        self._retry_message: CoachMessage | None = None
        self._retried = controller.retrying
        self._hinter, self._judge = Job(self), Job(self)
        self._hinter.progressed.connect(self._show_hints)
        self._hinter.failed.connect(lambda why: self._say(CoachMessage("No hint", why)))
        self._judge.progressed.connect(self._show_judgement)
        controller.changed.connect(self._follow)

    @property
    def is_available(self) -> bool:
        return self._match.game.evaluator is not None

    @property
    def shows_odds(self) -> bool:
        return self._controller.settings.show_odds

    @property
    def message(self) -> CoachMessage | None:
        if puzzle := self._controller.puzzle:
            return CoachMessage(puzzle.title, puzzle.goal)
        return self._hint or self._remark() or self._retry_message

    def toggle_hint(self) -> None:
        view = self._controller.private_view
        self._hinter.cancel()
        if self._hint:
            self._say(None)
        elif self._controller.puzzle:
            self._controller.perform(NO_HELP)
        elif view is not None:
            self._match.note_help()
            self._moment = self._now
            self._untouched_draft = self._controller.builder.drafts.current
            self._say(CoachMessage("Hint", is_sharpening=True))
            self._hinter.start(lambda: chain(hints(self._match.game, view), [None]))
        elif self._controller.peekers:
            self._controller.perform(_NOT_NOW)

    def show_move(self, move: Opaque) -> None:
        """From now on a sharper hint leaves the table as it is."""
        self._lay_out(move)
        self._untouched_draft = None

    def _lay_out(self, move: Opaque) -> None:
        if self._hint:
            self._say(replace(self._hint, move=move))
        if draft := self._controller.builder.draft_of(move):
            self._controller.perform(Edit(draft))

    def play(self, move: Opaque) -> None:
        if decision := self._match.decision:
            self._controller.perform(Commit(((decision.seat, move),)))

    def _say(self, hint: CoachMessage | None) -> None:
        self._hint = hint
        self.changed.emit()

    def _show_hints(self, found: list[Hint] | None) -> None:
        """None follows the last of them."""
        if (old := self._hint) is None or found is None:
            self._say(old and replace(old, text=tie_among(old.hints), is_sharpening=False))
            return
        heading = "Hint: your chance of winning" if self.shows_odds else "Hint: the best first"
        builder = self._controller.builder
        is_untouched = builder.drafts.current is self._untouched_draft
        if not is_untouched and all(each.move != old.move for each in found):
            found += [each for each in old.hints if each.move == old.move]
        self._say(replace(old, heading=heading, hints=tuple(found)))
        if is_untouched and old.move != found[0].move:
            self._lay_out(found[0].move)
            self._untouched_draft = builder.drafts.current

    def _remark(self) -> CoachMessage | None:
        game, lesson, decision = self._match.game, self._lesson, self._match.decision
        if lesson and self._controller.ending:
            return CoachMessage(lesson.about, lesson.closing)
        view = self._controller.private_view
        if lesson and decision and view and (remark := lesson.remark(game, view, decision)):
            move = game.parse_move(remark.move) if remark.move else None
            return CoachMessage(lesson.about, remark.say, remark.rule, move)
        return None

    @property
    def _now(self) -> object:
        return len(self._match.entries), self._controller.private_view is None

    def _follow(self) -> None:
        """A hint is for one decision and one pair of eyes."""
        if self._now != self._moment:
            self._moment, self._hint = self._now, None
            self._hinter.cancel()
            self._follow_retry()
        self.changed.emit()

    def _follow_retry(self) -> None:
        match, position = self._match, self._controller.retrying
        if position is None:
            return
        if match.position <= position:
            self._judge.cancel()
            self._retried = position
            self._retry_message = CoachMessage(
                "Try again", "There was a better play here. Can you find it?"
            )
        elif self._retried is not None:
            self._retried, self._retry_message = (
                None,
                CoachMessage("Try again", "Weighing your play…"),
            )
            reviewer = Reviewer(match)
            judging = reviewer.judge([position])
            self._judge.start(lambda: ([reviewer.mistake_at(position)] for _ in judging))

    def _show_judgement(self, found: list[Finding | None]) -> None:
        text = "Well played: the coach finds nothing better."
        for mistake in filter(None, found):
            text = f"That costs about {mistake.cost.mean:.0%} of a win. Undo, and try once more."
        self._retry_message = CoachMessage("Try again", text)
        self.changed.emit()
