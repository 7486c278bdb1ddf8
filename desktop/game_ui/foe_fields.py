"""The part of a character's form that makes it a foe with character."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QVBoxLayout

from desktop.library.form import Form
from desktop.widgets.basics import column, framed, label, paragraph, row, text_field, wrapping_row
from desktop.widgets.choices import one_of
from desktop.widgets.fields import switch, titles
from desktop.widgets.flow import Flow
from engines.core.phrases import capitalised
from engines.core.records import NAME_LENGTH, PROSE_LENGTH
from engines.party.foes import PREFERENCES, FoeAbility, FoeRole, FoeSheet


def foe_fields(form: Form[Any], rules: Mapping[FoeAbility, str]) -> QVBoxLayout:
    """`rules` says what each ability does in the game. Lay this out anew in `redraw`."""
    foe: FoeSheet = form.item

    def toggle(ability: FoeAbility, is_on: bool) -> None:
        replaced = PREFERENCES if ability in PREFERENCES else (ability,)
        kept = [each for each in form.item.foe_abilities if each not in replaced]
        form.choose(foe_abilities=[*kept, ability] if is_on else kept)

    def set_role(role: FoeRole) -> None:
        form.choose(foe_role=None if role is foe.foe_role else role)

    family = text_field(
        foe.family or "", "Family", NAME_LENGTH, lambda text: form.edit(family=text.strip() or None)
    )
    own = text_field(
        foe.own_ability,
        "An ability in your own words",
        PROSE_LENGTH,
        lambda text: form.edit(own_ability=text),
    )
    switches = [
        switch(capitalised(each), each in foe.foe_abilities, partial(toggle, each), tip=rule)
        for each, rule in rules.items()
    ]
    chosen = [f"{capitalised(each)}: {rules[each]}" for each in foe.foe_abilities if each in rules]
    return column(
        row(label("As a foe", "heading"), label("These rules are ours.", "small"), None),
        wrapping_row(family, one_of(titles(FoeRole), foe.foe_role, set_role, "Role as a foe")),
        framed(Flow(*switches)),
        *(paragraph(each, "small") for each in chosen),
        own,
        paragraph("An ability in your own words is shown, but left out of the forecast.", "small"),
        spacing=6,
    )
