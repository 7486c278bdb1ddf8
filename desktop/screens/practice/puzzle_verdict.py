"""What follows a play in a puzzle: the verdict, with that play and the best side by side."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QLayout, QProgressBar, QWidget

from desktop.controllers.match_controller import MatchController
from desktop.screens.navigator import Navigator
from desktop.table.felt import Felt
from desktop.table.frame import LEAST_SIZE
from desktop.table.intents import Commit
from desktop.theme.backdrops import backdrop_of_scene
from desktop.widgets import screen_reader
from desktop.widgets.basics import Button, column, label, paragraph, refill, row
from desktop.widgets.dialogs import Dialog
from desktop.widgets.job import Job
from engines.ai.search import evaluator_of
from engines.coaching.ratings import rating_of
from engines.core.percentages import estimated_percent
from engines.core.phrases import counted
from engines.files.record import OwnPuzzle, PlayerRecord
from engines.matches.match import Opaque
from engines.puzzles.judging import Verdict, verdict_on
from engines.puzzles.practice import Exercise, next_puzzle, own_puzzles, streak, with_try
from engines.puzzles.puzzle import Puzzle
from engines.simulation import workers


class PuzzleVerdict(QObject):
    """It waits for the play, and judges it on the view from which it was made."""

    def __init__(
        self, table: QWidget, navigator: Navigator, controller: MatchController, exercise: Exercise
    ) -> None:
        super().__init__(table)
        self._table, self._navigator, self._controller = table, navigator, controller
        self._exercise, self._start = exercise, controller.match.position
        self._presenter, self._job = controller.builder.presenter, Job(self)
        self._dialog: Dialog | None = None
        self._is_judged = self._is_closed = False
        self._job.progressed.connect(self._show)
        controller.changed.connect(self._follow)

    def _follow(self) -> None:
        match, exercise = self._controller.match, self._exercise
        if match.position <= self._start or self._dialog:
            return
        self._played = match.game.parse_move(match.moves[self._start].move)
        solution = match.game.parse_move(exercise.solution)
        self._best = solution if self._played == solution else self._as_laid_out(solution)
        self._body = column(
            paragraph("Playing it out…"), QProgressBar(maximum=0, textVisible=False), None
        )
        self._dialog = Dialog(self._table, exercise.title, self._body, 1240, 660)
        self._dialog.closed.connect(self._leave)
        question = match.game.id, self._presenter.view, self._played, self._best, exercise.lead
        self._job.start(lambda: workers.results(verdict_on, [question]))

    def _as_laid_out(self, move: Opaque) -> Opaque:
        """The table may complete a move, as with the arrows of a party's other heroes.

        Whoever lays the solution out and plays it has then made the best play.
        """
        presenter = self._presenter
        draft = presenter.draft_for(presenter.open_draft(None), move)
        main = presenter.frame(draft, LEAST_SIZE).prompt.main if draft else None
        match main and main.intent():
            case Commit(((_, whole), *_)) if str(whole).startswith(str(move)):
                return whole
        return move

    def _show(self, verdict: Verdict) -> None:
        library, exercise = self._navigator.library, self._exercise
        before = library.player_record()
        library.save_record(
            after := with_try(before, exercise, date.today(), is_solved=verdict.is_solved)
        )
        self._is_judged = True
        if self._is_closed:
            self._navigator.go_home()
            return
        assert self._dialog is not None
        is_the_best = str(self._played) == str(self._best)
        words = "Solved." if is_the_best else "Solved: that is as good as the best."
        result = label(words if verdict.is_solved else "There was a better play.", "banner")
        sides = [self._side("Your play", self._played, verdict.played)]
        sides += [] if is_the_best else [self._side("The best play", self._best, verdict.best)]
        onward = Button("Next puzzle", partial(self._solve, self._next(after)), "main")
        again = Button("Try it again", partial(self._solve, exercise.source))
        home = Button("Home", self._dialog.dismiss)
        footer = row(paragraph(self._gains(before, after), "muted"), home, again, onward)
        footer.setStretch(0, 1)
        refill(self._body, result, row(*sides, spacing=14), footer)
        self._body.setStretch(1, 1)
        onward.setFocus()
        screen_reader.announce(onward, result.text())

    def _side(self, title: str, move: Opaque, chance: float) -> QLayout:
        def draw() -> None:
            felt.show_frame(presenter.frame(draft, felt.table_size))

        presenter, setup = self._presenter, self._controller.setup
        draft = presenter.draft_for(blank := presenter.open_draft(None), move) or blank
        felt = Felt(
            lambda source, target: None, backdrop=backdrop_of_scene(setup.game.id, setup.encounter)
        )
        felt.table.pace, felt.is_always_whole = 0, True
        # Each new size paints every card afresh, and the felt has many as the dialog is laid out.
        once_settled = QTimer(felt, singleShot=True, interval=0)
        once_settled.timeout.connect(draw)
        felt.resized.connect(once_settled.start)
        advice = evaluator_of(setup.game).describe(presenter.view, move)
        heading = row(
            label(title, "heading"), None, label(f"{estimated_percent(chance)} to win", "gold")
        )
        words = (
            paragraph(f"{advice.title}.", "strong"),
            paragraph(advice.explained(shows_odds=True)),
        )
        layout = column(heading, felt, *words, spacing=4)
        layout.setStretch(1, 1)
        return layout

    def _gains(self, before: PlayerRecord, after: PlayerRecord) -> str:
        system, source, said = self._exercise.game.id, self._exercise.source, []
        if isinstance(source, Puzzle):
            said.append(f"Themes: {', '.join(source.themes)}.")
        if (old := rating_of(before, system)) != (new := rating_of(after, system)):
            said.append(f"Your rating moves from {old.value:.0f} to {new.value:.0f}.")
        if after.daily_puzzles != before.daily_puzzles:
            said.append(f"Your streak is {counted(streak(after, date.today()), 'day')}.")
        return " ".join(said)

    def _next(self, record: PlayerRecord) -> Puzzle | OwnPuzzle:
        system, source = self._exercise.game.id, self._exercise.source
        own = [each for each in own_puzzles(record, system) if each != source]
        return own[0] if own and isinstance(source, OwnPuzzle) else next_puzzle(record, system)

    def _solve(self, source: Puzzle | OwnPuzzle) -> None:
        assert self._dialog is not None
        self._dialog.closed.disconnect(self._leave)
        self._dialog.dismiss()
        self._navigator.solve(Exercise.of(self._exercise.game, source))

    def _leave(self) -> None:
        """A play that has been made is judged, even if its verdict is not waited for."""
        self._is_closed = True
        if self._is_judged:
            self._navigator.go_home()
