"""Finding a sheet's header, and telling from it which game's table the sheet is."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engines.core.phrases import listed
from engines.files.columns import Column, Columns
from engines.files.grids import SEPARATORS, Grid
from engines.files.loose import Wanted
from engines.files.problems import BadFile, Problem
from engines.game import AnyGame
from engines.registry import ALL_GAMES

WITHIN = 30
"""Rows. Whatever stands above the header is a title."""
_COMMON = {"name", "about", "glyph", "glyphs", "tags", "abilities"}
"""Fields that cards of any game might have, and so tell no game from another."""
_PICTURES = {("picture",), ("back",)}
"""Any game's sheet may have such columns, so they do not count towards being plain cards."""


@dataclass(frozen=True, slots=True)
class Header:
    game: AnyGame
    columns: Columns
    row: int
    found: list[Column | None]
    """For each of its cells."""
    fit: tuple[int, bool, bool]
    """How many headings are known, whether none is lacking, and whether it is the kind wanted."""

    @property
    def is_plain(self) -> bool:
        return self.columns.table.is_plain


@cache
def columns_of(game: AnyGame) -> list[Columns]:
    return [Columns(table) for table in game.spreadsheets]


def best_fit(grid: Grid, wanted: Wanted) -> int:
    return max((header.fit[0] for header in _candidates(grid, wanted)), default=0)


def header_of(grid: Grid, path: Path, wanted: Wanted) -> Header | None:
    """A plain header is found whatever is wanted, for the sheet may be a deck list."""
    if not (headers := list(_candidates(grid, wanted))):
        return None
    if wanted.system:
        headers = [each for each in headers if each.game.id == wanted.system] or headers
    best = max(headers, key=lambda header: header.fit)
    if len(games := {each.game.id: 0 for each in headers if each.fit == best.fit}) > 1:
        message = f"These columns suit {listed(games)} alike. {Wanted.ADVICE}"
        raise BadFile(path, Problem(grid.place(best.row), message))
    return best


def _candidates(grid: Grid, wanted: Wanted) -> Iterator[Header]:
    for game in dict.fromkeys((*wanted.games, ALL_GAMES["open-table"])):
        for columns in columns_of(game):
            fields = columns.table.row.model_fields
            needed = [name for name, field in fields.items() if field.is_required()]
            for number, cells in enumerate(grid.rows[:WITHIN], 1):
                found = columns.under(cells)
                known = set(filter(None, found))
                present = {column[0] for column in known}
                if needed[0] not in present:
                    is_header = len(known) >= 4
                elif columns.table.is_plain:
                    is_alone = sum(map(bool, cells)) == 1 and set("".join(cells)).isdisjoint(
                        SEPARATORS
                    )
                    is_header = len(known) > 1 or is_alone or game.id == wanted.system
                else:
                    is_header = len(known) > 1 and bool(wanted.system or present - _COMMON)
                if is_header:
                    count = len(known - _PICTURES)
                    fit = count, present.issuperset(needed), columns.table.item is wanted.item
                    yield Header(game, columns, number, found, fit)
