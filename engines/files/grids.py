"""A spreadsheet's cells as text: from CSV or TSV, and back to CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from engines.files import limits
from engines.files.problems import BadFile, Problem

SEPARATORS = ",;\t|"

# A spreadsheet that expects semicolons or tabs begins a cell at each, and at a line break.
_CELL_START = r'((?:^|[;\t\r\n])[ "]*)'
_FORMULA = re.compile(_CELL_START + r"('*[=+\-@])")
_DEFUSED = re.compile(_CELL_START + r"'('*[=+\-@])")


class Date(str):
    """What a spreadsheet took for a date or a time. The text that was typed is lost."""


class Failed(str):
    """What is wrong with a cell's formula, in place of the value that it lacks."""


@dataclass(frozen=True, slots=True)
class Grid:
    rows: Sequence[Sequence[str]]
    sheet: str = ""
    """Its name, in a workbook."""
    is_hidden: bool = False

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
            rows.append([cleaned(cell) for cell in cells] if any(cells) else [])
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


def as_csv(rows: Iterable[Sequence[str | int]]) -> str:
    """Excel needs the mark to know UTF-8. An apostrophe keeps text from becoming a formula."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [_FORMULA.sub(r"\1'\2", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return "\ufeff" + out.getvalue()


def _cells_in(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator), [])
    return [cell.strip(' "') for cell in cells[: limits.MOST_COLUMNS]]


def cleaned(cell: str) -> str:
    return _DEFUSED.sub(r"\1\2", cell.strip()) if "'" in cell else cell.strip()


def _width(cells: Sequence[str]) -> int:
    return next(len(cells) - blanks for blanks, cell in enumerate(reversed(cells)) if cell)
