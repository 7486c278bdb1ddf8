"""The home screen."""

from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop.screens.continue_list import continue_shelf
from desktop.screens.navigator import Navigator
from desktop.screens.practice.summary import name_of, record_line
from desktop.theme import colours
from desktop.widgets.basics import Button, column, framed, label, paragraph, row, wrapping_row
from desktop.widgets.faults import survives_faults
from desktop.widgets.poster import Poster
from engines.coaching.lessons import solo
from engines.coaching.record import suggestion
from engines.core.phrases import shortened
from engines.matches.match import Setup
from engines.registry import GAME_INFO, GameInfo


@survives_faults
class HomeScreen(QWidget):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator, self._card = navigator, navigator.library.player_record()
        logo, motto = (
            label("Facedown", "logo"),
            label("The card table that knows the rules", "story"),
        )
        credit = "Unofficial. Each game belongs to its author; house rulings and content are ours."
        footer = label(credit, "small")
        for each in (logo, motto, footer):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tools = row(
            None,
            Button(
                "The open table",
                self._ask_who_plays,
                glyph="cards-outline",
                tip="Any deck, dice and counters, with no referee",
            ),
            Button("Open…", navigator.choose_file, glyph="folder-open-outline"),
            Button("Rules", self._show_rules, glyph="book-open-variant"),
            Button("Settings", navigator.edit_settings, glyph="cog-outline"),
            None,
        )
        games = wrapping_row(None, *map(self._game, GAME_INFO.values()), None, spacing=10)
        for index in range(len(GAME_INFO)):
            games.setStretch(index + 1, 100)
        title = column(logo, motto, spacing=0)
        self.setLayout(
            column(
                None,
                title,
                games,
                continue_shelf(self, navigator),
                tools,
                None,
                footer,
                spacing=8,
                margin=12,
            )
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _dusk(self.height()))

    def _ask_who_plays(self) -> None:
        from desktop.screens.open_table.dialogs import ask_who_plays

        ask_who_plays(self, self._navigator.begin_open_table)

    def _show_practice(self, info: GameInfo) -> None:
        from desktop.screens.practice.page import PracticePage

        PracticePage(self, self._navigator, info.game)

    def _solve_a_puzzle(self, info: GameInfo) -> None:
        """The day's comes first, until it has been tried."""
        from engines.puzzles.practice import Exercise, next_puzzle
        from engines.puzzles.puzzle import daily_puzzle

        daily, record = daily_puzzle(info.id, date.today()), self._card
        is_due = date.today() not in record.daily_puzzles or not record.try_at(info.id, daily.id)
        puzzle = daily if is_due else next_puzzle(record, info.id)
        self._navigator.solve(Exercise.of(info.game, puzzle))

    def _show_rules(self) -> None:
        from desktop.panels.rules_reader import TABLE_PAGE, show_rules

        show_rules(self, TABLE_PAGE)

    def _game(self, info: GameInfo) -> QFrame:
        navigator = self._navigator

        def starter() -> Setup:
            return solo(info.game, info.game.encounters()[0])

        tip = "The starter encounter, against the AI"
        quick = Button("Quick play", lambda: navigator.begin(starter()), "main", tip=tip)
        quick.setAccessibleName(f"Quick play: {info.name}")
        new = Button(
            "New game",
            lambda: navigator.set_up(navigator.library.last_setup(info.game) or starter()),
            "extra",
        )
        new.setAccessibleName(f"New game: {info.name}")
        tip = "Build characters, encounters and adventures, and see how hard they are"
        workshop = Button("Workshop", lambda: navigator.open_workshop(info.game), "extra", tip=tip)
        workshop.setAccessibleName(f"Workshop: {info.name}")
        tip = "One position, with one best play. There is a new one for everyone each day"
        puzzle = Button("Puzzle", partial(self._solve_a_puzzle, info), "extra", tip=tip)
        puzzle.setAccessibleName(f"Puzzle: {info.name}")
        tip = "A run of fights across a map, with a reward for each win"
        is_under_way = (stored := navigator.library.quest(info.id)) and not stored.is_over
        quest = Button(
            "Your quest" if is_under_way else "Quest",
            lambda: navigator.quest(info.game),
            "extra",
            tip=tip,
        )
        quest.setAccessibleName(f"Quest: {info.name}")
        name, author = paragraph(info.name, "game-name"), paragraph(f"By {info.author}", "small")
        pitch = paragraph(info.pitch)
        record = paragraph(record_line(self._card, info.id), "small", tip="Your wins and losses.")
        practice = Button(
            f"Next: {shortened(name_of(suggestion(self._card, info.id)), 20)}",
            partial(self._show_practice, info),
            "link",
            glyph="school",
            tip="Your rating, with puzzles, opponents and lessons",
        )
        practice.setAccessibleName(f"Practice: {info.name}")
        for each in (name, author, pitch, record):
            each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        card = column(
            Poster(info.id),
            column(name, author, spacing=0),
            pitch,
            None,
            *([record] if record.text() else []),
            quick,
            row(new, workshop, spacing=6),
            row(puzzle, quest, spacing=6),
            practice,
            spacing=6,
            margin=10,
        )
        return framed(card, "game")


def _dusk(height: int) -> QLinearGradient:
    shade = QLinearGradient(0, 0, 0, height)
    shade.setColorAt(0, QColor(colours.HOVER))
    shade.setColorAt(1, QColor(colours.NIGHT))
    return shade
