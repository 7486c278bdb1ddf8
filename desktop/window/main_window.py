"""The one window, and the way from screen to screen.

Each screen is imported when it is first shown, so that launch pays for the home screen alone.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QMainWindow, QWidget

from desktop.registry import ui_of
from desktop.screens.home import HomeScreen
from desktop.screens.navigator import ReturnTo
from desktop.screens.players.window import IDLE, FacesPlayers, PlayersWindow
from desktop.theme import style_sheet
from desktop.theme.app_icon import app_icon
from desktop.widgets.dialogs import Dialog, tell
from desktop.widgets.faults import survives_faults
from desktop.widgets.file_drop import FileDrop
from desktop.widgets.scroller import Scroller
from desktop.widgets.tab_order import tab_from
from desktop.window.file_opener import FileOpener
from engines.coaching.lessons import Lesson, solo
from engines.core.records import Record
from engines.files import suffixes
from engines.files.documents import Document
from engines.files.journal import Journal
from engines.files.library import Library
from engines.files.preferences import Settings
from engines.matches.match import Match, Setup
from engines.registry import GAME_INFO

if TYPE_CHECKING:
    from desktop.controllers.match_controller import MatchController
    from desktop.controllers.match_opener import Controller, MatchOpener
    from desktop.controllers.replay import Replay
    from desktop.controllers.running_match import Watching
    from desktop.screens.table.screen import TableScreen
    from desktop.screens.workshop.screen import WorkshopScreen
    from engines.adventures.run import AdventureRun
    from engines.core.encounter import Scene
    from engines.game import AnyGame
    from engines.puzzles.practice import Exercise


@runtime_checkable
class _Configurable(Protocol):
    def configure(self, settings: Settings) -> None: ...


@survives_faults
class MainWindow(QMainWindow):
    def __init__(self, settings: Settings | None = None) -> None:
        """With `settings` given, the user's own are not read."""
        super().__init__()
        self.library = Library(self.notify)
        self._notices: list[str] = []
        self.settings = settings or self.library.settings()
        self.players: PlayersWindow | None = None
        self._table: TableScreen | None = None
        self.workshop: WorkshopScreen | None = None
        """It is kept while it is out of sight, with its undo history and its forecasts."""
        self.file_opener = FileOpener(
            self,
            self.library,
            lambda found: self.show_match(self.opener.open(found)),
            self.resume,
            self.set_up,
            self.open_workshop,
        )
        FileDrop(self, suffixes.OPENED, self.file_opener.open_paths)
        self.setCentralWidget(scroller := Scroller(self))
        self._scroller = scroller
        self.setWindowTitle("Facedown")
        self.setWindowIcon(app_icon())
        self.setMinimumSize(1024, 600)
        self._restyle()
        QShortcut(QKeySequence.StandardKey.Open, self).activated.connect(self.choose_file)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.close)

    @property
    def opener(self) -> MatchOpener:
        from desktop.controllers.match_opener import MatchOpener

        return MatchOpener(lambda game: ui_of(game.id).make_presenter, self.settings, self.library)

    @property
    def table(self) -> TableScreen | None:
        return self._table

    @property
    def current_screen(self) -> QWidget | None:
        return self._scroller.widget()

    def go_home(self) -> None:
        self._show(HomeScreen(self))

    def set_up(self, setup: Setup) -> None:
        from desktop.screens.setup import SetupScreen

        self._show(SetupScreen(self, setup))

    def begin(self, setup: Setup) -> None:
        self.file_opener.attempt(
            "The game cannot begin", lambda: self.show_match(self.opener.begin(setup))
        )

    def quick_play(self, game: AnyGame, encounter: Scene) -> None:
        """Against the AI, from an editor, which may be in a dialog."""
        for dialog in reversed(self.findChildren(Dialog)):
            dialog.dismiss()
        self.begin(solo(game, encounter))

    def resume(self, autosave: Path, return_to: ReturnTo | None = None) -> None:
        def go_on() -> None:
            controller = self.opener.resume(autosave)
            game = controller.setup.game
            is_quest = (quest := self.library.quest(game.id)) and quest.save == autosave.name
            back = (
                ReturnTo("On with the quest", lambda: self.quest(game)) if is_quest else return_to
            )
            self.show_match(controller, back)

        self.file_opener.attempt("That game cannot be opened", go_on)

    def watch(self, match: Match, watching: Watching, return_to: ReturnTo) -> None:
        self.show_match(self.opener.watch(match, watching), return_to)

    def open_workshop(
        self, game: AnyGame, item: Record | None = None, path: Path | None = None
    ) -> None:
        from desktop.screens.workshop.screen import WorkshopScreen

        old = self.workshop
        workshop = (
            old if old and old.info.game is game else WorkshopScreen(self, GAME_INFO[game.id])
        )
        workshop.open(item, path)
        if workshop is not self.current_screen:
            self._show(workshop)
        if old and old is not workshop:
            old.deleteLater()
        self.workshop = workshop

    def travel(self, adventure_run: AdventureRun) -> None:
        from desktop.screens.adventure.screen import AdventureScreen

        adventure_run.catch_up()
        self._show(AdventureScreen(self, adventure_run))

    def teach(self, game: AnyGame, lesson: Lesson) -> None:
        self.show_match(self.opener.teach(game, lesson))

    def solve(self, exercise: Exercise) -> None:
        from desktop.screens.practice.puzzle_verdict import PuzzleVerdict

        def set_puzzle() -> None:
            self.show_match(controller := self.opener.solve(exercise))
            assert self.table is not None
            PuzzleVerdict(self.table, self, controller, exercise)

        self.file_opener.attempt("That puzzle cannot be opened", set_puzzle)

    def quest(self, game: AnyGame) -> None:
        from desktop.screens.quest.screen import QuestScreen
        from desktop.screens.quest.start_dialog import StartDialog
        from engines.quests.storage import QuestStorage

        def go_on() -> None:
            before, run = self.library.quest(game.id), storage.load()
            if run and (not run.is_over or run.quest != before):
                self._show(QuestScreen(self, run))
            else:
                StartDialog(self, storage, lambda new: self._show(QuestScreen(self, new)))

        storage = QuestStorage(self.library, game)
        self.file_opener.attempt("That quest cannot be opened", go_on)

    def review(self, finished: MatchController) -> None:
        self._show_review(self.opener.review(finished))

    def retry(self, replay: Replay, position: int) -> None:
        back = ReturnTo("Back to the review", lambda: self._show_review(replay))
        self.show_match(self.opener.retry(replay, position), back)
        replay.setParent(self.table)  # It outlives its screen, with all that it has found.

    def _show_review(self, replay: Replay) -> None:
        from desktop.screens.review.screen import ReviewScreen

        self._show(ReviewScreen(self, replay, self.settings.pace))
        replay.start()

    def keep_score(self, setup: Setup, return_to: ReturnTo | None = None) -> None:
        self.file_opener.attempt(
            "The scene cannot begin",
            lambda: self.show_match(self.opener.keep_score(setup), return_to),
        )

    def begin_open_table(self, setup: Setup) -> None:
        self.show_match(self.opener.begin_open_table(setup))

    def show_match(self, controller: Controller, return_to: ReturnTo | None = None) -> None:
        from desktop.controllers.open_table import OpenTableController
        from desktop.controllers.score import ScoreController
        from desktop.screens.open_table.screen import OpenTableScreen
        from desktop.screens.score.screen import ScoreScreen
        from desktop.screens.table.screen import TableScreen

        if isinstance(controller, OpenTableController):
            self._show(OpenTableScreen(self, controller, self.settings))
        elif isinstance(controller, ScoreController):
            self._show(screen := ScoreScreen(self, controller, self.settings, return_to))
            screen.start()
        else:
            self._show(table := TableScreen(self, controller, self.settings, return_to))
            self._table = table
            controller.carry_on()

    def open_found(self, found: Document | Journal, path: Path = Path()) -> None:
        self.file_opener.open_found(found, path)

    def choose_file(self) -> None:
        self.file_opener.choose_file()

    def edit_settings(self) -> None:
        from desktop.screens.settings import show_settings

        show_settings(self, self.settings, self.change_settings)

    def toggle_mute(self) -> None:
        self.change_settings(self.settings.but(is_muted=not self.settings.is_muted))

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._restyle()
        if isinstance(screen := self.current_screen, _Configurable):
            screen.configure(settings)
        self.update_players()
        self.library.keep_settings(settings)

    def toggle_players(self) -> None:
        if self.players:
            self.players.close()
        else:
            self.players = PlayersWindow()
            self.players.closed.connect(self._forget_players)
            self.update_players()
            self.players.open_beside(self)

    def update_players(self) -> None:
        if self.players:
            screen = self.current_screen
            subject = screen.for_players() if isinstance(screen, FacesPlayers) else IDLE
            self.players.present(subject, self.settings.text_scale)

    def _forget_players(self) -> None:
        if self.players:
            self.players.deleteLater()
        self.players = None

    def notify(self, message: str) -> None:
        """Each notice is given once, after whatever is under way has finished."""
        if message not in self._notices:
            self._notices.append(message)
            QTimer.singleShot(0, self, lambda: tell(self, "Please note", message))

    def _show(self, screen: QWidget) -> None:
        if self.table:
            self.table.controller.stop()
        self._table = None
        if old := self._scroller.takeWidget():
            old.hide()
            old.setParent(self)
            if old is not self.workshop:
                old.deleteLater()
        self._scroller.show_widget(screen)
        screen.show()
        screen.setFocus()
        self.update_players()

    def _restyle(self) -> None:
        text = self.settings.text_scale
        style_sheet.scale_window(self, text, 1.0 if self.settings.shows_whole_table else text)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Qt also calls this when the focused widget is hidden or disabled, which is no Tab."""
        focused = self.focusWidget() or self
        if focused.isVisible() and focused.isEnabled():
            return tab_from(focused, forwards=forwards)
        return super().focusNextPrevChild(forwards)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        super().resizeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.table:
            self.table.controller.stop()
        if self.players:
            self.players.close()
        super().closeEvent(event)
