"""The home screen."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from desktop.look.drawing import Portrait, draw_felt
from desktop.screens.navigator import Navigator
from desktop.screens.practice import name_of, record_line, show_practice
from desktop.systems.registry import SYSTEMS
from desktop.systems.system import System
from desktop.widgets.basics import Button, column, framed, grid, label, paragraph, row
from desktop.widgets.faults import survives_faults
from desktop.widgets.poster import Poster
from desktop.widgets.tiles import Caption, Tile
from engines.core.match import Setup
from engines.core.phrases import shortened
from engines.files import autosave, disk, folders
from engines.files.autosave import Recent
from engines.prep.expedition import Expedition
from engines.prep.lessons import solo
from engines.prep.practice import suggestion
from engines.registry import GAMES

_RECENT = 3
_SETTLING = 50
"""Milliseconds for the screen to be painted in, before whole saves are read."""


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
            column(None, title, games, self._recent(), tools, None, footer, spacing=14, margin=12)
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

    def _recent(self) -> QLayout:
        navigator = self._navigator
        stocked = [GAMES[system] for system in GAMES if disk.exists(folders.shelves(system))]
        expeditions = [e for g in stocked for e in Expedition.under_way(navigator.library, g)]
        theirs = {save for each in expeditions for save in each.saves}
        games = {
            Tile(_caption(each), partial(navigator.resume, each.path)): each
            for each in autosave.recent(_RECENT + len(theirs))
            if each.path not in theirs
        }
        dated = [(each.played, tile) for tile, each in games.items()]
        dated += [
            (each.played, Tile(_caption_of_expedition(each), partial(navigator.travel, each)))
            for each in expeditions
        ]
        tiles = [tile for _, tile in sorted(dated, key=lambda e: e[0], reverse=True)[:_RECENT]]
        if not tiles:
            return row()
        QTimer.singleShot(_SETTLING, self, partial(_mark_finished, tiles, games))
        tiles[0].setAccessibleName("Continue")
        shelf = framed(
            column(label("Continue", "heading"), grid(tiles, len(tiles)), spacing=6), "shelf"
        )
        return row(None, shelf, None)


def _mark_finished(tiles: list[Tile], games: dict[Tile, Recent]) -> None:
    """The latest that can be played on stands out."""
    finished = [t for t in tiles if t in games and autosave.is_finished(games[t].path)]
    for tile in finished:
        detail = f"Finished · {tile.caption.detail}"
        tile.caption = replace(tile.caption, portrait=Portrait("flag-checkered"), detail=detail)
    for tile in tiles:
        tile.is_marked = tile is next((each for each in tiles if each not in finished), None)
        tile.update()


def _caption_of_expedition(expedition: Expedition) -> Caption:
    journey = expedition.journey
    place = journey.at.title() if expedition.ending else journey.at
    detail = f"{expedition.game.name} · {place}"
    return Caption(Portrait("map-legend"), journey.adventure.name, detail, expedition.party.name)


def _caption(recent: Recent) -> Caption:
    is_today = recent.played.date() == date.today()
    when = recent.played.strftime("today, %H:%M" if is_today else "%d %b %Y")
    if (about := recent.label) is None:
        return Caption(Portrait("alert-outline"), "A game that cannot be read", when)
    system = SYSTEMS.get(about.system)
    glyph, game = (system.glyph, system.name) if system else ("cards-outline", "Open table")
    what = "Keeping score" if about.keeps_score else game
    return Caption(Portrait(glyph), about.scene, f"{what} · {when}", ", ".join(about.seats))
