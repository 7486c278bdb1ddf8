"""Choosing a scene on the spot: its kind, its party and its foes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from desktop.game_ui.ui import SceneEditor
from desktop.games.valoria.art.captions import KIND_NAMES, caption_of
from desktop.games.valoria.editors.hero_form import HeroForm
from desktop.games.valoria.editors.options_form import ValoriaOptionsForm
from desktop.games.valoria.editors.shelves import FOES, HEROES
from desktop.widgets.basics import (
    Button,
    Part,
    column,
    framed,
    grid,
    label,
    row,
)
from desktop.widgets.choices import one_of
from desktop.widgets.dialogs import Dialog, tell
from desktop.widgets.fields import remover
from desktop.widgets.tiles import Tile
from engines.core.encounter_rules import spliced
from engines.core.errors import FacedownError
from engines.core.phrases import figured
from engines.files.library import Library
from engines.games.valoria.content.characters import Hero, ready_foes, ready_heroes
from engines.games.valoria.content.encounter import (
    MOST_FOES,
    MOST_HEROES,
    Encounter,
    Kind,
    ready_encounters,
)
from engines.games.valoria.content.shop import having_used
from engines.games.valoria.game import VALORIA
from engines.games.valoria.rules.state import CarryOver


class EncounterEditor(SceneEditor[Encounter]):
    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__(last, ValoriaOptionsForm(library), is_sequel=carry is not None)
        self._carry, self._library = carry, library
        self._has_own_party = carry is not None or not any(
            each.party == last.party for each in ready_encounters()
        )
        """A party that the user has chosen stays together from one encounter to the next."""
        if carry:
            names = [each.name for each in ready_encounters()]
            after = names.index(last.name) + 1 if last.name in names else 0
            self.adopt(ready_encounters()[after % len(names)])
            if any(each.wounds >= each.sheet.wounds for each in carry.heroes):
                self._change_kind(Kind.REST)
        self._show()

    def scene(self) -> Encounter:
        """What does not belong to this kind of scene is left out, but kept in case of a return."""
        scene = self._scene
        foes = scene.foes if scene.kind is Kind.FIGHT else ()
        checks = () if scene.kind is Kind.REST else scene.checks
        return scene.model_copy(update={"foes": foes, "checks": checks})

    def adopt(self, ready: Encounter) -> None:
        old, self._scene = self._scene, ready
        party = old.party if self._has_own_party else ready.party
        self._change(spells=old.spells, departures=old.departures, party=party)

    def _change_kind(self, kind: Kind) -> None:
        if kind is not self._scene.kind:
            tags = () if kind is Kind.REST else self._scene.tags
            self._change(kind=kind, name=f"A {kind}", text="", notes="", tags=tags)

    def _cast(self) -> list[Part]:
        scene = self._scene
        kinds = {k: name for k, name in KIND_NAMES.items() if self._carry or k is not Kind.REST}
        foes = self._foes() if scene.kind is Kind.FIGHT else []
        return [one_of(kinds, scene.kind, self._change_kind, "Scene"), *self._party(), *foes]

    # The party

    def _party(self) -> list[Part]:
        party, rows = self._scene.party, []
        for index, hero in enumerate(party):
            caption = replace(caption_of(hero), tip="Open the sheet, to advance or to shop.")
            veteran = self._carry and self._carry.veteran(hero.name)
            if veteran and veteran.wounds:
                caption = replace(
                    caption, detail=f"{veteran.wounds} of {figured(hero.wounds, 'wound')} taken"
                )
            grow, tip = partial(self._edit, index, "Advance"), f"Advance {hero.name}"
            advance = Button("", grow, "small-icon", glyph="arrow-up-bold", tip=tip)
            remove = remover(hero.name, partial(self._seat, spliced(party, index)))
            tile = Tile(caption, partial(self._edit, index, "Sheet"))
            rows.append(framed(row(tile, advance, remove, spacing=0), "row"))
        return [
            _heading("Party", "Add a hero", self._add_hero, len(party) < MOST_HEROES),
            grid(rows, 2),
        ]

    def _seat(self, party: tuple[Hero, ...]) -> None:
        self._has_own_party = True
        self._change(party=party)

    def _add_hero(self) -> None:
        party = self._scene.party
        returning = [each.sheet for each in self._carry.heroes] if self._carry else []
        names = {each.name for each in returning}
        HEROES.pick(
            self,
            "Add a hero",
            self._library,
            [*returning, *(each for each in ready_heroes() if each.name not in names)],
            lambda new: new.is_finished and all(hero.name != new.name for hero in party),
            lambda new: self._seat((*party, new)),
        )

    def _edit(self, index: int, page: str) -> None:
        """What changes here is also kept in the library, in the file that this hero came from."""
        hero = self._scene.party[index]
        own = self._library.items(VALORIA, Hero)
        path = next((path for path, each in own.items() if each == hero), None)
        if veteran := self._carry and self._carry.veteran(hero.name):
            hero = having_used(hero, veteran.still_on(hero))

        def keep(new: Hero) -> None:
            nonlocal path
            self._seat(spliced(self._scene.party, index, self._follow_name(index, new)))
            try:
                path = self._library.keep(VALORIA, new, new.name, path)
            except FacedownError as error:
                tell(self, "Not saved in your library", str(error))

        Dialog(self, "Hero", column(HeroForm(hero, keep, page)), 1040, 690)

    def _follow_name(self, index: int, new: Hero) -> Hero:
        """Wounds are held by name, so they follow a new one. Another hero's is not taken."""
        old, scene = self._scene.party[index].name, self._scene
        veterans = [each.sheet for each in self._carry.heroes] if self._carry else []
        if any(each.name == new.name for each in (*scene.party, *veterans)):
            return new.but(name=old)
        wounds = {new.name if name == old else name: each for name, each in scene.wounds.items()}
        self._scene = scene.model_copy(update={"wounds": wounds})
        if self._carry:
            self._carry = self._carry.renamed(old, new.name)
            self.carry_changed.emit(self._carry)
        return new

    # The opposition

    def _foes(self) -> list[Part]:
        foes, rows = self._scene.foes, []
        for index, foe in enumerate(foes):
            remove = remover(foe.name, partial(self._change, foes=spliced(foes, index)))
            rows.append(framed(row(Tile(caption_of(foe)), remove, spacing=0), "row"))
        add = partial(
            FOES.pick, self, "Add a foe", self._library, ready_foes(), lambda _: True,
            lambda new: self._change(foes=(*foes, new)),
        )  # fmt: skip
        return [_heading("Foes", "Add a foe", add, len(foes) < MOST_FOES), grid(rows, 2)]


def _heading(title: str, offer: str, act: Callable[[], object], has_room: bool) -> Part:
    add = Button(offer, act, "link")
    add.setEnabled(has_room)
    return row(label(title, "heading"), None, add)
