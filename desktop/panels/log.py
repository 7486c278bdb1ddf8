"""The log, in sentences. A line opens the rule behind it."""

import re
from collections.abc import Mapping
from functools import partial
from urllib.parse import quote, unquote

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QHelpEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLayout, QTextBrowser, QToolTip

from desktop.controllers.log_cache import CATCH_UP
from desktop.printing.transcript import transcript
from desktop.theme import colours
from desktop.theme.fonts import Typeface, font
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import Button, as_tooltip, label, row
from desktop.widgets.faults import survives_faults
from desktop.widgets.files import save_file, suggested_path
from engines.core.log import LogLine, Tone
from engines.files import disk

_SPACING = re.compile(r"[^\S\N{NO-BREAK SPACE}]+")
"""A line must stay one block of the document."""


@survives_faults
class Log(QTextBrowser):
    rule_wanted = Signal(str)

    def __init__(self, summaries: Mapping[str, str]) -> None:
        super().__init__(openLinks=False)
        self._summaries = summaries
        self._lines: list[LogLine] = []
        self._scale = 0.0
        self._is_following = True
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
        return row(label("Log", "heading"), None, button)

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

    def show_lines(self, lines: list[LogLine]) -> None:
        """Only what differs from the lines on show is laid out again."""
        if self._scale != scale_of(self):
            self._scale, self._lines = scale_of(self), []
        elif lines == self._lines:
            return
        pairs = enumerate(zip(self._lines, lines, strict=False))
        kept = next(
            (at for at, (old, new) in pairs if old != new), min(len(lines), len(self._lines))
        )
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        if kept:
            last = self.document().findBlockByNumber(kept - 1)
            cursor.setPosition(last.position() + last.length() - 1)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for index, line in enumerate(lines[kept:], kept):
            if index:
                cursor.insertBlock()
            cursor.insertText(_SPACING.sub(" ", line.text).strip(), self._style(line))
            shape = QTextBlockFormat()
            shape.setTopMargin(
                (13 if line.tone is Tone.HEADING else 5) * self._scale if index else 0
            )
            cursor.setBlockFormat(shape)
        cursor.endEditBlock()
        self._lines, self._is_following = lines, True
        self._follow()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            rule = unquote(self.anchorAt(event.pos()))
            QToolTip.showText(event.globalPos(), as_tooltip(self._summaries.get(rule, "")), self)
            return True
        return super().viewportEvent(event)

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
        self.rule_wanted.emit(unquote(url.toString()))

    def _follow(self) -> None:
        if self._is_following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _note_scrolling(self) -> None:
        bar = self.verticalScrollBar()
        self._is_following = bar.sliderPosition() >= bar.maximum()
