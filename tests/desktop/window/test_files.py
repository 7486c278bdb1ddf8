"""Importing, exporting and sharing from the window, and what it does when things go wrong."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit

from desktop.library import importing
from desktop.window.fault_reporter import FaultReporter
from engines.coaching.lessons import solo
from engines.files import autosave, disk, documents, folders, pictures
from engines.games.locus.content.decks import Deck
from engines.games.virtue_walker.content.characters import Character
from engines.registry import GAMES
from tests.support.paths import FORMAT_1

LOCUS, WALKER = GAMES["locus"], GAMES["virtue-walker"]


def words(app):
    labels = app.window.findChildren(QLabel)
    return "\n".join(each.text() for each in labels if each.isVisible() and each.isEnabled())


def drop(app, *paths):
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(each) for each in paths])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    at = QPointF(600, 300)
    for event in (QDragEnterEvent(at, *rest), QDropEvent(at, *rest)):
        QApplication.sendEvent(app.window.windowHandle(), event)
    return app.settle()


def test_a_pasted_list_is_put_right_previewed_imported_and_copied_back(app, monkeypatch):
    monkeypatch.setattr(importing, "_PAUSE", 0)
    app.window.open_workshop(LOCUS, Deck(name="New deck"))
    [box] = app.settle().click("Import…").named("Pasted text", QPlainTextEdit)
    box.setPlainText("Burn\n\n4 Sprak")
    assert "Line 3: There is no card called 'Sprak'. Did you mean 'Spark'?" in words(app.settle())
    assert not app.named("Import")
    box.setPlainText("Burn\n\n4 Spark")
    assert "4 × Spark" in words(app.settle())
    assert app.window.library.items(LOCUS, Deck) == {}
    assert app.click("Import").listed()[:2] == ["Yours", "Burn"]
    app.click("Export").choose("Copy as a deck list")
    assert QApplication.clipboard().text() == "Name: Burn\nScale: 20\n\nSupport (4)\n4 Spark\n"


def test_dropped_spreadsheets_come_in_turn_and_go_out_again(app, tmp_path):
    for name, level in (("a.csv", 1), ("b.tsv", 2)):
        (tmp_path / name).write_text(f"Name\tArchetype\tLevel\n=Eel\tsage\t{level}")
    drop(app, tmp_path / "a.csv", tmp_path / "b.tsv").click("Import")
    assert app.listed() == ["You have one of this name", "=Eel"]
    app.click("Same name: Replace yours").click("Import")
    assert [each.level for each in app.window.library.items(WALKER, Character).values()] == [2]
    app.click("Export").choose("Your characters").answer_file_dialog(tmp_path / "v1.2")
    assert "'=Eel,sage,2," in (tmp_path / "v1.2.csv").read_text()


def test_a_share_dropped_on_a_table_opens_in_the_workshop_and_is_shared_on(app, tmp_path):
    app.sit(solo(WALKER, WALKER.encounters()[0]))
    assert "PICTURES · 1" in words(drop(app, FORMAT_1 / "virtue-walker.fdshare"))
    app.click("Import")
    assert app.window.current_screen is app.window.workshop
    pictures.lend({})
    app.click("List: Encounters").click("Share").answer_file_dialog(tmp_path / "on.fdshare")
    sent, got = map(documents.read, (tmp_path / "on.fdshare", FORMAT_1 / "virtue-walker.fdshare"))
    assert (sent.content, sent.pictures) == (got.content, got.pictures)


def test_a_damaged_save_goes_on_from_its_last_sound_move_and_is_kept(app, tmp_path):
    lines = (FORMAT_1 / "t13.facedown").read_text().splitlines(keepends=True)
    (path := tmp_path / "a.facedown").write_text(text := "".join([*lines[:3], "?", *lines[3:]]))
    assert "sound as far as move 2" in words(drop(app, path))
    app.click("Go on from there")
    assert (
        app.saved_match().moves[:2]
        == documents.read_match(FORMAT_1 / "t13.facedown").match.moves[:2]
    )
    assert path.read_text() == text


@pytest.fixture
def unsaved(app, monkeypatch):
    """A game whose first save has failed, on a disk that has since recovered or not."""

    def refuse(path, content):
        raise disk.WriteFailed("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(disk, "write_whole", refuse)
        app.sit(solo(WALKER, WALKER.encounters()[0])).click("OK")
        yield patch


def test_a_fault_saves_the_game_writes_a_log_and_says_where(app, unsaved):
    fault_reporter = FaultReporter(app.window, app.window.notify)
    assert not app.window.close()
    assert "Free some space" in words(app.settle())
    app.click("Cancel")
    unsaved.undo()
    for _ in range(2):
        fault_reporter.report(KeyError("lost"))
    assert f"The details are in {folders.fault_log()}" in words(app.settle())
    assert folders.fault_log().read_text().count("KeyError: 'lost'") == 1
    assert next(autosave.recent()).label.scene == "The Toll Bridge"
