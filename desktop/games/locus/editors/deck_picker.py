"""Picking a deck."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QWidget

from desktop.games.locus.art.captions import caption_on_shelf
from desktop.library.picker import pick_from
from engines.games.locus.content.decks import Deck


def pick_deck(
    over: QWidget,
    choices: Sequence[tuple[Deck, Callable[[], object]]],
    others: Mapping[str, Callable[[], object]],
) -> None:
    """Each deck, and each other button, comes with what choosing it does."""
    tiles = [(caption_on_shelf(deck), act) for deck, act in choices]
    pick_from(over, "Choose a deck", tiles, others)
