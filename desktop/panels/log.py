"""The log: one line for each exchange, which opens into sentences that link to their rules."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from urllib.parse import quote, unquote

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QLayout, QTextBrowser, QToolTip

from desktop.controllers.log_cache import CATCH_UP
from desktop.printing.transcript import transcript
from desktop.theme import colours
from desktop.theme.fonts import Typeface, font
from desktop.theme.style_sheet import scale_of
from desktop.widgets import screen_reader
from desktop.widgets.basics import ENTER_KEYS, Button, as_tooltip, label, row
from desktop.widgets.faults import survives_faults
from desktop.widgets.files import save_file, suggested_path
from desktop.widgets.focus_mark import STEPS, show_tip_beside
from engines.core.log import Impact, LogLine, Tone
from engines.files import disk
from engines.matches.exchanges import Exchange, exchanges

_SPACING = re.compile(r"[^\S\N{NO-BREAK SPACE}]+")
"""A line must stay one block of the document."""
_BEFORE_A_UNIT, _UNBROKEN = re.compile(r"(?<=[:,] \d) "), "\N{NO-BREAK SPACE}"
_TOGGLE = "exchange-"
_INDENT = 11
_Row = tuple[int, str, QTextCharFormat, QTextBlockFormat]


@survives_faults
class Log(QTextBrowser):
    rule_wanted = Signal(str)

    def __init__(self, summaries: Mapping[str, str], *, folds: bool = False) -> None:
        super().__init__(openLinks=False)
        self._summaries, self._folds, self._own_side = summaries, folds, 0
        self._starts: list[int] = []
        """For each block of the document, the index of the first line of its exchange."""
        self._are_all_open = False
        self._toggled: set[int] = set()
        self._lines: list[LogLine] = []
        self._scale = 0.0
        self._is_following = True
        self._row: int | None = None
        """The block that the keys are on."""
        self.setAccessibleName("Log")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.document().setUndoRedoEnabled(False)
        self.anchorClicked.connect(self._open)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().actionTriggered.connect(self._note_scrolling)

    def heading(self, game_name: str) -> QLayout:
        """To stand above it."""
        export = partial(self._export, game_name)
        button = Button(
            "", export, "small-icon", glyph="export-variant", tip="Save the log as Markdown"
        )
        tip = "Open or close every line"
        opener = Button(
            "",
            lambda: self.open_all(not self._are_all_open),
            "small-icon",
            glyph="unfold-more-horizontal",
            tip=tip,
        )
        return row(label("Log", "heading"), None, *([opener] if self._folds else []), button)

    def _export(self, game_name: str) -> None:
        """What is on show, and so only what its viewer may know."""
        text = transcript(game_name, (line for line in self._lines if line != CATCH_UP))
        suggested = suggested_path(f"{game_name} log", ".md")
        save_file(
            self,
            "Save the log as",
            suggested,
            "Markdown",
            lambda path: disk.write_whole(path, text),
        )

    def show_lines(self, lines: list[LogLine], own_side: int = 0) -> None:
        """Only the exchanges that differ from those on show are laid out again."""
        if (self._scale, self._own_side) != (scale_of(self), own_side):
            self._scale, self._own_side, self._lines = scale_of(self), own_side, []
        elif lines == self._lines:
            return
        pairs = enumerate(zip(self._lines, lines, strict=False))
        same = next(
            (at for at, (old, new) in pairs if old != new), min(len(lines), len(self._lines))
        )
        self._leave_row()
        self._lines, self._is_following = lines, True
        self._toggled = {each for each in self._toggled if each < same}
        self._lay_out_from(same - 1)
        self._follow()

    def changeEvent(self, event: QEvent) -> None:
        """Its lines may have been set before it had a window, or at another text size."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self._lines:
            self.show_lines(self._lines, self._own_side)

    def open_all(self, is_open: bool) -> None:
        self._are_all_open, self._toggled = is_open, set()
        self._lay_out_from(0)

    def _lay_out_from(self, line: int) -> None:
        """From the exchange that holds this line."""
        start = (
            self._starts[bisect_right(self._starts, line) - 1] if self._starts and line > 0 else 0
        )
        del self._starts[(kept := bisect_left(self._starts, start)) :]
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        if kept:
            last = self.document().findBlockByNumber(kept - 1)
            cursor.setPosition(last.position() + last.length() - 1)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for row_start, text, style, shape in self._rows_from(start):
            if self._starts:
                cursor.insertBlock()
            else:
                shape.setTopMargin(0)
            cursor.insertText(_SPACING.sub(" ", text).strip(), style)
            cursor.setBlockFormat(shape)
            self._starts.append(row_start)
        cursor.endEditBlock()

    def _rows_from(self, start: int) -> Iterator[_Row]:
        if not self._folds:
            for at, line in enumerate(self._lines[start:], start):
                yield at, line.text, self._style(line), self._shape(line)
            return
        for each in exchanges(self._lines, start):
            first, summary = each.lines[0], each.summary
            if [summary] == [line.text for line in each.lines] and not each.acts:
                yield each.start, summary, self._style(first), self._shape(first)
                continue
            is_open = self._are_all_open != (each.start in self._toggled)
            shape = self._shape(first, _INDENT)
            shape.setTextIndent(-shape.leftMargin())
            yield (
                each.start,
                f"{'▾' if is_open else '▸'} {_BEFORE_A_UNIT.sub(_UNBROKEN, summary)}",
                self._summary_style(each),
                shape,
            )
            for line in each.lines if is_open else ():
                detail = line if line.tone is not Tone.PLAIN else replace(line, tone=Tone.QUIET)
                yield each.start, line.text, self._style(detail), self._shape(line, 2 * _INDENT)

    def _shape(self, line: LogLine, indent: float = 0) -> QTextBlockFormat:
        shape = QTextBlockFormat()
        shape.setTopMargin((13 if line.tone is Tone.HEADING else 5) * self._scale)
        shape.setLeftMargin(indent * self._scale)
        return shape

    def _summary_style(self, exchange: Exchange) -> QTextCharFormat:
        style = self._style(LogLine("", f"{_TOGGLE}{exchange.start}"))
        telling = [each for each in exchange.effects if each.impact is not Impact.ESCAPE]
        if telling:
            style.setForeground(QColor(colours.of_effect(telling[-1], self._own_side)))
        return style

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            rule = unquote(self.anchorAt(event.pos()))
            QToolTip.showText(event.globalPos(), as_tooltip(self._summaries.get(rule, "")), self)
            return True
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down go from line to line, and Enter is a click on the line."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            last = self.document().blockCount() - 1
            self._go_to_row(last if self._row is None else self._row + STEPS[event.key()])
        elif event.key() in ENTER_KEYS and (at := self._row) is not None:
            if link := self._link_of(at):
                self._open(QUrl(link))
            if self.hasFocus():
                self._go_to_row(at)
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._leave_row()
        super().focusOutEvent(event)

    def _go_to_row(self, at: int) -> None:
        self._row = at = max(0, min(at, self.document().blockCount() - 1))
        cursor = QTextCursor(block := self.document().findBlockByNumber(at))
        self._is_following = False
        self.setTextCursor(cursor)
        box = self.cursorRect(cursor)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)
        tip = self._summaries.get(unquote(self._link_of(at)), "")
        show_tip_beside(self, box | self.cursorRect(), tip)
        screen_reader.announce(self, block.text().lstrip("▸▾ "), interrupts=True)

    def _leave_row(self) -> None:
        if self._row is not None:
            self._row, cursor = None, self.textCursor()
            cursor.clearSelection()
            self.setTextCursor(cursor)

    def _link_of(self, at: int) -> str:
        cursor = QTextCursor(self.document().findBlockByNumber(at))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        return cursor.charFormat().anchorHref()

    def _style(self, line: LogLine) -> QTextCharFormat:
        is_story = line.tone is Tone.STORY
        pixels = round({Tone.STORY: 16, Tone.QUIET: 12}.get(line.tone, 13) * self._scale)
        weight = 700 if line.tone is Tone.HEADING else 400
        style = QTextCharFormat()
        style.setFont(font(Typeface.STORY if is_story else Typeface.TEXT, pixels, weight))
        style.setFontItalic(is_story)
        style.setForeground(QColor(colours.OF_TONE[line.tone]))
        if line.rule:
            style.setAnchor(True)
            style.setAnchorHref(quote(line.rule))
        return style

    def _open(self, url: QUrl) -> None:
        link = unquote(url.toString())
        if not link.startswith(_TOGGLE):
            self.rule_wanted.emit(link)
            return
        self._toggled ^= {start := int(link.removeprefix(_TOGGLE))}
        self._is_following, place = False, self.verticalScrollBar().value()
        self._lay_out_from(start)
        self.verticalScrollBar().setValue(place)

    def _follow(self) -> None:
        if self._is_following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _note_scrolling(self) -> None:
        bar = self.verticalScrollBar()
        self._is_following = bar.sliderPosition() >= bar.maximum()
