"""The dialog through which everything enters the library: from a file, or pasted."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeAlias

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QProgressBar, QTextEdit, QWidget

from desktop.library.preview import Captioner, ImportPreview
from desktop.library.sheet_pictures import finding_pictures, names_pictures
from desktop.theme import colours
from desktop.widgets.basics import Button, Part, column, label, paragraph, refill, row, scrolling
from desktop.widgets.choices import one_of
from desktop.widgets.dialogs import Dialog, tell
from desktop.widgets.files import choose_file, filter_for
from desktop.widgets.job import Job
from desktop.widgets.progress import work_through
from engines.core.errors import FacedownError
from engines.core.phrases import capitalised, counted, shortened
from engines.core.records import Record
from engines.files import disk, documents, spreadsheets, suffixes
from engines.files.documents import Document
from engines.files.imports import Import, ImportStatus, NameClash, wanted_by
from engines.files.journal import Journal
from engines.files.library import Library
from engines.files.problems import BadFile, Problem
from engines.game import AnyGame

OnImport: TypeAlias = Callable[[AnyGame, Record, Path | None], object]
"""Given the first item, and its place in the library unless it is one that ships."""

_CHOICES = {
    NameClash.KEEP_BOTH: "Keep both",
    NameClash.REPLACE: "Replace yours",
    NameClash.SKIP: "Skip",
}
_DROP = f"Any file, such as one shared with you ({suffixes.SHARE}), can be dropped on the window."
_PASTED = Path("Imported")
_PAUSE = 200
"""Milliseconds without typing before the text is read again."""
_MOST_EDITED = 200_000
LARGE_FILE = 50_000
"""Bytes. A larger one may take a second or more to read."""
_MOST_WARNINGS = 4


class ImportDialog:
    """Nothing is written until its main button is pressed."""

    def __init__(
        self,
        over: QWidget,
        library: Library,
        caption_of: Captioner,
        on_import: OnImport,
        game: AnyGame | None = None,
        item: type[Record] | None = None,
    ) -> None:
        self._library, self._caption_of, self._on_import = library, caption_of, on_import
        self._wanted, self._path = wanted_by(library, game, item), _PASTED
        self._planned: Import | None = None
        self._namesakes = NameClash.KEEP_BOTH
        self._source, self._stage, self._notes = paragraph(look="lead"), column(), column(spacing=4)
        self._text = QPlainTextEdit(tabChangesFocus=True)
        self._text.setAccessibleName("Pasted text")
        self._text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._text.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._text.setAcceptDrops(False)
        self._go = Button("Import", self._carry_out, "main")
        choose = Button("Choose a file…", self._choose, glyph="folder-open-outline")
        middle = row(self._text, self._stage, spacing=14)
        middle.setStretch(0, 3)
        middle.setStretch(1, 6)
        buttons = row(choose, None, Button("Cancel", lambda: self.dialog.dismiss()), self._go)
        body = column(self._source, middle, self._notes, buttons, spacing=12)
        body.setStretch(1, 1)
        self.dialog = Dialog(over, "Import", body, 920, 580)
        self._reading = Job(self.dialog)
        self._reading.progressed.connect(self._take_reading)
        self._finding_pictures = Job(self.dialog)
        self._finding_pictures.progressed.connect(self._take_pictures)
        self.dialog.closed.connect(self._stop_reading)
        self._pause = QTimer(self.dialog, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._read_text)
        self._text.textChanged.connect(self._note_typing)
        self._guide = _guide_to(game, item)
        self._show_guide()
        self._text.setFocus()

    def invite(self) -> None:
        """Where there is nothing to paste, ask for a file at once."""
        if not self._guide:
            self._text.hide()
            self._source.setText("Choose a file. You see what it holds before it is added.")
            self._choose()

    def take(self, path: Path) -> None:
        """A deck list goes into the box, where a misspelt name can be put right."""
        self._path = path
        if text := _editable_text(path):
            self._text.show()
            self._text.setPlainText(text)
            self._read_text()
        else:
            self._text.hide()
            self._read(partial(documents.read_wanted, path, self._wanted), disk.size_of(path) or 0)

    def show_found(self, found: Document, path: Path) -> None:
        self._path = path
        self._text.hide()
        self._attempt(lambda: found)

    def _choose(self) -> None:
        kinds = filter_for("Anything that Facedown imports", suffixes.IMPORTED)
        choose_file(self.dialog, "Import", Path.home(), kinds, self.take)

    def _stop_reading(self) -> None:
        self._reading.cancel()
        self._finding_pictures.cancel()

    def _note_typing(self) -> None:
        self._stop_reading()
        self._go.setEnabled(False)
        self._pause.start()

    def _read_text(self) -> None:
        self._pause.stop()
        self._text.setExtraSelections([])
        if (text := self._text.toPlainText()).strip():
            self._read(partial(documents.parse, text, self._path, self._wanted), len(text))
        else:
            self._path = _PASTED
            self._show_guide()

    def _read(self, read: Callable[[], Document | Journal], size: int) -> None:
        """What is large is read in the background, so that it can be cancelled."""

        def work() -> Iterator[Document | Journal | Sequence[Problem]]:
            try:
                yield read()
            except FacedownError as error:
                yield _problems_in(error)

        self._stop_reading()
        if size <= LARGE_FILE:
            self._attempt(read)
        else:
            self._source.setText(f"{self._origin}: reading it…")
            self._refuse(QProgressBar(maximum=0, textVisible=False))
            self._reading.start(work)

    def _take_reading(self, found: Document | Journal | Sequence[Problem]) -> None:
        if isinstance(found, Sequence):
            self._show_problems(found)
        else:
            self._attempt(lambda: found)

    def _attempt(self, read: Callable[[], Document | Journal]) -> None:
        try:
            found = read()
        except FacedownError as error:
            self._show_problems(_problems_in(error))
            return
        if isinstance(found, Document) and names_pictures(found):
            folder = None if self._path is _PASTED else self._path.parent
            self._source.setText(f"{self._origin}: reading its pictures…")
            self._refuse(QProgressBar(maximum=0, textVisible=False))
            self._finding_pictures.start(partial(finding_pictures, found, folder))
        else:
            self._plan(found)

    def _take_pictures(self, found: Document | None) -> None:
        if found:
            self._plan(found)

    def _plan(self, found: Document | Journal) -> None:
        try:
            self._planned = planned = Import(self._library, found)
        except FacedownError as error:
            self._show_problems(_problems_in(error))
            return
        self._source.setText(f"{self._origin}: {_contents(planned)}, for {planned.game.name}")
        refill(self._stage, ImportPreview(planned, self._caption_of))
        refill(self._notes, *self._remarks(planned))
        self._choose_for_namesakes(self._namesakes)
        if self._text.isHidden():
            self._go.setFocus()

    @property
    def _origin(self) -> str:
        return "Pasted" if self._path is _PASTED else shortened(self._path.name, 60)

    def _show_guide(self) -> None:
        self._source.setText(
            "Paste into the box, or choose a file. You see it all before it is added."
        )
        self._refuse(*(paragraph(each, "muted") for each in (*self._guide, _DROP)))

    def _show_problems(self, problems: Sequence[Problem]) -> None:
        self._source.setText(f"{self._origin}: it cannot be imported as it is")
        parts: list[Part] = [paragraph(capitalised(str(each)), "error") for each in problems]
        if self._text.isHidden():
            again = Button("Read it again", partial(self.take, self._path), glyph="refresh")
            parts.insert(0, row(again, None))
        self._refuse(*parts)
        numbers = (re.match(r"(?:line|row) (\d+)", each.where) for each in problems)
        self._text.setExtraSelections([self._marked(int(each[1])) for each in numbers if each])

    def _refuse(self, *parts: Part) -> None:
        self._planned = None
        refill(self._stage, scrolling(column(*parts, None, spacing=10)))
        refill(self._notes)
        self._go.setText("Import")
        self._go.setEnabled(False)

    def _marked(self, line: int) -> QTextEdit.ExtraSelection:
        mark, wash = QTextEdit.ExtraSelection(), QColor(colours.HARM)
        wash.setAlpha(70)
        mark.cursor = QTextCursor(self._text.document().findBlockByNumber(line - 1))
        mark.format.setBackground(wash)
        mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        return mark

    def _remarks(self, planned: Import) -> list[Part]:
        warnings = documents.warnings_of(planned.found)
        parts: list[Part] = [paragraph(each, "caution") for each in warnings[:_MOST_WARNINGS]]
        if rest := warnings[_MOST_WARNINGS:]:
            parts.append(label(f"And {len(rest)} more.", "caution", tip="\n".join(rest[:30])))
        if count := sum(each.standing is ImportStatus.NAMESAKE for each in planned.arrivals):
            choice = one_of(_CHOICES, self._namesakes, self._choose_for_namesakes, "Same name")
            words = f"{capitalised(counted(count, 'name is', 'names are'))} taken:"
            line = row(label(words), choice, label("What is replaced goes to the bin.", "small"))
            line.setStretch(1, 1)
            parts.append(line)
        return parts

    def _choose_for_namesakes(self, choice: NameClash) -> None:
        self._namesakes = choice
        arrivals = self._planned.arrivals if self._planned else []
        count = sum(each.is_stored(choice) for each in arrivals)
        is_at_hand = any(
            each.standing in (ImportStatus.HELD, ImportStatus.SHIPPED) for each in arrivals
        )
        several = f"Import {count:,}" if len(arrivals) > 1 else "Import"
        self._go.setText("Open" if is_at_hand and not count else several)
        self._go.setEnabled(bool(count or is_at_hand))

    def _carry_out(self) -> None:
        if (planned := self._planned) is None:
            return

        def finish(stored: list[tuple[Record, Path | None]]) -> None:
            self.dialog.dismiss()
            self._on_import(planned.game, *stored[0])

        def cut_short(reason: str) -> None:
            self._plan(planned.found)
            tell(self.dialog, "The import was cut short", f"{reason} Import again to add the rest.")

        steps = planned.carry_out(self._namesakes)
        work_through(self.dialog, "Importing", steps, len(planned.arrivals), finish, cut_short)


def _problems_in(error: FacedownError) -> Sequence[Problem]:
    return error.problems if isinstance(error, BadFile) else [Problem("", str(error))]


def _editable_text(path: Path) -> str:
    is_short = (disk.size_of(path) or 0) <= _MOST_EDITED
    if path.suffix.lower() == suffixes.DECK_LIST and is_short:
        with suppress(BadFile):
            return disk.decoded(disk.read_bytes(path), path).rstrip()
    return ""


def _contents(planned: Import) -> str:
    kinds = {type(each.item) for each in planned.arrivals}
    count, kind = len(planned.arrivals), kinds.pop()
    if count == 1:
        return documents.with_article(documents.kind_of(kind, planned.game))
    table = None if kinds else spreadsheets.table_for(planned.game, kind)
    return f"{count:,} {table.noun if table else 'items'}"


def _guide_to(game: AnyGame | None, item: type[Record] | None) -> list[str]:
    guide = []
    if game and game.deck_list_format and game.deck_list_format.deck is item:
        guide.append(
            f"A deck list has a card on each line, as in:\n{game.deck_list_format.example}"
        )
    if game and item and (table := spreadsheets.table_for(game, item)):
        guide.append(
            f"A spreadsheet of {table.noun} has a header, and then a row for each. Copy its cells, "
            "or choose the file: CSV, TSV, xlsx or ods. Export one first to see the columns."
        )
    return guide
