"""What a screen may ask of the window."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from engines.coaching.lessons import Lesson
from engines.core.records import Record
from engines.files.library import Library
from engines.files.preferences import Settings
from engines.matches.match import Match, Setup

if TYPE_CHECKING:
    from desktop.controllers.match_controller import MatchController
    from desktop.controllers.replay import Replay
    from desktop.controllers.running_match import Watching
    from engines.adventures.run import AdventureRun
    from engines.game import AnyGame
    from engines.puzzles.practice import Exercise


class ReturnTo(NamedTuple):
    """The way back from a game that is part of something else."""

    name: str
    go: Callable[[], object]
    ahead: str = ""
    """For the GM: where this scene leads."""


class Navigator(Protocol):
    library: Library
    settings: Settings

    def go_home(self) -> None: ...

    def set_up(self, setup: Setup) -> None:
        """Show the set-up screen. With a carry-over, it chooses the party's next scene."""

    def begin(self, setup: Setup) -> None: ...

    def keep_score(self, setup: Setup, return_to: ReturnTo | None = None) -> None:
        """Open a scene for a table with real cards and dice. Its seating is not used."""

    def begin_open_table(self, setup: Setup) -> None: ...

    def teach(self, game: AnyGame, lesson: Lesson) -> None: ...

    def solve(self, exercise: Exercise) -> None: ...

    def quest(self, game: AnyGame) -> None:
        """Go on with the game's quest or, if none is under way, ask about a new one."""

    def review(self, finished: MatchController) -> None: ...

    def retry(self, replay: Replay, position: int) -> None: ...

    def resume(self, autosave: Path, return_to: ReturnTo | None = None) -> None: ...

    def watch(self, match: Match, watching: Watching, return_to: ReturnTo) -> None: ...

    def open_workshop(
        self, game: AnyGame, item: Record | None = None, path: Path | None = None
    ) -> None:
        """With no path, the item joins the library at its first change."""

    def travel(self, adventure_run: AdventureRun) -> None: ...

    def choose_file(self) -> None: ...

    def edit_settings(self) -> None: ...

    def change_settings(self, settings: Settings) -> None: ...

    def toggle_mute(self) -> None: ...

    def toggle_players(self) -> None:
        """Open or close the players' window, which shows the screen's `for_players()`."""

    def update_players(self) -> None:
        """The screen has something new for the players' window."""
