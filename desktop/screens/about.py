"""The About box: the version, the games' authors, and the licences."""

import platform
from pathlib import PurePosixPath

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

import assets
from desktop.theme.app_icon import app_icon
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import column, label, paragraph, row
from desktop.widgets.dialogs import Dialog
from engines.core.phrases import listed
from engines.registry import GAME_INFO
from engines.version import __version__

_FIRST = "Credits"


def show_about(over: QWidget) -> Dialog:
    """An installer adds a page for each package that it carries."""
    pages = {PurePosixPath(path).stem: path for path in assets.list_folder("licences")}
    text, contents = QPlainTextEdit(readOnly=True, tabChangesFocus=True), QListWidget()
    text.setAccessibleName("Licence")
    contents.setAccessibleName("Licences")
    contents.addItems(sorted(pages, key=lambda name: (name != _FIRST, name.casefold())))
    contents.currentTextChanged.connect(lambda n: text.setPlainText(assets.read_text(pages[n])))
    contents.setCurrentRow(0)
    reader = row(contents, text, spacing=12)
    reader.setStretch(0, 1)
    reader.setStretch(1, 3)

    emblem = label()
    emblem.setPixmap(app_icon().pixmap(round(84 * scale_of(over))))
    games = listed(f"{each.name} by {each.author}" for each in GAME_INFO.values())
    words = column(
        label(f"Version {__version__}", "strong"),
        paragraph(f"It referees {games}."),
        label(f"Qt {qVersion()} · Python {platform.python_version()}", "small"),
        spacing=4,
    )
    head = row(emblem, words, spacing=14)
    head.setStretch(1, 1)
    body = column(head, reader, spacing=12)
    body.setStretch(1, 1)
    return Dialog(over, "About Facedown", body, 880, 640)
