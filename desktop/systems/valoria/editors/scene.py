"""Choosing a scene on the spot: its kind, its party, its foes, its checks and its options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from desktop.systems.desk import SceneEditor
from desktop.systems.valoria.captions import KIND_NAMES, caption_of
from desktop.systems.valoria.editors.foe_form import tag_chips
from desktop.systems.valoria.editors.hero_form import HeroForm
from desktop.systems.valoria.editors.library import FOES, HEROES
from desktop.widgets.basics import (
    Button,
    Part,
    chip,
    column,
    framed,
    grid,
    label,
    paragraph,
    refill,
    row,
)
from desktop.widgets.choices import drop_down, one_of, stepper
from desktop.widgets.files import open_document
from desktop.widgets.flow import Flow
from desktop.widgets.sheets import Sheet, tell
from desktop.widgets.tiles import Tile
from engines.core.errors import FacedownError
from engines.files.library import Library
from engines.valoria.checks import DIFFICULTIES, difficulty_name
from engines.valoria.encounter import (
    LENGTHS,
    MOST_CHECKS,
    MOST_FOES,
    MOST_HEROES,
    Check,
    Encounter,
    Kind,
    ready_encounters,
)
from engines.valoria.game import VALORIA
from engines.valoria.sheets import Hero, ready_foes, ready_heroes
from engines.valoria.spells import Spellbook, standard_spells
from engines.valoria.state import CarryOver
from engines.valoria.terms import PLACES, Skill

T = TypeVar("T")
_TAGS_TIP = "Water, cliffs and marsh slow everyone. Darkness, fog and glamour cost a die."


class EncounterEditor(SceneEditor):
    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__()
        self._scene, self._carry, self._library = last, carry, library
        self._has_own_party = carry is not None or not any(
            each.party == last.party for each in ready_encounters()
        )
        """A party that the user has chosen stays together from one encounter to the next."""
        self._rows = column(spacing=9)
        self.setLayout(column(self._rows, None))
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
        self._change(spells=old.spells, party=old.party if self._has_own_party else ready.party)

    def _change(self, **changes: object) -> None:
        self._scene = self._scene.model_copy(update=changes)
        self._show()
        self.changed.emit()

    def _change_kind(self, kind: Kind) -> None:
        if kind is not self._scene.kind:
            tags = () if kind is Kind.REST else self._scene.tags
            self._change(kind=kind, name=f"A {kind}", text="", notes="", tags=tags)

    def _show(self) -> None:
        scene = self._scene
        kinds = {k: name for k, name in KIND_NAMES.items() if self._carry or k is not Kind.REST}
        parts: list[Part] = [label(scene.name, "title")]
        parts += [paragraph(scene.text, "story")] if scene.text else []
        parts += [one_of(kinds, scene.kind, self._change_kind, "Scene"), *self._party()]
        if scene.kind is Kind.FIGHT:
            parts += self._foes()
        if scene.kind is not Kind.REST:
            tags = tag_chips(scene.tags, PLACES, lambda tags: self._change(tags=tags))
            parts += [*self._checks(), label("Tags", "heading", tip=_TAGS_TIP), tags]
        refill(self._rows, *parts, label("Options", "heading"), *self._options())

    # The party

    def _party(self) -> list[Part]:
        party, rows = self._scene.party, []
        for index, hero in enumerate(party):
            caption = replace(caption_of(hero), tip="Open the sheet, to advance or to shop.")
            veteran = self._carry and self._carry.veteran(hero.name)
            if veteran and veteran.wounds:
                caption = replace(caption, detail=f"{veteran.wounds} of {hero.wounds} wounds taken")
            grow, tip = partial(self._edit, index, "Advance"), f"Advance {hero.name}"
            advance = Button("", grow, "small-icon", glyph="arrow-up-bold", tip=tip)
            remove = _remover(hero.name, partial(self._seat, _put(party, index)))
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

        def keep(new: Hero) -> None:
            nonlocal path
            self._seat(_put(self._scene.party, index, new))
            try:
                path = self._library.keep(VALORIA, new, new.name, path)
            except FacedownError as error:
                tell(self, "Not saved in your library", str(error))

        Sheet(self, "Hero", column(HeroForm(hero, keep, page)), 1040, 690)

    # The opposition

    def _foes(self) -> list[Part]:
        foes, rows = self._scene.foes, []
        for index, foe in enumerate(foes):
            remove = _remover(foe.name, partial(self._change, foes=_put(foes, index)))
            rows.append(framed(row(Tile(caption_of(foe)), remove, spacing=0), "row"))
        add = partial(
            FOES.pick, self, "Add a foe", self._library, ready_foes(), lambda _: True,
            lambda new: self._change(foes=(*foes, new)),
        )  # fmt: skip
        return [_heading("Foes", "Add a foe", add, len(foes) < MOST_FOES), grid(rows, 2)]

    def _checks(self) -> list[Part]:
        checks = self._scene.checks
        add = partial(self._change, checks=(*checks, Check(skill=Skill.PERCEPTION)))
        title = "Checks on the way in" if self._scene.kind is Kind.FIGHT else "Checks"
        heading = _heading(title, "Add a check", add, len(checks) < MOST_CHECKS)
        return [heading, *(self._check(index, each) for index, each in enumerate(checks))]

    def _check(self, index: int, check: Check) -> QWidget:
        def amend(**changes: object) -> None:
            self._change(checks=_put(self._scene.checks, index, check.model_copy(update=changes)))

        name, skills = f"check {index + 1}", {each: each.title() for each in Skill}
        grades = DIFFICULTIES | {check.difficulty: difficulty_name(check.difficulty)}
        parts = row(
            drop_down(skills, check.skill, lambda s: amend(skill=s, text=""), f"Skill of {name}"),
            drop_down(
                grades, check.difficulty, lambda n: amend(difficulty=n), f"Difficulty of {name}"
            ),
            None,
            label("Wounds", "muted", tip="What failing costs whoever tried."),
            stepper(check.wounds, range(11), lambda n: amend(wounds=n), f"the wounds of {name}"),
            _remover(name, partial(self._change, checks=_put(self._scene.checks, index))),
            margin=4,
        )
        return framed(parts, "row")

    def _options(self) -> list[Part]:
        scene = self._scene
        choose = partial(
            open_document, self, "Choose spells", Spellbook, lambda book: self._change(spells=book)
        )
        chips = [Button(f"Spells: {scene.spells.name}…", choose, "chip", tip="Use a spells file.")]
        if scene.spells != standard_spells():
            restore = partial(self._change, spells=standard_spells())
            chips.append(Button("Use the standard spells", restore, "chip"))
        if self._carry:
            is_on, tip = scene.new_session, "Once-a-session abilities come back."
            toggle = partial(self._change, new_session=not is_on)
            chips.append(chip("✓ " * is_on + "A new session", is_on, toggle, tip=tip))
        track = (
            row(
                label("Spaces"),
                stepper(scene.length, LENGTHS, lambda n: self._change(length=n), "the length"),
                label("The sides start apart by"),
                stepper(
                    scene.apart, range(LENGTHS[-1]), lambda n: self._change(apart=n), "the gap"
                ),
                None,
            )
            if scene.kind is Kind.FIGHT
            else row()
        )
        return [track, framed(Flow(*chips))]


def _put(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    return (*items[:index], *new, *items[index + 1 :])


def _heading(title: str, offer: str, act: Callable[[], object], has_room: bool) -> Part:
    add = Button(offer, act, "link")
    add.setEnabled(has_room)
    return row(label(title, "heading"), None, add)


def _remover(name: str, act: Callable[[], object]) -> Button:
    return Button("", act, "small-icon", glyph="close", tip=f"Remove {name}")
