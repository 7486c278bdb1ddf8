"""Choosing a scene on the spot: its kind, its party and its foes."""

from dataclasses import replace

from desktop.game_ui.party_editor import PartyEditor, Roster
from desktop.games.virtue_walker.art.captions import KIND_NAMES, caption_of
from desktop.games.virtue_walker.editors.options_form import VirtueWalkerOptionsForm
from desktop.games.virtue_walker.editors.shelves import CHARACTERS
from desktop.widgets.basics import Part
from desktop.widgets.choices import one_of, stepper
from desktop.widgets.tiles import Tile
from engines.files.library import Library
from engines.games.virtue_walker.content.characters import (
    TOP_LEVEL,
    TRAITS,
    Character,
    ready_foes,
    ready_heroes,
)
from engines.games.virtue_walker.content.encounter import (
    MOST_FOES,
    MOST_HEROES,
    Encounter,
    Kind,
    ready_encounters,
)
from engines.games.virtue_walker.rules.state import CarryOver


class EncounterEditor(PartyEditor[Encounter, CarryOver]):
    party = Roster("party", "party", "Add a hero", MOST_HEROES, CHARACTERS, ready_heroes)
    foes = Roster("foes", "foes", "Add a foe", MOST_FOES, CHARACTERS, ready_foes)

    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__(last, carry, VirtueWalkerOptionsForm(library))
        if carry is None:
            self._show()
            return
        carried_heroes = [
            carried_hero for hero in last.party if (carried_hero := carry.carried_hero(hero.name))
        ]
        party = tuple(carried_hero.sheet for carried_hero in carried_heroes)
        self._scene = last.model_copy(update={"party": party})
        self._adopt_next(ready_encounters())
        if not any(carried_hero.is_able for carried_hero in carried_heroes):
            self._change_kind(Kind.REST)

    def scene(self) -> Encounter:
        scene = self._scene
        is_heroic = scene.kind is Kind.HEROIC
        has_hero = is_heroic and any(each.name == scene.hero for each in scene.party)
        return scene.model_copy(
            update={
                "foes": scene.foes if scene.kind.is_combat else (),
                "hero": scene.hero if has_hero else None,
                "difficulty": scene.difficulty if is_heroic else None,
                "level_up": scene.level_up and scene.kind is Kind.REST,
            }
        )

    def adopt(self, ready: Encounter) -> None:
        old, self._scene = self._scene, ready
        self._change(
            options=old.options, deck=old.deck, party=old.party if self._carry else ready.party
        )

    def _cast(self) -> list[Part]:
        scene = self._scene
        kinds = {
            kind: name for kind, name in KIND_NAMES.items() if self._carry or kind is not Kind.REST
        }
        chooser = one_of(kinds, scene.kind, self._change_kind, "Scene")
        return [chooser, *self._rosters(has_foes=scene.kind.is_combat)]

    def _change_kind(self, kind: Kind) -> None:
        if kind is not self._scene.kind:
            self._change(
                kind=kind, name=f"A {KIND_NAMES[kind].lower()}", text="", notes="", archetypes=()
            )

    def _tile(self, roster: Roster, index: int) -> Tile:
        caption = caption_of(self._members(roster)[index])
        carried_hero = self._carry.carried_hero(caption.title) if self._carry else None
        if (
            roster is self.party
            and carried_hero
            and (carried_hero.injury or carried_hero.exhaustion)
        ):
            detail = f"Injury {carried_hero.injury}, exhaustion {carried_hero.exhaustion}"
            caption = replace(caption, detail=detail)
        return Tile(caption)

    def _controls(self, roster: Roster, index: int) -> list[Part]:
        def set_level(level: int) -> None:
            self._splice(roster, index, sheet.model_copy(update={"level": level}))

        sheet, levels = self._members(roster)[index], range(1, TOP_LEVEL + 1)
        return [stepper(sheet.level, levels, set_level, f"the level of {sheet.name}")]

    def _candidates(self, roster: Roster) -> list[Character]:
        carried_heroes = self._carry.heroes if self._carry and roster is self.party else ()
        return [*(each.sheet for each in carried_heroes), *roster.ready()]

    def _may_join_party(self, new: Character) -> bool:
        return len(new.traits) == TRAITS and super()._may_join_party(new)
