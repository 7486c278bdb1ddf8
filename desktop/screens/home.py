"""The home screen."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop.look.drawing import draw_felt
from desktop.screens.continuing import continue_shelf
from desktop.screens.navigator import Navigator
from desktop.screens.practice import name_of, record_line, show_practice
from desktop.systems.registry import SYSTEMS
from desktop.systems.system import System
from desktop.widgets.basics import Button, column, framed, label, paragraph, row
from desktop.widgets.faults import survives_faults
from desktop.widgets.poster import Poster
from engines.core.match import Setup
from engines.core.phrases import shortened
from engines.prep.lessons import solo
from engines.prep.practice import suggestion


@survives_faults
class HomeScreen(QWidget):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator, self._card = navigator, navigator.library.scorecard()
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
        games = row(None, *map(self._game, SYSTEMS.values()), None, spacing=10)
        for index in range(len(SYSTEMS)):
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
                spacing=14,
                margin=12,
            )
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_felt(painter, QRectF(self.rect()))

    def _ask_who_plays(self) -> None:
        from desktop.screens.open_table.sheets import ask_who_plays

        ask_who_plays(self, self._navigator.lay_open_table)

    def _show_rules(self) -> None:
        from desktop.screens.rules import TABLE_PAGE, show_rules

        show_rules(self, TABLE_PAGE)

    def _game(self, system: System) -> QFrame:
        navigator = self._navigator

        def starter() -> Setup:
            return solo(system.game, system.game.encounters()[0])

        tip = "The starter encounter, against the AI"
        quick = Button("Quick play", lambda: navigator.begin(starter()), "main", tip=tip)
        quick.setAccessibleName(f"Quick play: {system.name}")
        new = Button(
            "New game",
            lambda: navigator.set_up(navigator.library.last_setup(system.game) or starter()),
            "extra",
        )
        new.setAccessibleName(f"New game: {system.name}")
        tip = "Build characters, encounters and adventures, and see how hard they are"
        workshop = Button(
            "Workshop", lambda: navigator.open_workshop(system.game), "extra", tip=tip
        )
        workshop.setAccessibleName(f"Workshop: {system.name}")
        name, author = paragraph(system.name, "title"), paragraph(f"By {system.author}", "small")
        pitch = paragraph(system.pitch)
        record = paragraph(record_line(self._card, system.id), "small", tip="Your wins and losses.")
        practice = Button(
            f"Next: {shortened(name_of(suggestion(self._card, system.id)), 20)}",
            lambda: show_practice(self, navigator, system.game, self._card),
            "link",
            glyph="school",
            tip="Lessons, opponents and your record",
        )
        practice.setAccessibleName(f"Practice: {system.name}")
        for each in (name, author, pitch, record):
            each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        card = column(
            row(None, Poster(system.id), None, spacing=0),
            column(name, author, spacing=0),
            pitch,
            None,
            *([record] if record.text() else []),
            quick,
            row(new, workshop, spacing=6),
            practice,
            spacing=6,
            margin=10,
        )
        return framed(card, "game")
