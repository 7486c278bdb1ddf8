"""A game's practice page: the user's rating, what to do next, puzzles, opponents and lessons."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from desktop.screens.navigator import Navigator
from desktop.screens.practice.even_game import play_my_level
from desktop.screens.practice.rating_chart import RatingChart
from desktop.screens.practice.summary import name_of
from desktop.theme import colours
from desktop.theme.drawing import Portrait
from desktop.widgets.basics import column, label, paragraph, row
from desktop.widgets.dialogs import Dialog
from desktop.widgets.tiles import Caption, Tile
from engines.coaching.lessons import Lesson, lessons_of, solo
from engines.coaching.ratings import Rating, level_ratings, rating_history
from engines.coaching.record import OPPONENTS, suggestion
from engines.core.decision import Result
from engines.core.phrases import capitalised, counted
from engines.files.record import OwnPuzzle
from engines.game import AnyGame
from engines.puzzles.practice import Exercise, next_puzzle, own_puzzles, streak, weakest_theme
from engines.puzzles.puzzle import Puzzle, daily_puzzle, puzzles_of

_MANNERS = {
    "novice": ("sprout", "Makes a beginner’s mistakes."),
    "adept": ("sword", "Plays soundly."),
    "master": ("crown", "Plays its options out before it chooses."),
}
_RATED = (
    "Games against the AI and first tries at puzzles are rated. A hint, a suggestion or an undo "
    "past a reveal leaves a game unrated."
)
_DONE = Portrait("check-bold", (colours.RELIEF,))


class PracticePage:
    def __init__(self, over: QWidget, navigator: Navigator, game: AnyGame) -> None:
        self._over, self._navigator, self._game = over, navigator, game
        self._record, self._today = navigator.library.player_record(), date.today()
        self._history = rating_history(self._record, game.id)
        self._rating = self._history[-1] if self._history else Rating()
        self._weakest = weakest_theme(self._record, game.id)
        lists = {
            "Puzzles": [*self._puzzles()],
            "Games": [*self._games()],
            "Lessons": [*self._lessons()],
        }
        advised, why = self._advice(lists["Puzzles"], lists["Games"], lists["Lessons"])
        advised.is_marked = True
        columns = (
            column(label(title, "heading"), *tiles, None, spacing=6)
            for title, tiles in lists.items()
        )
        body = column(
            self._standing(f"Next: {advised.caption.title}. {why}"),
            row(*columns, spacing=16),
            spacing=14,
        )
        self._dialog = Dialog(over, f"Practice: {game.name}", body, 1040)
        advised.setFocus()

    def _standing(self, advice: str) -> QLayout:
        rating, weakest = self._rating, "Try a few puzzles, and your weakest theme will show here."
        if self._weakest:
            theme, solved, tried = self._weakest
            weakest = f"Your weakest theme is {theme}: you have solved {solved} of {tried}."
        sureness = (
            f"give or take {2 * rating.doubt:.0f}" if self._history else "until you have played"
        )
        words = column(
            label("Your rating", "heading"),
            row(label(str(rating), "figure"), label(sureness, "muted"), None),
            paragraph(advice, "strong"),
            paragraph(weakest),
            paragraph(_RATED, "small"),
            None,
            spacing=4,
        )
        levels = {name_of(each): level_ratings(self._game.id)[each] for each in OPPONENTS}
        layout = row(words, RatingChart(self._history, levels), spacing=16)
        layout.setStretch(0, 1)
        layout.setStretch(1, 2)
        return layout

    def _advice(
        self, puzzles: list[Tile], games: list[Tile], lessons: list[Tile]
    ) -> tuple[Tile, str]:
        step, system = suggestion(self._record, self._game.id), self._game.id
        if isinstance(step, Lesson):
            return lessons[lessons_of(system).index(step)], "It teaches by playing."
        if own_puzzles(self._record, system):
            return puzzles[-1], "They come back until you solve them."
        if self._today not in self._record.daily_puzzles and self._record.results(system, step):
            return puzzles[0], "It keeps your streak going."
        if self._weakest:
            return puzzles[2], "That is where you have most to gain."
        return games[1 + OPPONENTS.index(step)], "Win two games in three, unaided, to move up."

    def _tile(self, caption: Caption, act: Callable[[], object]) -> Tile:
        def choose() -> None:
            self._dialog.dismiss()
            act()

        return Tile(caption, choose)

    def _puzzle_tile(
        self, portrait: Portrait, title: str, detail: str, source: Puzzle | OwnPuzzle
    ) -> Tile:
        solve = partial(self._navigator.solve, Exercise.of(self._game, source))
        return self._tile(Caption(portrait, title, detail), solve)

    def _puzzles(self) -> Iterator[Tile]:
        record, system = self._record, self._game.id
        daily, days = daily_puzzle(system, self._today), streak(record, self._today)
        first_try = record.try_at(system, daily.id)
        is_done = first_try and first_try.is_solved and self._today in record.daily_puzzles
        portrait = _DONE if is_done else Portrait("calendar-star")
        detail = f"A streak of {counted(days, 'day')}" if days else "Solve it to start a streak"
        yield self._puzzle_tile(portrait, "The daily puzzle", detail, daily)
        solved = sum(each.is_solved for each in record.puzzles if each.system == system)
        detail = f"{solved} of {len(puzzles_of(system))} solved at the first try"
        yield self._puzzle_tile(
            Portrait("puzzle"), "A puzzle at your level", detail, next_puzzle(record, system)
        )
        if self._weakest:
            theme = self._weakest[0]
            puzzle = next_puzzle(record, system, theme)
            yield self._puzzle_tile(
                Portrait("target"), capitalised(theme), "Your weakest theme", puzzle
            )
        if own := own_puzzles(record, system):
            detail = f"{capitalised(counted(len(own), 'play'))} from your reviews to put right"
            yield self._puzzle_tile(Portrait("history"), "Your own mistakes", detail, own[0])

    def _games(self) -> Iterator[Tile]:
        game, navigator = self._game, self._navigator
        caption = Caption(Portrait("scale-balance"), "Play my level", "A new game, made to be even")
        yield self._tile(
            caption, partial(play_my_level, self._over, navigator, game, self._rating.value)
        )
        for level in OPPONENTS:
            (glyph, manner), tally = _MANNERS[level], self._record.tally(game.id, level)
            score = (
                f"Won {tally[Result.WIN]}, drawn {tally[Result.DRAW]}, lost {tally[Result.LOSS]}"
            )
            caption = Caption(Portrait(glyph), name_of(level), score if tally else manner, manner)
            yield self._tile(
                caption, partial(navigator.begin, solo(game, game.encounters()[0], level))
            )

    def _lessons(self) -> Iterator[Tile]:
        for lesson in lessons_of(self._game.id):
            is_done = lesson.name in self._record.lessons.get(self._game.id, ())
            caption = Caption(_DONE if is_done else Portrait("school"), lesson.name, lesson.about)
            yield self._tile(caption, partial(self._navigator.teach, self._game, lesson))
