"""Picking a character to join a scene."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.systems.virtue_walker.captions import caption_of
from desktop.systems.virtue_walker.editors.characters import edit_characters
from desktop.widgets.basics import Button, column, grid, row, scrolling
from desktop.widgets.sheets import Sheet
from desktop.widgets.tiles import Tile
from engines.files.library import Library
from engines.virtue_walker.content import Character
from engines.virtue_walker.game import VIRTUE_WALKER


def pick_character(
    over: QWidget,
    title: str,
    library: Library,
    ready: Sequence[Character],
    is_eligible: Callable[[Character], bool],
    on_pick: Callable[[Character], None],
) -> None:
    """The user's own characters come first."""

    def pick(character: Character) -> None:
        sheet.dismiss()
        on_pick(character)

    def make_one() -> None:
        sheet.dismiss()
        again = partial(pick_character, over, title, library, ready, is_eligible, on_pick)
        edit_characters(over, library).closed.connect(again)

    everyone = dict.fromkeys([*library.items(VIRTUE_WALKER, Character).values(), *ready])
    tiles = [Tile(caption_of(each), partial(pick, each)) for each in everyone if is_eligible(each)]
    own = Button("Make your own…", make_one, glyph="pencil-outline")
    sheet = Sheet(
        over, title, column(scrolling(column(grid(tiles, 4), None)), row(own, None)), 900, 500
    )
