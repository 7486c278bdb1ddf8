"""Picking one of many things by its tile."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.widgets.basics import Button, column, grid, label, refill, row, scrolling, search_field
from desktop.widgets.dialogs import Dialog
from desktop.widgets.tiles import Caption, Tile

_MOST_SHOWN = 60


def pick_from(
    over: QWidget,
    title: str,
    choices: Sequence[tuple[Caption, Callable[[], object]]],
    others: Mapping[str, Callable[[], object]],
) -> None:
    """Each tile, and each other button, comes with what choosing it does."""

    def choose(act: Callable[[], object]) -> None:
        dialog.dismiss()
        act()

    def matching(words: str) -> list[tuple[Caption, Callable[[], object]]]:
        found = [(caption, act) for caption, act in choices if caption.matches(words)]
        return sorted(found, key=lambda each: not each[0].is_called(words))

    def choose_the_one_meant() -> None:
        match matching(search.text()):
            case [(caption, act), *others] if not others or caption.is_called(search.text()):
                choose(act)

    def show(words: str) -> None:
        found = matching(words)
        shown = [Tile(caption, partial(choose, act)) for caption, act in found[:_MOST_SHOWN]]
        refill(tiles, grid(shown, 4), None)
        if more := len(found) - len(shown):
            note.setText(f"Search to find the other {more:,}.")
        else:
            note.setText("" if found or not words else "Nothing matches.")

    tiles, note = column(), label(look="muted")
    search = search_field("Search", show)
    search.returnPressed.connect(choose_the_one_meant)
    buttons = [Button(name, partial(choose, act)) for name, act in others.items()]
    dialog = Dialog(
        over, title, column(search, scrolling(tiles), row(*buttons, None, note)), 900, 540
    )
    show("")
    search.setFocus()


def pick_from_few(
    over: QWidget, title: str, choices: Mapping[Caption, Callable[[], object]]
) -> None:
    def choose(act: Callable[[], object]) -> None:
        dialog.dismiss()
        act()

    tiles = [Tile(caption, partial(choose, act)) for caption, act in choices.items()]
    dialog = Dialog(over, title, column(*tiles), 520)
