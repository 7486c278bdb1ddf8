"""Choosing a scene on the spot: its kind, its party and its foes."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from desktop.game_ui.ui import SceneEditor
from desktop.games.virtue_walker.art.captions import KIND_NAMES, caption_of
from desktop.games.virtue_walker.editors.options_form import VirtueWalkerOptionsForm
from desktop.games.virtue_walker.editors.shelves import CHARACTERS
from desktop.widgets.basics import (
    Button,
    Part,
    framed,
    grid,
    label,
    row,
)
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


class EncounterEditor(SceneEditor[Encounter]):
    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__(last, VirtueWalkerOptionsForm(library), is_sequel=carry is not None)
        self._carry, self._library = carry, library
        if carry is None:
            self._show()
            return
        veterans = [veteran for hero in last.party if (veteran := carry.veteran(hero.name))]
        party = tuple(veteran.sheet for veteran in veterans)
        self._scene = last.model_copy(update={"party": party})
        ready = ready_encounters()
        names = [each.name for each in ready]
        self.adopt(ready[(names.index(last.name) + 1) % len(ready) if last.name in names else 0])
        if not any(veteran.is_able for veteran in veterans):
            self._change_kind(Kind.REST)

    def scene(self) -> Encounter:
        """What does not belong to this kind of scene is left out, but kept in case of a return."""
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
        return [
            one_of(kinds, scene.kind, self._change_kind, "Scene"),
            *self._members("party"),
            *(self._members("foes") if scene.kind.is_combat else ()),
        ]

    def _change_kind(self, kind: Kind) -> None:
        if kind is not self._scene.kind:
            self._change(
                kind=kind, name=f"A {KIND_NAMES[kind].lower()}", text="", notes="", archetypes=()
            )

    # The party and the foes

    def _members(self, field: str) -> list[Part]:
        members: tuple[Character, ...] = getattr(self._scene, field)
        noun, most = ("hero", MOST_HEROES) if field == "party" else ("foe", MOST_FOES)
        add = Button(f"Add a {noun}", self._add_hero if field == "party" else self._add_foe, "link")
        add.setEnabled(len(members) < most)
        rows = [self._member(field, members, index) for index in range(len(members))]
        return [row(label(field, "heading"), None, add), grid(rows, 2)]

    def _member(self, field: str, members: tuple[Character, ...], index: int) -> QWidget:
        def put(*replacement: Character) -> None:
            self._change(**{field: (*members[:index], *replacement, *members[index + 1 :])})

        sheet = members[index]
        caption = caption_of(sheet)
        veteran = self._carry.veteran(sheet.name) if self._carry and field == "party" else None
        if veteran and (veteran.injury or veteran.exhaustion):
            caption = replace(
                caption, detail=f"Injury {veteran.injury}, exhaustion {veteran.exhaustion}"
            )
        level = stepper(
            sheet.level,
            range(1, TOP_LEVEL + 1),
            lambda level: put(sheet.model_copy(update={"level": level})),
            f"the level of {sheet.name}",
        )
        remove = Button("", put, "small-icon", glyph="close", tip=f"Remove {sheet.name}")
        return framed(row(Tile(caption), level, remove, spacing=0), "row")

    def _add_hero(self) -> None:
        party = self._scene.party
        returning = [veteran.sheet for veteran in self._carry.heroes] if self._carry else []
        CHARACTERS.pick(
            self,
            "Add a hero",
            self._library,
            [*returning, *ready_heroes()],
            lambda new: len(new.traits) == TRAITS and all(hero.name != new.name for hero in party),
            lambda new: self._change(party=(*party, new)),
        )

    def _add_foe(self) -> None:
        CHARACTERS.pick(
            self,
            "Add a foe",
            self._library,
            ready_foes(),
            lambda new: True,
            lambda new: self._change(foes=(*self._scene.foes, new)),
        )
