from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QListWidget, QPlainTextEdit

from engines.registry import GAME_INFO
from engines.version import __version__


def test_the_about_box_gives_the_version_the_authors_and_qts_licence(app):
    app.click("Settings")
    app.click("About Facedown")
    shown = " ".join(each.text() for each in app.window.findChildren(QLabel))
    assert __version__ in shown
    assert all(each.author in shown for each in GAME_INFO.values())
    [pages], [text] = app.named("Licences", QListWidget), app.named("Licence", QPlainTextEdit)
    assert "unofficial" in text.toPlainText()
    pages.setCurrentItem(*pages.findItems("LGPL-3.0", Qt.MatchFlag.MatchExactly))
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text.toPlainText()
