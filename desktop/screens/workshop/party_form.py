"""The form for a party."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame

from desktop.library.form import Form
from desktop.library.picker import pick_from
from desktop.library.shelf import Shelf
from desktop.screens.adventure.setting_out import ask_to_set_out
from desktop.screens.navigator import Navigator
from desktop.screens.workshop.picking import caption_of_party, pick_sheet, ready_parties
from desktop.screens.workshop.shelves import (
    adventures_in,
    caption_of_adventure,
    caption_of_sheet,
    newer_versions,
)
from desktop.systems.system import System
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
from engines.core.adventure import AnyAdventure, AnyParty
from engines.core.director import PARTY, Sheet, spliced
from engines.core.records import NAME_LENGTH, PROSE_LENGTH
from engines.files.library import Library
from engines.prep.course import campaigner_of
from engines.prep.expedition import Expedition


def parties_of(system: System, navigator: Navigator) -> Shelf[Any]:
    blank = campaigner_of(system.game).party_type(name="New party")
    ready = {"Ready parties": ready_parties(system)}
    form = partial(PartyForm, system, navigator)
    game, stationer = system.game, system.desk().stationer
    return Shelf(game, "Parties", "party", blank, lambda: ready, caption_of_party, form, stationer)


class PartyForm(Form[AnyParty]):
    def __init__(
        self,
        system: System,
        navigator: Navigator,
        party: AnyParty,
        on_change: Callable[[AnyParty], None],
        library: Library,
    ) -> None:
        self._system, self._navigator = system, navigator
        super().__init__(party, on_change, library)

    def build(self) -> None:
        self._rows = column()
        self.setLayout(column(scrolling(self._rows), self.complaint))

    def take_stock(self) -> None:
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
        heroes, most = self.item.heroes, campaigner_of(self._system.game).most[PARTY]
        put = partial(self._put, len(heroes))
        pick = partial(pick_sheet, self, self._system, self.library, PARTY, put)
        add = Button("Add a hero", pick, glyph="plus")
        add.setEnabled(len(heroes) < most)
        send = Button("Set out on an adventure…", self._pick_adventure, "main")
        send.setEnabled(bool(heroes))
        newer = newer_versions(self._system, self.library, *heroes)
        return [*map(self._row, range(len(heroes)), heroes, newer), row(add, None, send)]

    def _under_way(self) -> list[Part]:
        journey = self.item.journey
        assert journey is not None
        note = (
            f"They are on an adventure, {journey.adventure.name}, and stay together until it ends."
        )
        return [
            *(framed(row(Tile(caption_of_sheet(self._system, e))), "row") for e in journey.heroes),
            row(paragraph(note, "muted"), Button("Go on with it", self._go_on, "main")),
        ]

    def _row(self, index: int, hero: Sheet, newer: Sheet | None) -> QFrame:
        layout = row(Tile(caption_of_sheet(self._system, hero)), spacing=4)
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
            ask_to_set_out(self, self._navigator, self._system, adventure, self.item.heroes)

        adventures = adventures_in(self._system, self.library)
        choices = [(caption_of_adventure(each), partial(set_out, each)) for each in adventures]
        pick_from(self, "Choose an adventure", choices, {})

    def _go_on(self) -> None:
        for each in Expedition.under_way(self.library, self._system.game):
            if each.party == self.item:
                self._navigator.travel(each)
                return
