"""Beginning, resuming and watching matches."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeAlias

from desktop.controllers.match_controller import MatchController
from desktop.controllers.open_table import OpenTableController
from desktop.controllers.record_keeper import note_mistakes, note_result
from desktop.controllers.replay import Replay
from desktop.controllers.running_match import Watching
from desktop.controllers.score import ScoreController
from desktop.table.game_presenter import PresenterFactory
from engines.coaching.lessons import Lesson
from engines.files import autosave
from engines.files.autosave import Autosave
from engines.files.journal import Journal
from engines.files.library import Library
from engines.files.preferences import Settings
from engines.game import AnyGame
from engines.matches.match import Match, Setup
from engines.puzzles.practice import Exercise
from engines.scorekeeping import at_a_real_table

Controller: TypeAlias = MatchController | OpenTableController | ScoreController


def fresh_seed() -> int:
    return secrets.randbits(48)


@dataclass(frozen=True, slots=True)
class MatchOpener:
    make_presenter: Callable[[AnyGame], PresenterFactory]
    settings: Settings
    library: Library

    def begin(self, setup: Setup) -> MatchController:
        return self._refereed(self._autosaved(Match.begin(setup, fresh_seed())))

    def begin_open_table(self, setup: Setup) -> Controller:
        return OpenTableController(self._autosaved(Match.begin(setup, fresh_seed())))

    def keep_score(self, setup: Setup) -> Controller:
        match = Match.begin(at_a_real_table(setup), fresh_seed())
        return ScoreController(self._autosaved(match), self.library)

    def resume(self, path: Path) -> Controller:
        """Go on with an autosave, in its own file."""
        return self._take_up(autosave.resume(path, self.library.notify))

    def open(self, found: Journal) -> Controller:
        """A named save is left as it is: play goes on in a new autosave."""
        self._autosaved(found.match)
        return self._take_up(found)

    def watch(self, match: Match, watching: Watching) -> MatchController:
        return MatchController(match, self.make_presenter(match.game), self.settings, watching)

    def teach(self, game: AnyGame, lesson: Lesson) -> MatchController:
        return self._refereed(self._autosaved(lesson.begin(game)))

    def review(self, finished: MatchController) -> Replay:
        replay = Replay(
            finished.match, finished.make_presenter, finished.background_review.reviewer
        )
        replay.reviewed.connect(partial(note_mistakes, self.library, finished.match))
        return replay

    def solve(self, exercise: Exercise) -> MatchController:
        """A puzzle is one move long, so it is not saved."""
        make_presenter = self.make_presenter(exercise.game)
        return MatchController(exercise.begin(), make_presenter, self.settings, puzzle=exercise)

    def retry(self, replay: Replay, position: int) -> MatchController:
        return self._refereed(self._autosaved(replay.branch(position), is_retry=True), position)

    def _autosaved(self, match: Match, *, is_retry: bool = False) -> Match:
        Autosave(match, self.library.notify, is_retry=is_retry)
        return match

    def _take_up(self, found: Journal) -> Controller:
        if found.notice:
            self.library.notify(found.notice)
        self.library.keep_pictures(found.pictures)
        if (match := found.match).game.is_refereed:
            return self._refereed(match)
        if match.game.keeps_score:
            return ScoreController(match, self.library)
        return OpenTableController(match)

    def _refereed(self, match: Match, retrying: int | None = None) -> MatchController:
        make_presenter = self.make_presenter(match.game)
        controller = MatchController(match, make_presenter, self.settings, retrying=retrying)
        if match.outcome is None:
            controller.changed.connect(partial(note_result, self.library, match))
        return controller
