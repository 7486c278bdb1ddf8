"""The form for a party."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame

from desktop.library.form import Form
from desktop.library.picker import pick_from
from desktop.library.shelf import Shelf
from desktop.registry import ui_of
from desktop.screens.adventure.start_dialogs import ask_to_set_out
from desktop.screens.navigator import Navigator
from desktop.screens.workshop.pickers import caption_of_party, pick_sheet, ready_parties
from desktop.screens.workshop.shelves import (
    adventures_in,
    caption_of_adventure,
    caption_of_sheet,
    newer_versions,
)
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
    text_field,
)
from desktop.widgets.fields import remover
from desktop.widgets.tiles import Tile
from engines.adventures.run import AdventureRun
from engines.adventures.scene_graph import adventure_rules_of
from engines.core.encounter_rules import PARTY, Sheet, spliced
from engines.core.records import NAME_LENGTH, PROSE_LENGTH
from engines.files.library import Library
from engines.party.adventure import AnyAdventure, AnyParty
from engines.registry import GameInfo


def parties_of(info: GameInfo, navigator: Navigator) -> Shelf[Any]:
    blank = adventure_rules_of(info.game).party_type(name="New party")
    ready = {"Ready parties": ready_parties(info)}
    form = partial(PartyForm, info, navigator)
    game, print_builder = info.game, ui_of(info.id).print_builder
    return Shelf(
        game, "Parties", "party", blank, lambda: ready, caption_of_party, form, print_builder
    )


class PartyForm(Form[AnyParty]):
    def __init__(
        self,
        info: GameInfo,
        navigator: Navigator,
        party: AnyParty,
        on_change: Callable[[AnyParty], None],
        library: Library,
    ) -> None:
        self._info, self._navigator = info, navigator
        super().__init__(party, on_change, library)

    def build(self) -> None:
        self._rows = column()
        self.setLayout(column(scrolling(self._rows), self.complaint))

    def reload_library(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        party = self.item
        name = text_field(party.name, "Name", NAME_LENGTH, self.rename)
        about = text_field(
            party.about, "A line about them", PROSE_LENGTH, lambda text: self.edit(about=text)
        )
        body = self._under_way() if party.journey else self._at_home()
        refill(self._rows, name, about, label("Heroes", "heading"), *body, None)

    def _at_home(self) -> list[Part]:
        heroes, most = self.item.heroes, adventure_rules_of(self._info.game).most[PARTY]
        put = partial(self._put, len(heroes))
        pick = partial(pick_sheet, self, self._info, self.library, PARTY, put)
        add = Button("Add a hero", pick, glyph="plus")
        add.setEnabled(len(heroes) < most)
        send = Button("Set out on an adventure…", self._pick_adventure, "main")
        send.setEnabled(bool(heroes))
        newer = newer_versions(self._info, self.library, *heroes)
        return [*map(self._row, range(len(heroes)), heroes, newer), row(add, None, send)]

    def _under_way(self) -> list[Part]:
        journey = self.item.journey
        assert journey is not None
        note = (
            f"They are on an adventure, {journey.adventure.name}, and stay together until it ends."
        )
        return [
            *(framed(row(Tile(caption_of_sheet(self._info, e))), "row") for e in journey.heroes),
            row(paragraph(note, "muted"), Button("Go on with it", self._go_on, "main")),
        ]

    def _row(self, index: int, hero: Sheet, newer: Sheet | None) -> QFrame:
        layout = row(Tile(caption_of_sheet(self._info, hero)), spacing=4)
        if newer:
            update = partial(self._put, index, newer)
            layout.addWidget(Button("Use the library’s version", update, "link"))
        layout.addWidget(remover(hero.name, partial(self._put, index)))
        layout.setContentsMargins(0, 0, 8, 0)
        return framed(layout, "row")

    def _put(self, index: int, *heroes: Sheet) -> None:
        self.choose(heroes=spliced(self.item.heroes, index, *heroes))

    def _pick_adventure(self) -> None:
        def set_out(adventure: AnyAdventure) -> None:
            ask_to_set_out(self, self._navigator, self._info, adventure, self.item.heroes)

        adventures = adventures_in(self._info, self.library)
        choices = [(caption_of_adventure(each), partial(set_out, each)) for each in adventures]
        pick_from(self, "Choose an adventure", choices, {})

    def _go_on(self) -> None:
        for each in AdventureRun.under_way(self.library, self._info.game):
            if each.party == self.item:
                self._navigator.travel(each)
                return
