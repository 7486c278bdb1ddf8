"""Editing a foe."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from PySide6.QtWidgets import QFrame

from desktop.games.valoria.art.captions import notes_on, portrait_of, weapon_traits
from desktop.games.valoria.editors.ability_names import POWER_NAMES, ability_with, subjects_of
from desktop.library.chooser import PICTURE_TIP, accept_pictures, choose_glyph
from desktop.library.form import Form
from desktop.library.pictures import PictureDrop
from desktop.table.choosing import toggled
from desktop.widgets.basics import (
    Button,
    Part,
    column,
    framed,
    grid,
    label,
    paragraph,
    refill,
    row,
    scrolling,
    text_field,
)
from desktop.widgets.choices import Entry, drop_down, menu_button
from desktop.widgets.fields import figure, heading, number, remover, switch, titles
from desktop.widgets.flow import Flow
from engines.core.encounter_rules import spliced
from engines.core.records import NAME_LENGTH, Record, range_of
from engines.games.valoria.content.abilities import Period, Power
from engines.games.valoria.content.characters import MOST_ITEMS, MOST_WEAPONS, Foe
from engines.games.valoria.content.gear import (
    CONSUMABLES,
    HEALERS_KIT,
    UNARMED,
    Weapon,
    armours,
    weapons,
)
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.vocabulary import BREEDS, TOP_RANK, Attribute, Harm, Skill
from engines.games.valoria.game import VALORIA

_FIGURES = {each.value: each.title() for each in Attribute} | {
    "wounds": "Wound limit",
    "protection": "Natural protection",
    "speed": "Speed",
}
_FIGHTING = (Skill.MELEE, Skill.RANGED, Skill.REFLEXES, Skill.MAGIC)
_CLAWS = UNARMED.but(name="Claws", damage=2, type=Harm.SLASHING, glyph="paw")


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
        arm = menu_button("Add a weapon", self._more_weapons, look="link")
        arm.setEnabled(len(foe.weapons) < MOST_WEAPONS)
        refill(self._top, self.identity(VALORIA.id, portrait_of))
        refill(
            self._rows,
            grid(figures, 6),
            heading("Skills", menu_button("Add a skill", self._more_skills, look="link")),
            grid(ranks, 6),
            heading("Weapons", arm),
            *map(self._weapon, range(len(foe.weapons))),
            label("Armour and items", "heading"),
            self._gear(),
            heading("Abilities", menu_button("Add an ability", self._more_abilities, look="link")),
            *map(self._ability, range(len(foe.abilities))),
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

    def _more_weapons(self) -> list[Entry]:
        return [
            (f"{each.name}: {', '.join(notes_on(each))}", partial(self._add, "weapons", each))
            for each in (_CLAWS, *weapons())
        ]

    def _more_abilities(self) -> list[Entry]:
        def add(power: Power) -> None:
            taken = {key_of(each.name) for each in self.item.abilities}
            names = (f"{POWER_NAMES[power]} {n}".removesuffix(" 1") for n in count(1))
            name = next(each for each in names if key_of(each) not in taken)
            self._add("abilities", ability_with(name, power))

        return [(name, partial(add, power)) for power, name in POWER_NAMES.items()]

    def _weapon(self, at: int) -> QFrame:
        weapon, subject = self.item.weapons[at], f"weapon {at + 1}"
        edit, choose = (
            partial(self._edit_part, "weapons", at),
            partial(self._choose_part, "weapons", at),
        )
        take = partial(choose, "glyph")
        picture = Button(
            "",
            lambda: choose_glyph(self, VALORIA.id, weapon.glyph, "sword", take),
            "icon",
            glyph=weapon.glyph,
            tip=PICTURE_TIP,
        )
        picture.setAccessibleName(f"Picture of {subject}")
        figures = [
            number(
                key.title(),
                getattr(weapon, key),
                range_of(Weapon, key),
                partial(edit, key),
                subject=f"{key.title()} of {subject}",
            )
            for key in ("damage", "reach", "range")
        ]
        harm = drop_down(titles(Harm), weapon.type, partial(choose, "type"), f"Type of {subject}")
        traits = ", ".join(weapon_traits(weapon.but(reach=min(1, weapon.reach), range=0)))
        line = self._line("weapons", at, subject, *figures, harm, label(traits, "small"))
        PictureDrop(frame := framed(row(picture, line, spacing=4, margin=4), "row"), take)
        return frame

    def _ability(self, at: int) -> QFrame:
        ability, subject = self.item.abilities[at], f"ability {at + 1}"
        choose = partial(self._choose_part, "abilities", at)
        parts: list[Part] = []
        if ability.subject:
            subjects = titles(dict.fromkeys((*subjects_of(ability.power), ability.subject)))
            parts.append(
                drop_down(
                    subjects, ability.subject, partial(choose, "subject"), f"Subject of {subject}"
                )
            )
        if ability.per:
            periods = {each: f"Once a {each}" for each in Period}
            parts.append(
                drop_down(periods, ability.per, partial(choose, "per"), f"Uses of {subject}")
            )
        line = self._line("abilities", at, subject, *parts, paragraph(ability.effect, "small"))
        return framed(column(line, margin=4), "row")

    def _gear(self) -> QFrame:
        foe = self.item
        worn = {None: "No armour"} | {
            each: f"{each.name}: {notes_on(each)[0]}" for each in (*armours(), foe.armour) if each
        }
        carried = [
            Button(f"{name}  ×", partial(self._remove, "items", at), "chip", tip="Remove")
            for at, name in enumerate(foe.items)
        ]
        stock = [(i.name, partial(self._add, "items", i.name)) for i in (HEALERS_KIT, *CONSUMABLES)]
        more = menu_button("+ Item", lambda: stock, "Add an item")
        more.setEnabled(len(foe.items) < MOST_ITEMS)
        armour = drop_down(worn, foe.armour, lambda each: self.choose(armour=each), "Armour")
        shield = switch("Shield", foe.shield, lambda is_on: self.choose(shield=is_on))
        return framed(Flow(armour, shield, *carried, more))

    def _line(self, field: str, at: int, subject: str, *parts: Part) -> Part:
        """A name, the parts, of which the last takes up the slack, and a way to remove it."""

        def rename(name: str) -> None:
            if name.strip():
                self._edit_part(field, at, "name", name)

        name = text_field(
            getattr(self.item, field)[at].name, f"Name of {subject}", NAME_LENGTH, rename
        )
        line = row(name, *parts, remover(subject, partial(self._remove, field, at)))
        line.setStretch(0, 1)
        line.setStretch(len(parts), 1)
        return line

    def _add(self, field: str, part: Record | str) -> None:
        self.choose(**{field: (*getattr(self.item, field), part)})

    def _remove(self, field: str, at: int) -> None:
        self.choose(**{field: spliced(getattr(self.item, field), at)})

    def _edit_part(self, field: str, at: int, key: str, value: object) -> None:
        parts = getattr(self.item, field)
        self.edit(**{field: spliced(parts, at, dict(parts[at]) | {key: value})})

    def _choose_part(self, field: str, at: int, key: str, value: object) -> None:
        self._edit_part(field, at, key, value)
        self.redraw()
