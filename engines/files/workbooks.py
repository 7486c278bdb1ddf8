"""The sheets of an xlsx or ods file.

The library that reads them makes room for every cell up to the furthest, which one stray mark can
turn into gigabytes, and takes a failed formula for a blank. So each is surveyed first.
"""

import io
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import ParseError, fromstring
from xml.parsers import expat
from zipfile import ZipFile

from engines.files import archives, limits
from engines.files.grids import Date, Failed, Grid, cleaned
from engines.files.problems import BadFile, Problem

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_REFERENCE = re.compile(r"([A-Za-z]{0,7})([0-9]{1,9})")
_ODS_CELLS = ("table-cell", "covered-table-cell")
_FAILED = Failed("Its formula has failed. Mend it, or type the value.")
_NOT_WORKED_OUT = Failed("Its formula has not been worked out. Open it in a spreadsheet, and save.")
_ABSURD = "This is far beyond any date or time. Clear the cell, or format it as a number."
_EARLIEST_DAY = -1e11
"""The library aborts on a date before this, rather than raise an exception."""


def is_workbook(archive: ZipFile) -> bool:
    return not {"xl/workbook.xml", "content.xml"}.isdisjoint(archive.namelist())


def sheets_in(archive: ZipFile, data: bytes, path: Path) -> list[Grid]:
    """Those that are hidden have no rows."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    size = archives.unpacked_size(archive)
    limits.require_size(path, size, limits.LARGEST_WORKBOOK, "an unpacked workbook")
    survey, grids = _Survey(path), []
    try:
        for member, name in _sheet_members(archive).items():
            survey.run(archives.member(archive, member), name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for each in book.sheets_metadata:
            if each.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(each.name, load_merged_cells=False)
                grids.append(_grid_of(sheet, survey))
            else:
                grids.append(Grid((), each.name, is_hidden=True))
    except (CalamineError, expat.ExpatError, ParseError, LookupError, ValueError) as error:
        message = f"It cannot be read as a spreadsheet ({error}). Save it again, or as CSV."
        raise BadFile(path, Problem("", message)) from None
    return grids


def _sheet_members(archive: ZipFile) -> dict[str, str]:
    """Each file of cells, with its sheet's name. An ods file names its sheets as it goes."""
    if "xl/workbook.xml" not in archive.namelist():
        return {"content.xml": ""}
    book, links = (
        fromstring(archives.member(archive, name))
        for name in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels")
    )
    files = {each.get("Id"): each.get("Target", "").rpartition("/")[2] for each in links}
    names = {
        files.get(value): sheet.get("name", "")
        for sheet in book.iterfind(".//{*}sheet")
        for key, value in sheet.items()
        if key.endswith("}id")
    }
    found = (re.fullmatch(r"xl/worksheets/([^/]+\.xml)", name) for name in archive.namelist())
    return {each[0]: names.get(each[1], "") for each in found if each}


def _grid_of(sheet: "CalamineSheet", survey: "_Survey") -> Grid:
    try:
        rows = [[*map(_text_of, row)] for row in sheet.to_python(skip_empty_area=False)]
    except (OverflowError, ValueError):
        place = survey.largest.get(sheet.name, (0, f"sheet {sheet.name}"))[1]
        raise BadFile(survey.path, Problem(place, _ABSURD)) from None
    for (row, column), failure in survey.failures.get(sheet.name, {}).items():
        rows += [[] for _ in range(row - len(rows))]
        rows[row - 1] += [""] * (column - len(rows[row - 1]))
        rows[row - 1][column - 1] = failure
    return Grid(rows, sheet.name)


def _text_of(cell: object) -> str:
    match cell:
        case str():
            return cleaned(cell.replace("\r\n", "\n"))
        case bool():
            return "yes" if cell else "no"
        case int() | float():
            return f"{cell:.15g}"
    return Date(cell)


class _Survey:
    """Follows the cells of either format, and stops at any that the library could not take."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.failures: dict[str, dict[tuple[int, int], Failed]] = {}
        """By sheet, and then by row and column."""
        self.largest: dict[str, tuple[float, str]] = {}
        """Of each sheet, the size and the place of the largest number that may be a date."""
        self._row = self._column = 0
        self._inside = self._type = self._sheet = ""
        self._lacks_value = self._may_be_date = False

    def run(self, xml: bytes, sheet: str) -> None:
        self._sheet, self._row = sheet, 0
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._open, self._close
        parser.CharacterDataHandler = self._read
        parser.Parse(xml, True)

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        self._inside = name = tag.rpartition(":")[2]
        if name == "c":
            self._move_to(attributes.get("r", ""), self._row, self._column + 1)
            self._type = attributes.get("t", "")
            self._may_be_date = self._type in ("", "n") and attributes.get("s", "0") != "0"
            if self._type == "e":
                self._note(_FAILED)
        elif name in ("v", "is"):
            self._require_near()
        elif name == "f":
            self._lacks_value = self._type not in ("str", "e")
        elif name == "row":
            self._move_to(attributes.get("r", ""), self._row + 1, 0)
        elif name == "table":
            self._sheet, self._row = attributes.get("table:name", ""), 0
        elif name == "table-row":
            self._row += int(attributes.get("table:number-rows-repeated", 1))
            self._column = 0
        elif name in _ODS_CELLS:
            self._column += int(attributes.get("table:number-columns-repeated", 1))
            if attributes.get("calcext:value-type") == "error":
                self._note(_FAILED)
            if not attributes.keys().isdisjoint(("office:value-type", "table:formula")):
                self._require_near()

    def _read(self, text: str) -> None:
        if self._inside == "v":
            self._lacks_value = False
            if self._may_be_date:
                with suppress(ValueError):
                    self._weigh(float(text))

    def _weigh(self, number: float) -> None:
        if number < _EARLIEST_DAY:
            self._refuse(_ABSURD)
        if abs(number) > self.largest.get(self._sheet, (0, ""))[0]:
            self.largest[self._sheet] = abs(number), self._place

    def _close(self, tag: str) -> None:
        if self._lacks_value and tag.rpartition(":")[2] == "c":
            self._lacks_value = False
            self._note(_NOT_WORKED_OUT)

    def _note(self, failure: Failed) -> None:
        self._require_near()
        if self._row and self._column:
            self.failures.setdefault(self._sheet, {})[self._row, self._column] = failure

    def _move_to(self, reference: str, row: int, column: int) -> None:
        if found := _REFERENCE.fullmatch(reference):
            letters = reversed(found[1].upper())
            row, column = int(found[2]), sum((ord(c) - 64) * 26**n for n, c in enumerate(letters))
        self._row, self._column = row, column

    def _require_near(self) -> None:
        if self._row > limits.MOST_ROWS or self._column > limits.MOST_COLUMNS:
            self._refuse(
                f"A sheet may have {limits.MOST_ROWS:,} rows and {limits.MOST_COLUMNS} columns. "
                "If this cell was filled by accident, clear it."
            )

    @property
    def _place(self) -> str:
        return Grid((), self._sheet).place(self._row, str(self._column))

    def _refuse(self, message: str) -> None:
        raise BadFile(self.path, Problem(self._place, message))
