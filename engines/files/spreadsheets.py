"""Cards and foes from a spreadsheet's cells, and back."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from engines.core.errors import FacedownError
from engines.core.exchange import Table, bare_words
from engines.core.game import AnyGame
from engines.core.phrases import listed, shortened
from engines.core.records import Json, Record
from engines.files import grids
from engines.files.columns import Column, Columns
from engines.files.grids import Grid
from engines.files.loose import Loose, Wanted, name_from
from engines.files.problems import MOST_PROBLEMS, BadFile, Problem, blaming, complaints

_HEADER_WITHIN = 30
"""Rows. Whatever stands above the header is a title."""
_TOTALS = ("total", "totals", "sum", "grand total")


@dataclass(frozen=True, slots=True)
class _Header:
    game: AnyGame
    columns: Columns
    row: int
    fit: tuple[int, bool, bool]
    """How many headings are known, whether none is lacking, and whether it is the kind wanted."""


def from_text(text: str, path: Path, wanted: Wanted) -> Loose | None:
    """None if it has no header. The separator is the one that gives the best."""
    glimpses = {each: grids.glimpse(text, each, _HEADER_WITHIN) for each in grids.SEPARATORS}
    fits = {each: _best_fit(grid, wanted) for each, grid in glimpses.items()}
    separator = max(fits, key=fits.__getitem__)
    if not fits[separator]:
        return None
    return from_grids([grids.from_text(text, separator, path)], path, wanted)


def from_grids(sheets: Sequence[Grid], path: Path, wanted: Wanted) -> Loose | None:
    """The first sheet with a header sets the kind, and every other of that kind is read too."""
    headed = [(grid, _header_of(grid, path, wanted)) for grid in sheets]
    if (first := next((header for _, header in headed if header), None)) is None:
        return None
    table, reader = first.columns.table, _Reader(first.columns)
    for grid, header in headed:
        if header and header.columns is first.columns:
            reader.take(grid, header.row)
        elif any(map(any, grid.rows)):
            reader.warnings.append(
                f"The sheet {grid.sheet} holds no {table.noun}, and is left out."
            )
    if reader.problems or not reader.records:
        empty = Problem("", f"It has a header, and no {table.noun} below it.")
        raise BadFile(path, *(reader.problems or [empty]))
    with blaming(path):
        content = table.gather(tuple(reader.records), name_from(path))
    return Loose(first.game, content, (*reader.warnings, *_namesakes(reader.records)))


def table_for(game: AnyGame, item: type[Record]) -> Table | None:
    return next((table for table in game.tables if table.item is item), None)


def rows_of(game: AnyGame, items: Sequence[Record]) -> list[Sequence[str | int]]:
    """With the header first. The items are of one kind, which has a table."""
    [columns] = [each for each in _columns(game) if each.table.item is type(items[0])]
    return columns.laid_out(row for item in items for row in columns.table.rows_of(item))


def as_csv(game: AnyGame, items: Sequence[Record]) -> str:
    return grids.as_csv(rows_of(game, items))


@cache
def _columns(game: AnyGame) -> list[Columns]:
    return [Columns(table) for table in game.tables]


def _headers(grid: Grid, wanted: Wanted) -> Iterator[_Header]:
    """Each row that might be one: it has the first field and another, or several others."""
    for game in wanted.games:
        for columns in _columns(game):
            fields = columns.table.row.model_fields
            needed = [name for name, field in fields.items() if field.is_required()]
            for number, cells in enumerate(grid.rows[:_HEADER_WITHIN], 1):
                known = {column for cell in cells if cell and (column := columns.headed(cell))}
                present = {column[0] for column in known}
                if len(known) >= (2 if needed[0] in present else 4):
                    is_wanted = columns.table.item is wanted.item
                    fit = len(known), present.issuperset(needed), is_wanted
                    yield _Header(game, columns, number, fit)


def _best_fit(grid: Grid, wanted: Wanted) -> int:
    return max((header.fit[0] for header in _headers(grid, wanted)), default=0)


def _header_of(grid: Grid, path: Path, wanted: Wanted) -> _Header | None:
    if not (headers := list(_headers(grid, wanted))):
        return None
    best = max(headers, key=lambda header: header.fit)
    if len(games := {each.game.id: 0 for each in headers if each.fit == best.fit}) > 1:
        message = f"These columns suit {listed(games)} alike. {Wanted.ADVICE}"
        raise BadFile(path, Problem(grid.place(best.row), message))
    return best


class _Reader:
    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self.records: list[Record] = []
        self.problems: list[Problem] = []
        self.warnings: list[str] = []

    def take(self, grid: Grid, header_row: int) -> None:
        headings = grid.rows[header_row - 1]
        columns = [self._columns.headed(heading) for heading in headings]
        body = [
            (n, row) for n, row in enumerate(grid.rows, 1) if n > header_row and _is_filled(row)
        ]
        if faults := list(self._header_faults(headings, columns)):
            self.problems += [Problem(grid.place(header_row), fault) for fault in faults]
            return
        if body and bare_words(next(filter(None, body[-1][1]))) in _TOTALS:
            self.warnings.append(f"The totals in {grid.place(body.pop()[0])} are left out.")
        for at, (heading, column) in enumerate(zip(headings, columns, strict=True)):
            if column is None and any(at < len(row) and row[at] for _, row in body):
                name = f"'{shortened(heading, 40)}'" if heading else f"{at + 1}"
                self.warnings.append(f"Column {name} is not one of ours, and is left out.")
        for number, cells in body:
            if len(self.problems) <= MOST_PROBLEMS and cells != headings:
                self._take_row(grid, number, columns, cells)

    def _header_faults(
        self, headings: Sequence[str], columns: Sequence[Column | None]
    ) -> Iterator[str]:
        title = self._columns.title
        for column, count in Counter(filter(None, columns)).items():
            if count > 1:
                alike = (f"'{h}'" for h, c in zip(headings, columns, strict=True) if c == column)
                yield f"{shortened(listed(alike), 200)} head the same column. Keep one."
        absent = {t.lower(): t for t in self._columns.titles}
        for column in filter(None, columns):
            absent.pop(title(column).lower(), None)
        for heading, found in zip(headings, columns, strict=True):
            if not found and (near := get_close_matches(heading[:100].lower(), absent, 1, 0.8)):
                yield f"There is no column called '{heading}'. Did you mean '{absent[near[0]]}'?"
        present = {column[0] for column in columns if column}
        for name, field in self._columns.table.row.model_fields.items():
            if field.is_required() and name not in present:
                yield f"The column {title((name,))} is missing."

    def _take_row(
        self, grid: Grid, number: int, columns: Sequence[Column | None], cells: Sequence[str]
    ) -> None:
        def refuse(column: Column, message: str) -> None:
            self.problems.append(Problem(grid.place(number, self._columns.title(column)), message))

        if any(cells[len(columns) :]):
            refuse((), "It has more cells than the header. Put text with a separator in quotes.")
            return
        values: dict[Column, Json] = {}
        so_far = len(self.problems)
        for column, cell in zip(columns, cells, strict=False):
            if column and cell:
                try:
                    values[column] = self._columns.value_of(column, cell)
                except FacedownError as error:
                    refuse(column, str(error))
        if len(self.problems) > so_far or not values:
            return
        data, origins = self._columns.nested(values)
        try:
            self.records.append(self._columns.table.row.model_validate(data))
        except ValidationError as error:
            for place, message in complaints(error):
                refuse(_column_at(place, origins), message)


def _is_filled(cells: Sequence[str]) -> bool:
    """A rule of dashes, as under a header in Markdown, is no row."""
    return any(cell.strip("-:") for cell in cells)


def _column_at(place: Column, origins: dict[Column, Column]) -> Column:
    """A value that is missing has no origin, but whatever should hold it has."""
    depth = next(n for n in range(len(place), -1, -1) if place[:n] in origins)
    below = place[depth : depth + 1]
    return origins[place[:depth]] + (below if below and isinstance(below[0], str) else ())


def _namesakes(records: Iterable[Record]) -> Iterator[str]:
    names = Counter(name for each in records if (name := getattr(each, "name", "")))
    if repeated := [name for name, count in names.items() if count > 1]:
        yield f"More than one row is called {shortened(listed(repeated), 200)}."
