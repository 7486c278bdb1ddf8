"""Typing in a hero who exists already, on one page, with no dice and no shop."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.games.valoria.editors.gear_fields import GearFields
from desktop.games.valoria.editors.page import HeroDraft, Page
from desktop.widgets.basics import (
    column,
    framed,
    grid,
    label,
    refill,
    row,
    scrolling,
    text_field,
    wrapping_row,
)
from desktop.widgets.choices import NumberField, drop_down
from desktop.widgets.fields import figure, heading, number, titles
from engines.core.phrases import figured
from engines.core.records import PROSE_LENGTH, range_of
from engines.games.valoria.content import creation
from engines.games.valoria.content.characters import STARTING_SKILLS, Hero
from engines.games.valoria.content.vocabulary import TOP_RANK, Attribute, Calling, Skill
from engines.games.valoria.rules.damage import protection


class EntryPage(Page):
    def __init__(self, draft: HeroDraft) -> None:
        super().__init__(draft)
        self._rows, self._totals = column(spacing=6), label(look="muted")
        self._is_editing = False
        self.setLayout(column(scrolling(column(self._rows, None)), self._totals))

    @property
    def item(self) -> Hero:
        return self.draft.hero

    def refresh(self) -> None:
        hero = self.item
        totals = f"Wound limit {hero.wounds}, and protection {protection(hero)}."
        if not hero.is_finished:
            lacking = figured(STARTING_SKILLS - len(hero.skills), "more skill")
            totals += f" The hero needs {lacking} to play."
        self._totals.setText(totals)
        if not self._is_editing:
            self.redraw()

    def edit(self, **changes: object) -> None:
        self._apply(lambda hero: creation.with_typed(hero, **changes))

    def choose(self, **changes: object) -> None:
        self.edit(**changes)
        self.redraw()

    def redraw(self) -> None:
        hero, gear = self.item, GearFields(self)
        scores = [
            figure(each.title(), hero.score(each), range_of(Hero, each), partial(self._set, each))
            for each in Attribute
        ]
        role = drop_down(titles(Calling), hero.role, self._take_role, "Role")
        role.setObjectName("role")
        silver = number(
            "Silver", hero.silver, range_of(Hero, "silver"), partial(self._set, "silver")
        )
        items = text_field(
            ", ".join(hero.items), "Items, with commas between", PROSE_LENGTH, self._take_items
        )
        refill(
            self._rows,
            wrapping_row(label("Role", "muted"), role, *scores, silver, None),
            heading("Skill ranks"),
            grid([*map(self._skill, Skill)], 6),
            *gear.weapon_rows(),
            heading("Armour and items"),
            wrapping_row(*gear.armour_choices(), items),
            *gear.ability_rows(),
        )

    def _skill(self, skill: Skill) -> QFrame:
        name, rank = skill.title(), self.item.skills.get(skill, 0)
        field = NumberField(rank, range(TOP_RANK + 1), partial(self._rank, skill), name)
        field.textEdited.connect(field.take_typed)
        return framed(row(label(name), None, field, spacing=2, margin=6), "row")

    def _apply(self, change: Callable[[Hero], Hero]) -> None:
        """The controls are left standing, so that typing goes on."""
        self._is_editing = True
        try:
            self.draft.apply(change)
        finally:
            self._is_editing = False

    def _set(self, key: str, value: int) -> None:
        self.edit(**{key: value})

    def _rank(self, skill: Skill, rank: int) -> None:
        ranks = {**self.item.skills, skill: rank}
        self.edit(skills={each: n for each, n in ranks.items() if n})

    def _take_role(self, role: Calling) -> None:
        self.draft.apply(partial(creation.with_typed_role, role=role))

    def _take_items(self, text: str) -> None:
        self.edit(items=[each.strip() for each in text.split(",") if each.strip()])
