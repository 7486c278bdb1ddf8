"""Cards and foes from a spreadsheet's cells, and back."""

import operator
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from pydantic import ValidationError

from engines.core.errors import FacedownError
from engines.core.imports import SpreadsheetFormat, bare_words
from engines.core.phrases import listed, shortened
from engines.core.records import Json, Record
from engines.files import deck_lists, grids, headers, list_marks
from engines.files.columns import Column, Columns
from engines.files.grids import Failed, Grid
from engines.files.headers import Header
from engines.files.loose import Loose, Wanted, name_from
from engines.files.problems import MOST_PROBLEMS, BadFile, Problem, blaming, complaints
from engines.files.shapes import Shape
from engines.game import AnyGame

_TOTALS = re.compile(r"(?:grand |sub ?)?totals?(?: cards| copies)?|sum")
_RULED = re.compile(r"([-=*_#~—])\1.*|—.*—")
"""A heading that is drawn as one, as in "== Items ==". """


def from_text(text: str, path: Path, wanted: Wanted) -> Loose | None:
    """None if it has no header. The separator is the one that gives the best."""
    glimpses = {each: grids.glimpse(text, each, headers.WITHIN) for each in grids.SEPARATORS}
    fits = {each: headers.best_fit(grid, wanted) for each, grid in glimpses.items()}
    separator = max(fits, key=fits.__getitem__)
    if not fits[separator]:
        return None
    if fits[separator] == 1 and (deck := deck_lists.read_if_known(text, path, wanted)):
        return deck
    return from_grids([grids.from_text(text, separator, path)], path, wanted)


def from_grids(sheets: Sequence[Grid], path: Path, wanted: Wanted) -> Loose | None:
    """The first sheet for a game sets the kind, and every other of that kind is read too."""
    if not (headed := _headed(sheets, path, wanted)):
        return None
    lead, first = max(headed, key=lambda pair: (not pair[1].is_plain, pair[1].fit[0] > 1))
    if first.is_plain and (deck := _as_deck_list(lead, first, path, wanted)):
        return replace(deck, warnings=(*deck.warnings, *_left_out(sheets, [lead], "is not read")))
    if first.game not in wanted.games:
        return None
    table, reader = first.columns.table, _Reader(first.columns)
    taken = [pair for pair in headed if pair[1].columns is first.columns]
    for grid, header in taken:
        reader.take(grid, header)
    if reader.problems or not reader.records:
        problems = reader.problems or [
            Problem("", f"It has a header, and no {table.noun} below it.")
        ]
        if not (first.fit[1] or wanted.system):
            guess = f"It was read as {table.noun} for {first.game.name}. {Wanted.PLAIN_ADVICE}"
            problems.append(Problem("", guess))
        raise BadFile(path, *problems)
    with blaming(path):
        content = table.gather(tuple(reader.records), name_from(path))
    others = _left_out(sheets, [grid for grid, _ in taken], f"holds no {table.noun}")
    return Loose(first.game, content, (*others, *reader.warnings, *_namesakes(reader.records)))


def list_in(sheets: Sequence[Grid], path: Path, wanted: Wanted) -> Loose | None:
    """A workbook with no header may have a deck list on its first sheet."""
    first = [grid for grid in sheets if grid.rows][:1]
    text = "\n".join("\t".join(row) for grid in first for row in grid.rows)
    if not (deck := deck_lists.read(text, path, wanted)):
        return None
    return replace(deck, warnings=(*deck.warnings, *_left_out(sheets, first, "is not read")))


def _left_out(sheets: Sequence[Grid], taken: Sequence[Grid], reason: str) -> Iterator[str]:
    for grid in sheets:
        if grid.is_hidden:
            yield f"The sheet {grid.sheet} is hidden, and is left out."
        elif grid not in taken and any(map(any, grid.rows)):
            yield f"The sheet {grid.sheet} {reason}, and is left out."


def table_for(game: AnyGame, item: type[Record]) -> SpreadsheetFormat | None:
    return next((table for table in game.spreadsheets if table.item is item), None)


def rows_of(game: AnyGame, items: Sequence[Record]) -> list[Sequence[str | int]]:
    """With the header first. The items are of one kind, which has a table."""
    [columns] = [each for each in headers.columns_of(game) if each.table.item is type(items[0])]
    return columns.laid_out(row for item in items for row in columns.table.rows_of(item))


def as_csv(game: AnyGame, items: Sequence[Record]) -> str:
    return grids.as_csv(rows_of(game, items))


def _headed(sheets: Sequence[Grid], path: Path, wanted: Wanted) -> list[tuple[Grid, Header]]:
    """A sheet that suits two games goes with a sheet that suits one."""
    try:
        return [(grid, each) for grid in sheets if (each := headers.header_of(grid, path, wanted))]
    except BadFile:
        for grid in sheets:
            with suppress(BadFile):
                if (header := headers.header_of(grid, path, wanted)) and not header.is_plain:
                    return _headed(sheets, path, replace(wanted, system=header.game.id))
        raise


def _as_deck_list(grid: Grid, header: Header, path: Path, wanted: Wanted) -> Loose | None:
    """Names and counts, as deck sites export them, if the names are those of a game's cards."""
    read = [at for each in ("copies", "name") for at, c in enumerate(header.found) if c == (each,)]
    lines, body = [""] * len(grid.rows), _body(grid, header)
    lines[: header.row - 1] = [" ".join(row) for row in grid.rows[: header.row - 1]]
    for number, cells in body:
        is_aside = any(list_marks.is_aside(cell) for cell in cells if sum(map(bool, cells)) > 1)
        line = "\t".join(cells[at] for at in read if at < len(cells))
        lines[number - 1] = ("SB: " if is_aside else "") + line
    text = "\n".join(line.replace("\n", " ") for line in lines)
    if not (deck := deck_lists.read_if_known(text, path, wanted, ("text",) in header.found)):
        return None
    return replace(deck, warnings=(*deck.warnings, *_unread(grid, header, read, "is not needed")))


def _body(grid: Grid, header: Header) -> list[tuple[int, Sequence[str]]]:
    """The rows below the header, with their numbers. A long sheet may repeat its header."""
    rows, headings = enumerate(grid.rows, 1), grid.rows[header.row - 1]
    return [(n, row) for n, row in rows if n > header.row and _is_filled(row) and row != headings]


def _unread(grid: Grid, header: Header, read: Container[int], reason: str) -> Iterator[str]:
    headings = dict(enumerate(grid.rows[header.row - 1]))
    filled = {at for _, row in _body(grid, header) for at, cell in enumerate(row) if cell}
    for at in sorted(at for at in filled if at not in read):
        heading = headings.get(at, "")
        is_named = heading and not isinstance(heading, Failed)
        name = f"'{shortened(heading, 40)}'" if is_named else f"{at + 1}"
        yield f"Column {name}{grid.sheet and f' of sheet {grid.sheet}'} {reason}, and is left out."


class _Reader:
    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self.records: list[Record] = []
        self.problems: list[Problem] = []
        self.warnings: list[str] = []

    def take(self, grid: Grid, header: Header) -> None:
        if faults := list(self._header_faults(grid.rows[header.row - 1], header.found)):
            self.problems += [Problem(grid.place(header.row), fault) for fault in faults]
            return
        body = _body(grid, header)
        totals = {
            n for n, cells in body if _TOTALS.fullmatch(bare_words(next(filter(None, cells))))
        }
        self.warnings += [f"The totals in {grid.place(n)} are left out." for n in sorted(totals)]
        body = [(number, cells) for number, cells in body if number not in totals]
        if headings := _headings_among(body, header):
            rows = listed(
                f"'{shortened(text, 40)}' ({grid.place(n)})" for n, text in headings.items()
            )
            self.warnings.append(
                f"Rows with only a name are left out, as headings: {shortened(rows, 300)}."
            )
        read = {at for at, column in enumerate(header.found) if column}
        self.warnings += _unread(grid, header, read, "is not one of ours")
        for number, cells in body:
            if len(self.problems) <= MOST_PROBLEMS and number not in headings:
                self._take_row(grid, number, header.found, cells)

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

        if any(cells[len(columns) :]) and not grid.sheet:
            refuse((), "It has more cells than the header. Put text with a separator in quotes.")
            return
        values: dict[Column, Json] = {}
        so_far = len(self.problems)
        for column, cell in zip(columns, cells, strict=False):
            if column and cell:
                try:
                    if (value := self._columns.value_of(column, cell)) is not None:
                        values[column] = value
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


def _headings_among(body: Sequence[tuple[int, Sequence[str]]], header: Header) -> dict[int, str]:
    """Rows with words in one cell, among fuller rows. A plain card may need nothing but its name,
    unless every other card has a count."""
    name_at = header.found.index(("name",)) if ("name",) in header.found else 0
    lone, fuller = {}, []
    for number, cells in body:
        is_blank = operator.not_ if header.is_plain else Shape(str).is_blank
        match [(at, cell) for at, cell in enumerate(cells) if not is_blank(cell)]:
            case [(at, cell)] if at in (0, name_at) and any(map(str.isalpha, cell)):
                lone[number] = cell
            case _:
                fuller.append(dict(zip(header.found, cells, strict=False)))
    if fuller and (not header.is_plain or all(row.get(("copies",)) for row in fuller)):
        return {n: cell for n, cell in lone.items() if not isinstance(cell, Failed)}
    return {n: cell for n, cell in lone.items() if _RULED.fullmatch(cell)}


def _is_filled(cells: Sequence[str]) -> bool:
    """A rule of dashes, as under a header in Markdown, is no row."""
    return any(cell.strip("-–—:") for cell in cells)


def _column_at(place: Column, origins: dict[Column, Column]) -> Column:
    """A value that is missing has no origin, but whatever should hold it has."""
    depth = next(n for n in range(len(place), -1, -1) if place[:n] in origins)
    below = place[depth : depth + 1]
    return origins[place[:depth]] + (below if below and isinstance(below[0], str) else ())


def _namesakes(records: Iterable[Record]) -> Iterator[str]:
    names = Counter(name for each in records if (name := getattr(each, "name", "")))
    if repeated := [name for name, count in names.items() if count > 1]:
        yield f"More than one row is called {shortened(listed(repeated), 200)}."
