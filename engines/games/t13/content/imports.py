"""T13 in spreadsheets."""

from engines.core.imports import SpreadsheetFormat, name_if_among
from engines.games.t13.content.characters import (
    Annex,
    Character,
    Layer,
    Modifier,
    Roster,
    armoury,
    ready_modifiers,
)

SPREADSHEETS = (
    SpreadsheetFormat(
        "characters",
        Character,
        lambda rows, _: Roster(characters=rows),
        briefs={
            Annex: name_if_among(lambda: armoury().arms),
            Layer: name_if_among(lambda: armoury().armour),
            Modifier: name_if_among(ready_modifiers),
        },
        called=("character", "foe", "npc"),
    ),
)
