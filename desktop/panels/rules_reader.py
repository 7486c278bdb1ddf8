"""The rule pages: one for each game, and a few for the table itself."""

import re
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QTextBlock, QTextCharFormat, QTextCursor, QTextTable
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

import assets
from desktop.theme import colours
from desktop.theme.fonts import Typeface, font
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import column, row
from desktop.widgets.choices import one_of
from desktop.widgets.dialogs import Dialog
from desktop.widgets.key_names import with_native_keys
from engines.registry import GAME_INFO

TABLE_PAGE = "table"
_OWN_PAGES = {
    TABLE_PAGE: "Using the table",
    "practice": "Practising",
    "workshop": "The workshop",
    "rulings": "The GM’s hand",
    "score": "Keeping score",
    "dice": "The dice tray",
    "open-table": "The open table",
}


@cache
def summaries(page: str) -> dict[str, str]:
    """Each heading's first paragraph, as plain text. It is what the rule's tooltip says."""
    sections = re.findall(r"^## (.+)\n\n((?:.+\n)+)", _markdown(page), re.MULTILINE)
    return {heading: re.sub(r"[*`]", "", " ".join(text.split())) for heading, text in sections}


def show_rules(over: QWidget, page: str, heading: str = "") -> Dialog:
    reader = RuleReader(page)
    dialog = Dialog(over, "Rules", column(reader), 1000, 660)
    reader.open_page(page, heading)
    return dialog


class RuleReader(QWidget):
    def __init__(self, page: str) -> None:
        super().__init__()
        self._text = QTextBrowser(openExternalLinks=False, openLinks=False)
        self._contents = QListWidget()
        self._contents.setWordWrap(True)
        self._contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._contents.currentTextChanged.connect(self._scroll_to)
        self._headings: dict[str, QTextBlock] = {}
        pages = _OWN_PAGES | {key: each.name for key, each in GAME_INFO.items()}
        body = row(self._contents, self._text, spacing=18)
        body.setStretch(0, 1)
        body.setStretch(1, 4)
        layout = column(one_of(pages, page, self.open_page, "Page"), body, spacing=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def open_page(self, page: str, heading: str = "") -> None:
        self._text.setMarkdown(_markdown(page))
        self._dress()
        self._contents.clear()
        self._contents.addItems(list(self._headings))
        if heading in self._headings:
            self._contents.setCurrentRow(list(self._headings).index(heading))
        self._text.setFocus()

    def _dress(self) -> None:
        document, scale = self._text.document(), scale_of(self)
        self._headings = {}
        block = document.begin()
        while block.isValid():
            cursor, shape = QTextCursor(block), block.blockFormat()
            level = shape.headingLevel()
            _set_in_our_type(block, level, scale)
            if level:
                self._headings[block.text()] = block
                shape.setTopMargin(20 * scale if level > 1 else 0)
            elif not cursor.currentTable():
                shape.setBottomMargin(9 * scale)
                shape.setLineHeight(125, shape.LineHeightTypes.ProportionalHeight.value)
            cursor.setBlockFormat(shape)
            block = block.next()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                lines = frame.format()
                lines.setBorderBrush(QColor(colours.EDGE))
                lines.setCellPadding(6 * scale)
                frame.setFormat(lines)

    def _scroll_to(self, heading: str) -> None:
        if block := self._headings.get(heading):
            top = self._text.document().documentLayout().blockBoundingRect(block).top()
            self._text.verticalScrollBar().setValue(round(top))


def _set_in_our_type(block: QTextBlock, level: int, scale: float) -> None:
    for span in block.textFormats():
        is_bold = span.format.fontWeight() > QFont.Weight.Normal
        pixels = round((14, 26, 19)[min(level, 2)] * scale)
        style = QTextCharFormat()
        style.setFont(
            font(Typeface.DISPLAY if level else Typeface.TEXT, pixels, 700 if is_bold else 400)
        )
        style.setForeground(QColor(colours.GOLD if is_bold else colours.TEXT))
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + span.start)
        cursor.setPosition(
            block.position() + span.start + span.length, QTextCursor.MoveMode.KeepAnchor
        )
        cursor.setCharFormat(style)


def _markdown(page: str) -> str:
    """Without the comments that mark what the printed reference takes."""
    return re.sub(r"\n?<!--.*?-->", "", with_native_keys(assets.read_text(f"rules/{page}.md")))
