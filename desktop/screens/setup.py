"""Setting up a game, or choosing a party's next scene."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from desktop.panels.carried_wounds import wound_controls
from desktop.panels.rules_reader import show_rules
from desktop.panels.seats import SeatsPanel
from desktop.registry import ui_of
from desktop.screens.adventure.start_dialogs import ask_to_set_out
from desktop.screens.navigator import Navigator
from desktop.screens.workshop.shelves import adventures_in, caption_of_adventure
from desktop.widgets.bar import top_bar
from desktop.widgets.basics import (
    Button,
    Part,
    column,
    framed,
    label,
    paragraph,
    refill,
    row,
    scrolling,
)
from desktop.widgets.dialogs import Dialog
from desktop.widgets.tiles import Tile
from engines.adventures.scene_graph import adventure_rules_of
from engines.core.encounter_rules import PARTY, Sheet
from engines.core.errors import FacedownError
from engines.files.problems import validated
from engines.matches.match import Setup
from engines.party.adventure_rules import AdventureRules
from engines.registry import GAME_INFO


class SetupScreen(QWidget):
    def __init__(self, navigator: Navigator, last: Setup) -> None:
        super().__init__()
        self._navigator, self._game, self._carry = navigator, last.game, last.carry
        ui = ui_of(last.game.id)
        self._editor = ui.scene_editor(last.encounter, last.carry, navigator.library)
        self._seats = SeatsPanel(last, lambda role: ui.caption_of_role(self._editor.scene(), role))
        self._tiles: list[tuple[str, Tile]] = []
        self._complaint = paragraph(look="error")
        self._begin = Button("Begin", partial(self._start, navigator.begin), "main")
        tip = "For a table with real cards and dice: you type what was played"
        self._score = Button("Keep score", partial(self._start, navigator.keep_score), tip=tip)
        self._editor.changed.connect(self._follow_scene)
        self._editor.carry_changed.connect(self._take_carry)
        self._seats.changed.connect(self._check)

        rules = Button(
            "",
            lambda: show_rules(self, last.game.id),
            "icon",
            glyph="book-open-variant",
            tip="Rules",
        )
        title = label("What next?" if last.carry else "New game", "title")
        bar = top_bar(navigator.go_home, title, label(f"   {last.game.name}", "muted"), None, rules)
        ready, scene = column(*self._choices(last), None, spacing=6), column(self._editor)
        scene.setContentsMargins(0, 0, 6, 0)
        wounds = [Button("Set the party’s wounds…", self._set_wounds, "link")] if last.carry else []
        seats = column(
            scrolling(column(self._seats)), *wounds, self._complaint, self._begin, self._score
        )
        body = row(
            _panel(column(framed(column(scrolling(ready)), "ready"))),
            _panel(column(scrolling(scene))),
            _panel(seats),
            spacing=12,
            margin=12,
        )
        for index, share in enumerate((21, 46, 33)):
            body.setStretch(index, share)
        self.setLayout(column(bar, body, spacing=0))
        QShortcut(Qt.Key.Key_Escape, self).activated.connect(navigator.go_home)
        self._follow_scene()

    def _choices(self, last: Setup) -> list[Part]:
        game, library, info = last.game, self._navigator.library, GAME_INFO[last.game.id]
        parts: list[Part] = []
        own = [*library.items(game, game.encounter_type).values()]
        for title, scenes in (("Your encounters", own), ("Ready encounters", game.encounters())):
            tiles = [
                (
                    each.name,
                    Tile(ui_of(info.id).caption_of_scene(each), partial(self._editor.adopt, each)),
                )
                for each in scenes
            ]
            self._tiles += tiles
            parts += [label(title, "heading"), *(tile for _, tile in tiles)] if tiles else []
        if isinstance(game.encounter_rules, AdventureRules) and last.carry is None:
            set_out = partial(ask_to_set_out, self, self._navigator, info)
            parts.append(label("Adventures", "heading"))
            parts += [
                Tile(caption_of_adventure(each), partial(set_out, each, each.party))
                for each in adventures_in(info, library)
            ]
        return parts

    def _setup(self) -> Setup:
        """Raises `FacedownError` with the reason why the game cannot begin."""
        scene = self._editor.scene()
        encounter = validated(scene.wounded(scene.wounds))
        setup = Setup(self._game, encounter, self._seats.seating(), self._carry)
        self._game.start(encounter, setup.seating, 0, self._carry)
        return setup

    def _take_carry(self, carry: object) -> None:
        self._carry = carry

    def _set_wounds(self) -> None:
        def set_to(hero: Sheet, kind: str, count: int) -> None:
            self._carry = rules.with_wounds(self._carry, hero, kind, count)
            self._editor.take_carry(self._carry)
            self._check()
            show()

        def controls(hero: Sheet) -> QLayout:
            trackers = rules.wound_trackers(self._carry, hero)
            wounds = wound_controls(hero.name, trackers, partial(set_to, hero))
            return column(label(hero.name, "strong"), wounds, spacing=2)

        def show() -> None:
            refill(heroes, *map(controls, rules.sheets(self._editor.scene(), PARTY)), None)

        rules, heroes = adventure_rules_of(self._game), column(spacing=10)
        Dialog(self, "The party’s wounds", column(scrolling(heroes)), 380, 460)
        show()

    def _follow_scene(self) -> None:
        scene = self._editor.scene()
        for name, tile in self._tiles:
            tile.is_marked = name == scene.name
            tile.update()
        self._seats.show_roles(self._game.roles(scene))
        self._check()

    def _check(self) -> None:
        try:
            self._setup()
            complaint = ""
        except FacedownError as error:
            complaint = str(error)
        self._complaint.setText(complaint)
        self._complaint.setVisible(bool(complaint))
        self._begin.setEnabled(not complaint)
        self._score.setEnabled(not complaint)

    def _start(self, go: Callable[[Setup], object]) -> None:
        setup = self._setup()
        if setup.carry is None:
            self._navigator.library.keep_setup(setup)
        go(setup)


def _panel(layout: QLayout) -> QFrame:
    layout.setContentsMargins(14, 14, 14, 14)
    return framed(layout, "column")
