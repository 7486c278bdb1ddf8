"""With keys alone, everything is reached that the pointer could use or hover over."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollBar,
    QTextEdit,
    QToolTip,
    QWidget,
)

from desktop.table.felt import Felt
from desktop.table.frame import Interaction
from desktop.theme import motion
from desktop.widgets.choices import NumberField
from desktop.widgets.dialogs import Dialog
from tests.support.screens import TOURS, WILDCARD

USABLE = (
    QAbstractButton
    | QAbstractItemView
    | QAbstractSlider
    | QGraphicsView
    | QLineEdit
    | QPlainTextEdit
    | QTextEdit
)


def is_wanted(widget):
    """A number's two buttons are its field's Up and Down, and a picture does nothing."""
    is_shown = widget.isVisible() and widget.isEnabled() and not widget.size().isEmpty()
    if not is_shown or isinstance(widget, QScrollBar) or widget.focusProxy():
        return False
    if isinstance(widget, QLabel) and widget.buddy():
        return widget.toolTip() not in widget.buddy().toolTip()
    siblings = widget.parent().children()
    if isinstance(widget, QAbstractButton) and (
        isinstance(widget.parent(), QLineEdit) or any(isinstance(s, NumberField) for s in siblings)
    ):
        return False
    return widget.toolTip() or (isinstance(widget, USABLE) and not widget.property("is_picture"))


def walk(window, key=Qt.Key.Key_Tab):
    """Each widget and piece that Tab stops at, once round. Nothing is painted on the way."""
    stops = []
    for _ in range(500):
        QTest.keyClick(window.focusWidget() or window, key)
        focused = window.focusWidget()
        piece = focused.gestures.cursor if isinstance(focused, Felt) else None
        stop = focused, piece and piece.key
        if stop in stops[1:-1]:
            return stops
        stops.append(stop)
    raise AssertionError(f"Tab never leaves {stops[-1]}.")


def missed(window):
    widgets = [each for each in window.findChildren(QWidget) if is_wanted(each)]
    reached = set(stops := walk(window))
    for widget, _ in stops:
        reached.add((widget, None))
        if isinstance(widget, QAbstractButton) and widget.group():  # The arrows go through it.
            reached |= {(each, None) for each in widget.group().buttons()}
    wanted = [(each, None) for each in widgets] + [
        (felt, key)
        for felt in widgets
        if isinstance(felt, Felt)
        for key, piece in felt.table.pieces.items()
        if piece.tip or piece.loupe or piece.interaction is not Interaction.NONE
    ]
    return [
        (w.accessibleName() or w.toolTip(), key) for w, key in wanted if (w, key) not in reached
    ]


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_tab_reaches_everything_on_every_screen(app, monkeypatch, tour):
    found = {name: missed(app.settle().window) for name in tour(app, monkeypatch)}
    assert len(found) > 3
    assert not {name: each for name, each in found.items() if each}


def test_tab_follows_the_layout_from_the_toolbar_over_the_table_to_the_prompt(app):
    app.click(f"Quick play: {WILDCARD.name}").named("Home")[0].setFocus()
    stops = walk(app.window)
    names = [str(key) if key else widget.accessibleName() for widget, key in stops]
    hand = [key for key, piece in app.pieces.items() if piece.is_draggable and "card" in key]
    hand.sort(key=lambda key: app.pieces[key].at.x)
    wanted = ["Hint", "Settings", "plate:captain-rook", "plate:crossbowman", "clock", "plate:odo"]
    wanted += [*hand, "Log", "Suggest", "Home"]
    assert [name for name in names if name in wanted] == wanted
    app.named("Home")[0].setFocus()
    back = walk(app.window, Qt.Key.Key_Backtab)
    forth = stops[: names.index("Home")]
    assert back[: len(forth)] == forth[::-1]
    assert app.press("F6").felt.hasFocus()
    assert not app.press("Home", "F6").felt.hasFocus()


def test_what_the_keys_rest_on_shows_what_a_hover_would(launch, monkeypatch):
    monkeypatch.setattr(motion, "LOUPE_DELAY", 0)
    app = launch().click(f"Quick play: {WILDCARD.name}")
    app.tab_to("clock").wait_until(lambda: "The initiative clock" in QToolTip.text())
    app.by_keys().focus("Rules").wait_until(lambda: "Rules (F2)" in QToolTip.text())


def test_the_log_opens_its_lines_and_their_rules(app):
    log = app.click(f"Quick play: {WILDCARD.name}").by_keys().focus("Log").table.log
    for _ in range(2):
        app.press("Up")
    assert log.textCursor().selectedText().startswith("▸")
    assert app.press("Return").table.log.textCursor().selectedText().startswith("▾")
    assert app.press("Down", "Return").window.findChild(Dialog)


def test_the_arrows_choose_among_chips(app):
    app.click("Settings").named("Motion: Off")[0].setFocus()
    assert app.press("Right").window.settings.pace == 0.5
    assert QApplication.focusWidget().isChecked()
