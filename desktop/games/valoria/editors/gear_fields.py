"""The weapons, armour, items and abilities in the form of a hero or a foe."""

from functools import partial
from itertools import count
from typing import Protocol

from PySide6.QtWidgets import QFrame

from desktop.games.valoria.art.captions import notes_on, weapon_traits
from desktop.games.valoria.editors.ability_names import POWER_NAMES, ability_with, subjects_of
from desktop.library.chooser import PICTURE_TIP, choose_glyph
from desktop.library.pictures import PictureDrop
from desktop.widgets.basics import (
    Button,
    Part,
    column,
    framed,
    label,
    paragraph,
    row,
    text_field,
    wrapping_row,
)
from desktop.widgets.choices import Entry, drop_down, menu_button
from desktop.widgets.fields import heading, number, remover, switch, titles
from desktop.widgets.flow import Flow
from engines.core.encounter_rules import spliced
from engines.core.records import NAME_LENGTH, Record, range_of
from engines.games.valoria.content.abilities import Period, Power
from engines.games.valoria.content.characters import MOST_ITEMS, MOST_WEAPONS, Sheet
from engines.games.valoria.content.gear import (
    CONSUMABLES,
    HEALERS_KIT,
    UNARMED,
    Weapon,
    armours,
    weapons,
)
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.vocabulary import Harm
from engines.games.valoria.game import VALORIA

_CLAWS = UNARMED.but(name="Claws", damage=2, type=Harm.SLASHING, glyph="paw")


class SheetForm(Protocol):
    @property
    def item(self) -> Sheet: ...

    def edit(self, **changes: object) -> None: ...

    def choose(self, **changes: object) -> None: ...

    def redraw(self) -> None: ...


class GearFields:
    def __init__(self, form: SheetForm) -> None:
        self._form = form

    def weapon_rows(self) -> list[Part]:
        count = len(self._form.item.weapons)
        add = menu_button("Add a weapon", self._more_weapons, look="link")
        add.setEnabled(count < MOST_WEAPONS)
        return [heading("Weapons", add), *map(self._weapon, range(count))]

    def armour_rows(self) -> list[Part]:
        return [label("Armour and items", "heading"), self._gear()]

    def armour_choices(self) -> list[Button]:
        sheet = self._form.item
        worn = {None: "No armour"} | {
            each: f"{each.name}: {notes_on(each)[0]}" for each in (*armours(), sheet.armour) if each
        }
        armour = drop_down(
            worn, sheet.armour, lambda each: self._form.choose(armour=each), "Armour"
        )
        shield = switch("Shield", sheet.shield, lambda is_on: self._form.choose(shield=is_on))
        return [armour, shield]

    def ability_rows(self) -> list[Part]:
        add = menu_button("Add an ability", self._more_abilities, look="link")
        rows = map(self._ability, range(len(self._form.item.abilities)))
        return [heading("Abilities", add), *rows]

    def _more_weapons(self) -> list[Entry]:
        return [
            (f"{each.name}: {', '.join(notes_on(each))}", partial(self._add, "weapons", each))
            for each in (*weapons(), _CLAWS)
        ]

    def _more_abilities(self) -> list[Entry]:
        def add(power: Power) -> None:
            taken = {key_of(each.name) for each in self._form.item.abilities}
            names = (f"{POWER_NAMES[power]} {n}".removesuffix(" 1") for n in count(1))
            name = next(each for each in names if key_of(each) not in taken)
            self._add("abilities", ability_with(name, power))

        return [(name, partial(add, power)) for power, name in POWER_NAMES.items()]

    def _weapon(self, at: int) -> QFrame:
        weapon, subject = self._form.item.weapons[at], f"weapon {at + 1}"
        edit, choose = (
            partial(self._edit_part, "weapons", at),
            partial(self._choose_part, "weapons", at),
        )
        take = partial(choose, "glyph")
        picture: Button = Button(
            "",
            lambda: choose_glyph(picture, VALORIA.id, weapon.glyph, "sword", take),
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
        ability, subject = self._form.item.abilities[at], f"ability {at + 1}"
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
        sheet = self._form.item
        carried = [
            Button(f"{name}  ×", partial(self._remove, "items", at), "chip", tip="Remove")
            for at, name in enumerate(sheet.items)
        ]
        stock = [(i.name, partial(self._add, "items", i.name)) for i in (HEALERS_KIT, *CONSUMABLES)]
        more = menu_button("+ Item", lambda: stock, "Add an item")
        more.setEnabled(len(sheet.items) < MOST_ITEMS)
        return framed(Flow(*self.armour_choices(), *carried, more))

    def _line(self, field: str, at: int, subject: str, *parts: Part) -> Part:
        """A name, the parts, of which the last takes up the slack, and a way to remove it."""

        def rename(name: str) -> None:
            if name.strip():
                self._edit_part(field, at, "name", name)

        name = text_field(
            getattr(self._form.item, field)[at].name, f"Name of {subject}", NAME_LENGTH, rename
        )
        line = wrapping_row(name, *parts, remover(subject, partial(self._remove, field, at)))
        line.setStretch(0, 1)
        line.setStretch(len(parts), 1)
        return line

    def _add(self, field: str, part: Record | str) -> None:
        self._form.choose(**{field: (*getattr(self._form.item, field), part)})

    def _remove(self, field: str, at: int) -> None:
        self._form.choose(**{field: spliced(getattr(self._form.item, field), at)})

    def _edit_part(self, field: str, at: int, key: str, value: object) -> None:
        parts = getattr(self._form.item, field)
        self._form.edit(**{field: spliced(parts, at, dict(parts[at]) | {key: value})})

    def _choose_part(self, field: str, at: int, key: str, value: object) -> None:
        self._edit_part(field, at, key, value)
        self._form.redraw()
