"""A spreadsheet's cells as text: from CSV, TSV, xlsx and ods, and back to CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from zipfile import ZipFile

from engines.files import archives, limits
from engines.files.problems import BadFile, Problem

SEPARATORS = ",;\t|"

# A spreadsheet that expects semicolons or tabs begins a cell at each, and at a line break.
_CELL_START = r'((?:^|[;\t\r\n])[ "]*)'
_FORMULA = re.compile(_CELL_START + r"('*[=+\-@])")
_DEFUSED = re.compile(_CELL_START + r"'('*[=+\-@])")
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,7})(\d{1,9})"([^<>]*)(?<!/)>')


class Date(str):
    """What a spreadsheet took for a date or a time. The text that was typed is lost."""


@dataclass(frozen=True, slots=True)
class Grid:
    rows: Sequence[Sequence[str]]
    sheet: str = ""
    """Its name, in a workbook of several."""

    def place(self, row: int, column: str = "") -> str:
        """Rows count from 1, as in a spreadsheet."""
        parts = self.sheet and f"sheet {self.sheet}", f"row {row}", column and f"column {column}"
        return ", ".join(filter(None, parts))


def glimpse(text: str, separator: str, lines: int) -> Grid:
    """The first lines, each by itself, for telling what the text is."""
    opening = text.split("\n", lines)[:lines]
    return Grid([_cells_in(line[: csv.field_size_limit()], separator) for line in opening])


def from_text(text: str, separator: str, path: Path) -> Grid:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[list[str]] = []
    try:
        for cells in reader:
            rows.append([_cleaned(cell) for cell in cells] if any(cells) else [])
            if any(rows[-1]):
                limits.require_count(path, len(rows), limits.MOST_ROWS, "rows")
                limits.require_count(path, _width(rows[-1]), limits.MOST_COLUMNS, "columns")
    except csv.Error as error:
        message = (
            "A cell is far too long, or its closing quote is missing."
            if "limit" in str(error)
            else 'A cell opens with a quote (") and does not end with one. Close it, or remove it.'
        )
        raise BadFile(path, Problem(f"row {len(rows) + 1}", message)) from None
    return Grid(rows)


def is_workbook(archive: ZipFile) -> bool:
    return not {"xl/workbook.xml", "content.xml"}.isdisjoint(archive.namelist())


def from_workbook(archive: ZipFile, data: bytes, path: Path) -> list[Grid]:
    """Its sheets that are in sight."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    size = archives.unpacked_size(archive)
    limits.require_size(path, size, limits.LARGEST_WORKBOOK, "an unpacked workbook")
    for name in archive.namelist():
        if name.endswith(".xml"):
            _vet(archives.member(archive, name), path)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        grids = []
        for name in names:
            sheet = book.get_sheet_by_name(name)
            _require_within(path, *(index + 1 for index in sheet.end or (0, 0)))
            rows = [[*map(_text_of, row)] for row in sheet.to_python(skip_empty_area=False)]
            grids.append(Grid(rows, name if len(names) > 1 else ""))
    except CalamineError as error:
        message = f"It cannot be read as a spreadsheet ({error}). Save it again, or as CSV."
        raise BadFile(path, Problem("", message)) from None
    return grids


def as_csv(rows: Iterable[Sequence[str | int]]) -> str:
    """Excel needs the mark to know UTF-8. An apostrophe keeps text from becoming a formula."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [_FORMULA.sub(r"\1'\2", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return "\ufeff" + out.getvalue()


def _cells_in(line: str, separator: str) -> list[str]:
    cells: Iterator[str] = iter(next(csv.reader([line], delimiter=separator), []))
    return [cell.strip(' "') for cell in islice(cells, limits.MOST_COLUMNS)]


def _cleaned(cell: str) -> str:
    return _DEFUSED.sub(r"\1\2", cell.strip()) if "'" in cell else cell.strip()


def _width(cells: Sequence[str]) -> int:
    return next(len(cells) - blanks for blanks, cell in enumerate(reversed(cells)) if cell)


def _text_of(cell: object) -> str:
    match cell:
        case str():
            return _cleaned(cell.replace("\r\n", "\n"))
        case bool():
            return "yes" if cell else "no"
        case int() | float():
            return f"{cell:.15g}"
    return Date(cell)


def _vet(xml: bytes, path: Path) -> None:
    """The library makes room for every cell up to the furthest, and reads an error as a blank."""
    for letters, row, rest in _FILLED_CELL.findall(xml):
        column = sum((letter - 64) * 26**at for at, letter in enumerate(reversed(letters)))
        _require_within(path, int(row), column)
        if b't="e"' in rest:
            message = "Its formula has failed. Mend it, or type the value."
            raise BadFile(path, Problem(f"cell {letters.decode()}{int(row)}", message))


def _require_within(path: Path, rows: int, columns: int) -> None:
    limits.require_count(path, rows, limits.MOST_ROWS, "rows")
    limits.require_count(path, columns, limits.MOST_COLUMNS, "columns")
