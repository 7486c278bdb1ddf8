"""Editing a foe."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.game_ui.foe_fields import foe_fields
from desktop.games.valoria.art.captions import portrait_of
from desktop.games.valoria.editors.gear_fields import GearFields
from desktop.library.chooser import accept_pictures
from desktop.library.form import Form
from desktop.table.choosing import toggled
from desktop.widgets.basics import Button, column, framed, grid, label, refill, scrolling
from desktop.widgets.choices import Entry, menu_button
from desktop.widgets.fields import figure, heading, switch
from desktop.widgets.flow import Flow
from engines.core.records import range_of
from engines.games.valoria.content.characters import Foe
from engines.games.valoria.content.foe_ability_rules import FOE_ABILITY_RULES
from engines.games.valoria.content.vocabulary import BREEDS, TOP_RANK, Attribute, Skill
from engines.games.valoria.game import VALORIA

_FIGURES = {each.value: each.title() for each in Attribute} | {
    "wounds": "Wound limit",
    "protection": "Natural protection",
    "speed": "Speed",
}
_FIGHTING = (Skill.MELEE, Skill.RANGED, Skill.REFLEXES, Skill.MAGIC)


def tag_chips(
    chosen: tuple[str, ...], known: Sequence[str], on_change: Callable[[tuple[str, ...]], object]
) -> QFrame:
    def tag_chip(tag: str) -> Button:
        button = switch(tag, tag in chosen, lambda _: on_change(toggled(chosen, tag)))
        button.setAccessibleName(f"Tag: {tag}")
        return button

    return framed(Flow(*map(tag_chip, dict.fromkeys((*known, *chosen)))))


class FoeForm(Form[Foe]):
    def build(self) -> None:
        self._top, self._rows = column(), column(spacing=6)
        self.setLayout(column(self._top, self.complaint, scrolling(column(self._rows, None))))
        accept_pictures(self, self.take_glyph)

    def redraw(self) -> None:
        foe = self.item
        figures = [
            figure(name, getattr(foe, key), range_of(Foe, key), partial(self._set, key))
            for key, name in _FIGURES.items()
        ]
        ranks = [
            figure(s.title(), foe.skills.get(s, 0), range(TOP_RANK + 1), partial(self._rank, s))
            for s in dict.fromkeys((*_FIGHTING, *foe.skills))
        ]
        gear = GearFields(self)
        refill(self._top, self.identity(VALORIA.id, portrait_of))
        refill(
            self._rows,
            grid(figures, 6),
            heading("Skills", menu_button("Add a skill", self._more_skills, look="link")),
            grid(ranks, 6),
            *gear.weapon_rows(),
            *gear.armour_rows(),
            *gear.ability_rows(),
            foe_fields(self, FOE_ABILITY_RULES),
            label("Tags", "heading"),
            tag_chips(foe.tags, BREEDS, lambda tags: self.choose(tags=tags)),
        )

    def _set(self, key: str, value: int) -> None:
        self.edit(**{key: value})

    def _rank(self, skill: Skill, rank: int) -> None:
        ranks = {**self.item.skills, skill: rank}
        self.edit(skills={each: n for each, n in ranks.items() if n})

    def _more_skills(self) -> list[Entry]:
        held = self.item.skills
        fresh = (each for each in Skill if each not in held)
        return [(each.title(), partial(self.choose, skills={**held, each: 1})) for each in fresh]
