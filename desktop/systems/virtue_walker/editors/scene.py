"""Choosing a scene on the spot: its kind, its party, its foes and its options."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from desktop.systems.desk import SceneEditor
from desktop.systems.virtue_walker.captions import KIND_NAMES, caption_of
from desktop.systems.virtue_walker.editors.characters import CHARACTERS
from desktop.systems.virtue_walker.editors.tags import tag_chips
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
from desktop.widgets.choices import one_of, stepper
from desktop.widgets.files import open_document
from desktop.widgets.flow import Flow
from desktop.widgets.tiles import Tile
from engines.files.library import Library
from engines.virtue_walker.content import (
    TOP_LEVEL,
    TRAITS,
    Character,
    Deck,
    known_tags,
    ready_foes,
    ready_heroes,
    standard_deck,
)
from engines.virtue_walker.encounter import (
    HARDEST,
    MOST_FOES,
    MOST_HEROES,
    Encounter,
    Kind,
    ready_encounters,
)
from engines.virtue_walker.state import CarryOver

_USUAL_DIFFICULTY = 12
_OPTIONS = {
    "heal_cap": (
        "Two points of healing",
        "A character regains at most two points in an encounter.",
    ),
    "pass_limit": ("Three passes", "The cards turn over after three passes of revising."),
}


class EncounterEditor(SceneEditor):
    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__()
        self._carry, self._library = carry, library
        self._scene = last
        self._rows = column(spacing=9)
        self.setLayout(column(self._rows, None))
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

    def _change(self, **changes: object) -> None:
        self._scene = self._scene.model_copy(update=changes)
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        scene = self._scene
        kinds = {
            kind: name for kind, name in KIND_NAMES.items() if self._carry or kind is not Kind.REST
        }
        parts: list[Part] = [label(scene.name, "title")]
        parts += [paragraph(scene.text, "story")] if scene.text else []
        parts += [one_of(kinds, scene.kind, self._change_kind, "Scene"), *self._members("party")]
        if scene.kind is Kind.REST:
            tip = "Each hero gains a level."
            toggle = partial(self._change, level_up=not scene.level_up)
            parts.append(
                framed(
                    Flow(chip("This ends an adventure: +1 level", scene.level_up, toggle, tip=tip))
                )
            )
        else:
            parts += self._members("foes") if scene.kind.is_combat else self._heroic_action()
            heading = label(
                "Tags", "heading", tip="A trait that shares a tag with the scene gives +1."
            )
            tags = tag_chips(
                scene.tags, lambda tags: self._change(tags=tags), "the scene", len(known_tags())
            )
            parts += [heading, tags, label("House rules and deck", "heading"), self._options()]
        refill(self._rows, *parts)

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

    def _heroic_action(self) -> list[Part]:
        scene = self.scene()
        names = {hero.name: hero.name for hero in scene.party}
        opponents = {
            None: "The Dealer’s offering",
            scene.difficulty or _USUAL_DIFFICULTY: "A set difficulty",
        }
        against = row(
            one_of(opponents, scene.difficulty, lambda n: self._change(difficulty=n), "Against")
        )
        against.setStretch(0, 1)
        if scene.difficulty is not None:
            allowed = range(1, HARDEST + 1)
            against.addWidget(
                stepper(
                    scene.difficulty,
                    allowed,
                    lambda n: self._change(difficulty=n),
                    "the difficulty",
                )
            )
        hero = scene.hero or next(iter(names), None)
        return [
            label("Who attempts it", "heading"),
            one_of(names, hero, lambda name: self._change(hero=name), "Hero"),
            label("Against", "heading"),
            against,
        ]

    # Options

    def _options(self) -> QFrame:
        options, deck = self._scene.options, self._scene.deck
        chips = []
        for field, (name, tip) in _OPTIONS.items():
            is_on = getattr(options, field)
            toggle = partial(self._change, options=options.model_copy(update={field: not is_on}))
            chips.append(
                chip(f"✓ {name}" if is_on else name, is_on, toggle, tip=f"Our house rule. {tip}")
            )
        if self._carry is None:
            chips.append(
                Button(f"Deck: {deck.name}…", self._choose_deck, "chip", tip="Use a deck file.")
            )
            if deck != standard_deck():
                chips.append(
                    Button(
                        "Use the standard deck", partial(self._change, deck=standard_deck()), "chip"
                    )
                )
        return framed(Flow(*chips))

    def _choose_deck(self) -> None:
        open_document(self, "Choose a deck", Deck, lambda deck: self._change(deck=deck))
