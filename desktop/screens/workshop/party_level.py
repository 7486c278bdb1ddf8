"""The choice of how well the party plays, which forecasts, balancing and generating all follow."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from desktop.widgets.basics import as_tooltip, framed, label, row
from desktop.widgets.choices import one_of
from engines.simulation.difficulty import PARTY_LEVELS

_TIP = (
    "How well your players know the game. The Novice, Adept or Master AI stands in for them. "
    "The Master is slow, so an expert party’s figures come from a tenth as many games."
)


def party_level_chips(level: str, on_choice: Callable[[str], object]) -> QFrame:
    chips = one_of(PARTY_LEVELS, level, on_choice, "The party is")
    chips.setToolTip(as_tooltip(_TIP))
    layout = row(label("Players", "muted"), chips, spacing=6)
    layout.setStretch(1, 1)
    return framed(layout)
