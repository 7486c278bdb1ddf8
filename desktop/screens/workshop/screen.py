"""The workshop of one game: a tab for each of its shelves."""

from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QStackedLayout, QWidget

from desktop.library.editor import ShelfEditor
from desktop.library.shelf import Shelf
from desktop.panels.rules_reader import show_rules
from desktop.registry import ui_of
from desktop.screens.navigator import Navigator
from desktop.screens.workshop.page import PlanPage
from desktop.screens.workshop.party_form import parties_of
from desktop.screens.workshop.shelves import adventures_of, encounters_of
from desktop.widgets.bar import tool, top_bar
from desktop.widgets.basics import Button, chip, column, label, restyle, row
from desktop.widgets.choices import drop_down
from engines.core.errors import FacedownError
from engines.core.records import Record
from engines.party.adventure_rules import AdventureRules
from engines.registry import GAME_INFO, GameInfo

_Page = PlanPage | ShelfEditor[Any]


class WorkshopScreen(QWidget):
    def __init__(self, navigator: Navigator, info: GameInfo) -> None:
        super().__init__()
        self._navigator, self.info, game = navigator, info, info.game
        self._shelves = [encounters_of(info), *ui_of(info.id).shelves]
        if isinstance(game.encounter_rules, AdventureRules):
            self._shelves[1:1] = adventures_of(info), parties_of(info, navigator)
        self._pages: dict[str, _Page] = {}
        self._stack = QStackedLayout()
        self._tabs = {shelf.title: self._tab(shelf) for shelf in self._shelves}
        games = drop_down(
            {
                each.game.id: each.game.name
                for each in GAME_INFO.values()
                if each.game.encounter_rules
            },
            game.id,
            lambda chosen: navigator.open_workshop(GAME_INFO[chosen].game),
            "Game",
        )
        bar = top_bar(
            navigator.go_home,
            label("Workshop ", "title"),
            games,
            None,
            row(*self._tabs.values(), spacing=2),
            None,
            tool(self, "book-open-variant", "Rules", lambda: show_rules(self, game.id), "F2"),
            tool(self, "help-circle-outline", "Help", lambda: show_rules(self, "workshop"), "F1"),
        )
        layout = column(bar, self._stack, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    @property
    def page(self) -> _Page:
        return next(each for each in self._pages.values() if each is self._stack.currentWidget())

    def open(self, item: Record | None = None, path: Path | None = None) -> None:
        """With no item, it stays where it was left."""
        if item is not None:
            shelf = next((s for s in self._shelves if isinstance(item, type(s.blank))), None)
            if shelf is None:
                raise FacedownError("The workshop has no shelf for this kind of file.")
            self._turn_to(shelf).browser.open(item, path)
        elif not self._pages:
            self._turn_to(self._shelves[0])

    def _tab(self, shelf: Shelf[Any]) -> Button:
        tab = chip(shelf.title, False, lambda: self._turn_to(shelf))
        tab.setAccessibleName(f"Tab: {shelf.title}")
        restyle(tab, look="tab")
        return tab

    def _turn_to(self, shelf: Shelf[Any]) -> _Page:
        if shelf.title not in self._pages:
            page: _Page
            if shelf.form:
                page = ShelfEditor(shelf, self._navigator.library)
                page.setContentsMargins(12, 12, 14, 6)
            else:
                page = PlanPage(self._navigator, self.info, shelf)
            self._pages[shelf.title] = page
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(self._pages[shelf.title])
        for title, tab in self._tabs.items():
            tab.setChecked(title == shelf.title)
        return self._pages[shelf.title]
