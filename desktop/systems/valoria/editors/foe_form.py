"""Editing a foe."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from desktop.systems.valoria.captions import ability_line, notes_on
from desktop.table.choosing import toggled
from desktop.widgets.basics import (
    chip,
    column,
    framed,
    grid,
    label,
    paragraph,
    refill,
    row,
    text_field,
)
from desktop.widgets.choices import stepper
from desktop.widgets.flow import Flow
from engines.core.records import NAME_LENGTH
from engines.valoria.gear import weapons
from engines.valoria.sheets import MOST_WEAPONS, MOST_WOUNDS, TOP_FOE_ATTRIBUTE, Foe
from engines.valoria.terms import BREEDS, TOP_RANK, Attribute, Skill

_FIGURES = {
    **{each.value: range(1, TOP_FOE_ATTRIBUTE + 1) for each in Attribute},
    "speed": range(1, 13),
    "wounds": range(1, MOST_WOUNDS + 1),
    "protection": range(11),
}
_FIGHTING = (Skill.MELEE, Skill.RANGED, Skill.REFLEXES, Skill.MAGIC)


def tag_chips(
    chosen: tuple[str, ...], known: Sequence[str], on_change: Callable[[tuple[str, ...]], object]
) -> QFrame:
    chips = []
    for tag in dict.fromkeys((*known, *chosen)):
        is_on = tag in chosen
        chips.append(chip("✓ " * is_on + tag, is_on, partial(on_change, toggled(chosen, tag))))
        chips[-1].setAccessibleName(f"Tag: {tag}")
    return framed(Flow(*chips))


class FoeForm(QWidget):
    def __init__(self, foe: Foe, keep: Callable[[Foe], None]) -> None:
        super().__init__()
        self._foe, self._keep = foe, keep
        self._arms = {each.name: each for each in (*weapons(), *foe.weapons)}
        self._chips = column()
        name = text_field(foe.name, "Name", NAME_LENGTH, self._rename)
        figures = [
            _figure(key, getattr(foe, key), allowed, partial(self._set, key))
            for key, allowed in _FIGURES.items()
        ]
        figures += [
            _figure(
                skill, foe.skills.get(skill, 0), range(TOP_RANK + 1), partial(self._rank, skill)
            )
            for skill in _FIGHTING
        ]
        notes = [f"Wears {foe.armour.name}."] if foe.armour else []
        rest = paragraph("\n".join([*notes, *map(ability_line, foe.abilities), foe.about]), "muted")
        self.setLayout(column(name, grid(figures, 4), self._chips, rest, None, spacing=12))
        self._show()

    def _show(self) -> None:
        held, arms = self._foe.weapons, []
        for name, each in self._arms.items():
            toggle = partial(self._change, weapons=toggled(held, each, MOST_WEAPONS))
            arms.append(
                chip(
                    "✓ " * (each in held) + name,
                    each in held,
                    toggle,
                    tip=", ".join(notes_on(each)),
                )
            )
        tags = tag_chips(self._foe.tags, BREEDS, lambda tags: self._change(tags=tags))
        refill(
            self._chips,
            label("Weapons", "heading"),
            framed(Flow(*arms)),
            label("Tags", "heading"),
            tags,
        )

    def _rename(self, name: str) -> None:
        if name.strip():
            self._change(name=name)

    def _set(self, key: str, value: int) -> None:
        self._change(**{key: value})

    def _rank(self, skill: Skill, rank: int) -> None:
        ranks = {**self._foe.skills, skill: rank}
        self._change(skills={each: n for each, n in ranks.items() if n})

    def _change(self, **changes: object) -> None:
        self._foe = self._foe.but(**changes)
        self._keep(self._foe)
        self._show()


def _figure(name: str, value: int, allowed: range, on_change: Callable[[int], object]) -> QFrame:
    steps = stepper(value, allowed, on_change, name.title())
    return framed(row(label(name.title()), None, steps, margin=6), "row")
