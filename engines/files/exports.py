"""Writing content for use elsewhere. The file's ending chooses its form."""

from collections.abc import Sequence
from pathlib import Path

from engines.core.errors import FacedownError
from engines.core.imports import items_in
from engines.core.phrases import listed
from engines.core.records import Record
from engines.files import deck_lists, disk, documents, pictures, shares, spreadsheets, suffixes
from engines.game import AnyGame


def endings_for(game: AnyGame, content: Record) -> list[str]:
    item = type(items_in(content)[0])
    is_deck = game.deck_list_format and game.deck_list_format.deck is type(content)
    others = {suffixes.DECK_LIST: is_deck, suffixes.SPREADSHEET: spreadsheets.table_for(game, item)}
    return [suffixes.DOCUMENT, *(each for each in others if others[each]), suffixes.SHARE]


def write(path: Path, game: AnyGame, content: Record) -> None:
    if (ending := path.suffix.lower()) not in (endings := endings_for(game, content)):
        raise FacedownError(f"The name should end in {listed(endings, 'or')}, unlike {path}.")
    if ending == suffixes.SPREADSHEET:
        write_spreadsheet(path, game, items_in(content))
    elif ending == suffixes.SHARE:
        disk.write_whole(path, shares.packed(documents.text_of(content, game)))
    elif ending == suffixes.DECK_LIST and game.deck_list_format:
        disk.write_whole(path, deck_lists.written(game.deck_list_format, content))
    else:
        documents.write(path, content, game)


def write_spreadsheet(path: Path, game: AnyGame, items: Sequence[Record]) -> None:
    disk.write_whole(path, spreadsheets.as_csv(game, items))


def pictures_lacking(content: Record) -> int:
    """How many of those that it names are not at hand."""
    return sum(not pictures.data_of(each) for each in pictures.named_in(content.model_dump_json()))
