"""Picking a deck."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.systems.locus.captions import caption_of
from desktop.widgets.basics import Button, column, grid, row, scrolling
from desktop.widgets.sheets import Sheet
from desktop.widgets.tiles import Caption, Tile
from engines.locus.decks import Deck


def pick_deck(
    over: QWidget,
    choices: Sequence[tuple[Deck, Callable[[], object]]],
    others: Mapping[str, Callable[[], object]],
) -> None:
    """Each deck, and each other button, comes with what choosing it does."""

    def choose(act: Callable[[], object]) -> None:
        sheet.dismiss()
        act()

    tiles = [Tile(_caption(deck), partial(choose, act)) for deck, act in choices]
    buttons = [Button(name, partial(choose, act)) for name, act in others.items()]
    body = column(scrolling(column(grid(tiles, 3), None)), row(*buttons, None))
    sheet = Sheet(over, "Choose a deck", body, 780, 400)


def _caption(deck: Deck) -> Caption:
    caption = caption_of(deck)
    if faults := list(deck.faults()):
        return Caption(caption.portrait, deck.name, "Unfinished", "\n".join(faults))
    return caption
