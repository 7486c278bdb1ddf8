"""Sending a shelf's items out: as a list, a spreadsheet or JSON, or shared with their pictures."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from desktop.widgets.choices import Entry
from desktop.widgets.dialogs import tell
from desktop.widgets.files import save_file, suggested_path
from engines.core.phrases import capitalised, counted
from engines.core.records import Record
from engines.files import deck_lists, exports, spreadsheets, suffixes
from engines.files.library import name_of
from engines.game import AnyGame

_KINDS = {
    suffixes.DECK_LIST: "Deck lists",
    suffixes.SPREADSHEET: "Spreadsheets",
    suffixes.DOCUMENT: "JSON documents",
    suffixes.SHARE: "Shared Facedown files",
}


def export_entries(
    over: QWidget, game: AnyGame, item: Record, own: Sequence[Record], ready: Sequence[Record]
) -> Iterator[Entry]:
    """For the open item, and then for its whole shelf."""

    def one(ending: str) -> Callable[[], None]:
        write = partial(exports.write, game=game, content=item)
        return partial(_ask_where, over, "Export", name_of(item), ending, write)

    def many(name: str, items: Sequence[Record]) -> Callable[[], None]:
        write = partial(exports.write_spreadsheet, game=game, items=items)
        return partial(_ask_where, over, "Export", name, suffixes.SPREADSHEET, write)

    if (listing := game.deck_list_format) and type(item) is listing.deck:
        text = deck_lists.written(listing, item)
        yield "Copy as a deck list", partial(QApplication.clipboard().setText, text)
        yield "This one as a deck list…", one(suffixes.DECK_LIST)
    if table := spreadsheets.table_for(game, type(item)):
        yield "This one as a spreadsheet…", one(suffixes.SPREADSHEET)
    yield "This one as JSON…", one(suffixes.DOCUMENT)
    if table and not table.whole:
        if own:
            yield f"Your {table.noun} as a spreadsheet…", many(f"My {table.noun}", own)
        name = f"{game.name} {table.noun}"
        yield f"All {table.noun} as a spreadsheet…", many(name, [*own, *ready])


def share(over: QWidget, game: AnyGame, item: Record) -> None:
    def write(path: Path) -> None:
        exports.write(path, game, item)
        message = (
            f"{path}\n\nIt holds all that {name_of(item)} needs, with its pictures and any "
            "secret notes. Whoever gets it can double-click it, or drop it on Facedown."
        )
        if lacking := exports.pictures_lacking(item):
            message += (
                f"\n\n{capitalised(counted(lacking, 'picture'))} could not be found, "
                "and will show as a plain icon."
            )
        tell(over, "Ready to send", message)

    _ask_where(over, "Share", name_of(item), suffixes.SHARE, write)


def _ask_where(
    over: QWidget, verb: str, name: str, ending: str, write: Callable[[Path], object]
) -> None:
    save_file(over, f"{verb} {name}", suggested_path(name, ending), _KINDS[ending], write)
