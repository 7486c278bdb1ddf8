"""The sheets of an xlsx or ods file.

The library that reads them makes room for every cell up to the furthest, which one stray mark can
turn into gigabytes, and takes a failed formula for a blank. So each is surveyed first.
"""

import io
import re
from pathlib import Path
from xml.parsers import expat
from zipfile import ZipFile

from engines.files import archives, limits
from engines.files.grids import Date, Grid, cleaned
from engines.files.problems import BadFile, Problem

_REFERENCE = re.compile(r"([A-Za-z]{0,7})([0-9]{1,9})")
_ODS_CELLS = ("table-cell", "covered-table-cell")


def is_workbook(archive: ZipFile) -> bool:
    return not {"xl/workbook.xml", "content.xml"}.isdisjoint(archive.namelist())


def sheets_in(archive: ZipFile, data: bytes, path: Path) -> list[Grid]:
    """Those that are in sight."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    size = archives.unpacked_size(archive)
    limits.require_size(path, size, limits.LARGEST_WORKBOOK, "an unpacked workbook")
    try:
        for name in archive.namelist():
            if name == "content.xml" or re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
                _Survey(path).run(archives.member(archive, name))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets = {n: book.get_sheet_by_name(n).to_python(skip_empty_area=False) for n in names}
    except (CalamineError, expat.ExpatError, LookupError) as error:
        message = f"It cannot be read as a spreadsheet ({error}). Save it again, or as CSV."
        raise BadFile(path, Problem("", message)) from None
    return [
        Grid([[*map(_text_of, row)] for row in rows], name if len(sheets) > 1 else "")
        for name, rows in sheets.items()
    ]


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
    """Follows the cells of either format, and stops at the first that cannot be taken."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._row = self._column = 0
        self._inside = self._type = ""
        self._lacks_value = False

    def run(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._open, self._close
        parser.CharacterDataHandler = self._read
        parser.Parse(xml, True)

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        self._inside = name = tag.rpartition(":")[2]
        if name == "c":
            self._move_to(attributes.get("r", ""), self._row, self._column + 1)
            self._type = attributes.get("t", "")
            if self._type == "e":
                self._refuse("Its formula has failed. Mend it, or type the value.")
        elif name in ("v", "is"):
            self._require_near()
        elif name == "f":
            self._lacks_value = self._type != "str"
        elif name == "row":
            self._move_to(attributes.get("r", ""), self._row + 1, 0)
        elif name == "table":
            self._row = 0
        elif name == "table-row":
            self._row += int(attributes.get("table:number-rows-repeated", 1))
            self._column = 0
        elif name in _ODS_CELLS:
            self._column += int(attributes.get("table:number-columns-repeated", 1))
            if attributes.get("calcext:value-type") == "error":
                self._refuse("Its formula has failed. Mend it, or type the value.")
            if not attributes.keys().isdisjoint(("office:value-type", "table:formula")):
                self._require_near()

    def _read(self, text: str) -> None:
        if self._inside == "v":
            self._lacks_value = False

    def _close(self, tag: str) -> None:
        if self._lacks_value and tag.rpartition(":")[2] == "c":
            self._refuse("Its formula has not been worked out. Open it in a spreadsheet, and save.")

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

    def _refuse(self, message: str) -> None:
        raise BadFile(self._path, Problem(f"row {self._row}, column {self._column}", message))
