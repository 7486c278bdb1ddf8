"""One kind of a game's content."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from desktop.library.editor import ShelfEditor
from desktop.library.picker import pick_from
from desktop.printing.print_builder import PrintBuilder
from desktop.widgets.basics import Button, column
from desktop.widgets.dialogs import Dialog
from desktop.widgets.tiles import Caption
from engines.core.records import Record
from engines.files.library import Library
from engines.game import AnyGame

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Shelf(Generic[R]):
    """Its items have a `name`, and are of a kind that the game stores."""

    game: AnyGame
    title: str
    noun: str
    blank: R
    ready: Callable[[], Mapping[str, Sequence[R]]]
    """Those that ship, under headings."""
    caption_of: Callable[[R], Caption]
    form: Callable[[R, Callable[[R], None], Library], QWidget] | None = None
    """From an item, and what to call with each valid new version of it."""
    print_builder: PrintBuilder | None = None
    """With none, its items cannot be printed."""
    is_wide: bool = False
    """Its form needs the whole width of a cramped window, so the list starts out hidden there."""

    def edit(
        self,
        over: QWidget,
        library: Library,
        item: R | None = None,
        path: Path | None = None,
        uses: Mapping[str, Callable[[R], object]] | None = None,
    ) -> Dialog:
        """Each of its `uses` is a button that closes it, and takes the item that is open."""

        def close(use: Callable[[R], object]) -> None:
            copy = editor.browser.current
            dialog.dismiss()
            if copy:
                use(copy.item)

        editor = ShelfEditor(self, library)
        editor.browser.open(item or self.blank, path)
        editor.footer.addWidget(Button("Done", lambda: dialog.dismiss(), "" if uses else "main"))
        for name, use in (uses or {}).items():
            editor.footer.addWidget(Button(name, partial(close, use), "main"))
        dialog = Dialog(over, self.title, column(editor), 1320, 760)
        return dialog

    def pick(
        self,
        over: QWidget,
        title: str,
        library: Library,
        ready: Sequence[R],
        is_eligible: Callable[[R], bool],
        on_pick: Callable[[R], object],
        others: Mapping[str, Callable[[], object]] | None = None,
    ) -> None:
        """The user's own come first. `others` are further buttons."""

        def make_one() -> None:
            again = partial(self.pick, over, title, library, ready, is_eligible, on_pick, others)
            self.edit(over, library).closed.connect(again)

        own = library.items(self.game, type(self.blank)).values()
        items = filter(is_eligible, [*(each for each in own if each not in ready), *ready])
        choices = [(self.caption_of(each), partial(on_pick, each)) for each in items]
        making = {"Make your own…": make_one} if self.form else {}
        pick_from(over, title, choices, {**making, **(others or {})})
