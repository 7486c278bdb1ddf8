"""Choosing a named modifier, or writing one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.widgets.basics import Button, column, grid, row, text_field
from desktop.widgets.choices import one_of, pop_up
from desktop.widgets.dialogs import Dialog
from desktop.widgets.fields import number, titles
from engines.core.encounter_rules import spliced
from engines.core.records import NAME_LENGTH
from engines.games.t13.content.characters import (
    AMOUNTS,
    MOST_MODIFIERS,
    Modifier,
    Source,
    ready_modifiers,
)
from engines.games.t13.text.wording import modifier_note

_AMOUNTS = {
    "pips": ("Pips", "Added to the total of an attack, a defence or a stunt."),
    "penetration": ("Penetration", "Added to each attacking card, against defences."),
    "draws": ("Cards drawn", "By a Full Action, or by a layer that soaks cards."),
    "plays": ("Cards played", "By a Full Action, or by a layer that soaks cards."),
    "levels": ("Success Levels", "For its own actions."),
    "incoming": ("Levels against", "For every attack on a character who bears it."),
}


def modifier_chips(
    modifiers: tuple[Modifier, ...], subject: str, on_change: Callable[[tuple[Modifier, ...]], None]
) -> list[Button]:
    def add(modifier: Modifier) -> None:
        on_change((*modifiers, modifier))

    def offer() -> None:
        entries: list[tuple[str, Callable[[], object]]] = [
            (modifier_note(each), partial(add, each)) for each in ready_modifiers()
        ]
        entries.append(("Write your own…", partial(_write, more, add)))
        pop_up(more, entries, more.mapToGlobal(more.rect().bottomLeft()))

    more = Button("+ Modifier", offer, "chip", tip="A Nimbed, an Umbral or a Wyrd Tarot card")
    more.setAccessibleName(f"Add a modifier to {subject}")
    more.setEnabled(len(modifiers) < MOST_MODIFIERS)
    chips = [
        Button(
            f"{each.name}  ×",
            partial(on_change, spliced(modifiers, at)),
            "chip",
            tip=modifier_note(each),
        )
        for at, each in enumerate(modifiers)
    ]
    return [*chips, more]


def _write(over: QWidget, on_done: Callable[[Modifier], None]) -> None:
    fields: dict[str, object] = {}

    def setting(key: str) -> Callable[[object], None]:
        return partial(fields.__setitem__, key)

    def finish() -> None:
        sheet.dismiss()
        on_done(Modifier.model_validate(fields | {"name": name.text().strip() or "Unnamed"}))

    name = text_field("", "Name of the modifier", NAME_LENGTH, lambda text: None)
    amounts = [
        number(text, 0, AMOUNTS, setting(key), tip=tip) for key, (text, tip) in _AMOUNTS.items()
    ]
    source = one_of(titles(Source), Source.NIMBED, setting("source"), "Source")
    body = column(name, source, grid(amounts, 2), row(None, Button("Add", finish, "main")))
    sheet = Dialog(over, "A modifier", body, 480)
    name.setFocus()
