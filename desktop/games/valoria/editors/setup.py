"""Choosing a scene on the spot: its kind, its party and its foes."""

from dataclasses import replace
from functools import partial

from desktop.game_ui.party_editor import PartyEditor, Roster
from desktop.games.valoria.art.captions import KIND_NAMES, caption_of
from desktop.games.valoria.editors.hero_form import HeroForm
from desktop.games.valoria.editors.options_form import ValoriaOptionsForm
from desktop.games.valoria.editors.shelves import FOES, HEROES
from desktop.widgets.basics import Button, Part, column
from desktop.widgets.choices import one_of
from desktop.widgets.dialogs import Dialog, tell
from desktop.widgets.tiles import Tile
from engines.core.errors import FacedownError
from engines.core.phrases import figured
from engines.files.library import Library
from engines.games.valoria.content.characters import Hero, Sheet, ready_foes, ready_heroes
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


class EncounterEditor(PartyEditor[Encounter, CarryOver]):
    party = Roster("party", "Party", "Add a hero", MOST_HEROES, HEROES, ready_heroes)
    foes = Roster("foes", "Foes", "Add a foe", MOST_FOES, FOES, ready_foes)

    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__(last, carry, ValoriaOptionsForm(library))
        self._has_own_party = carry is not None or not any(
            each.party == last.party for each in ready_encounters()
        )
        """A party that the user has chosen stays together from one encounter to the next."""
        if carry:
            self._adopt_next(ready_encounters())
            if any(each.wounds >= each.sheet.wounds for each in carry.heroes):
                self._change_kind(Kind.REST)
        self._show()

    def scene(self) -> Encounter:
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
        chooser = one_of(kinds, scene.kind, self._change_kind, "Scene")
        return [chooser, *self._rosters(has_foes=scene.kind is Kind.FIGHT)]

    def _tile(self, roster: Roster, index: int) -> Tile:
        if roster is self.foes:
            return Tile(caption_of(self._scene.foes[index]))
        hero = self._scene.party[index]
        caption = replace(caption_of(hero), tip="Open the sheet, to advance or to shop.")
        carried_hero = self._carry and self._carry.carried_hero(hero.name)
        if carried_hero and carried_hero.wounds:
            detail = f"{carried_hero.wounds} of {figured(hero.wounds, 'wound')} taken"
            caption = replace(caption, detail=detail)
        return Tile(caption, partial(self._edit, index, "Sheet"))

    def _controls(self, roster: Roster, index: int) -> list[Part]:
        if roster is self.foes:
            return []
        advance, name = partial(self._edit, index, "Advance"), self._scene.party[index].name
        return [Button("", advance, "small-icon", glyph="arrow-up-bold", tip=f"Advance {name}")]

    def _candidates(self, roster: Roster) -> list[Sheet]:
        carried_heroes = self._carry.heroes if self._carry and roster is self.party else ()
        returning = {each.sheet.name: each.sheet for each in carried_heroes}
        return [*returning.values(), *(e for e in roster.ready() if e.name not in returning)]

    def _may_join_party(self, new: Hero) -> bool:
        return new.is_finished and super()._may_join_party(new)

    def _splice(self, roster: Roster, index: int, *members: object) -> None:
        self._has_own_party |= roster is self.party
        super()._splice(roster, index, *members)

    def _edit(self, index: int, page: str) -> None:
        """What changes here is also kept in the library, in the file that this hero came from."""
        hero = self._scene.party[index]
        own = self._library.items(VALORIA, Hero)
        path = next((path for path, each in own.items() if each == hero), None)
        if carried_hero := self._carry and self._carry.carried_hero(hero.name):
            hero = having_used(hero, carried_hero.still_on(hero))

        def keep(new: Hero) -> None:
            nonlocal path
            self._splice(self.party, index, self._follow_name(index, new))
            try:
                path = self._library.keep(VALORIA, new, new.name, path)
            except FacedownError as error:
                tell(self, "Not saved in your library", str(error))

        Dialog(self, "Hero", column(HeroForm(hero, keep, page)), 1040, 690)

    def _follow_name(self, index: int, new: Hero) -> Hero:
        """Wounds are held by name, so they follow a new one. Another hero's is not taken."""
        old, scene = self._scene.party[index].name, self._scene
        carried_heroes = [each.sheet for each in self._carry.heroes] if self._carry else []
        if any(each.name == new.name for each in (*scene.party, *carried_heroes)):
            return new.but(name=old)
        wounds = {new.name if name == old else name: each for name, each in scene.wounds.items()}
        self._scene = scene.model_copy(update={"wounds": wounds})
        if self._carry:
            self._carry = self._carry.renamed(old, new.name)
            self.carry_changed.emit(self._carry)
        return new
