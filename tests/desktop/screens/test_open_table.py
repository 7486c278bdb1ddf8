"""The open table, from the window."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from desktop.screens.open_table.search import Search
from desktop.table.open import handling
from desktop.table.open.drops import Load, landing
from engines.open_table.things import Spot, Stack
from tests.desktop.screens.test_game_night import shown_to_players

LEFT, KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier


class Table:
    def __init__(self, app):
        self.app = app
        app.click("The open table").click("Sit down").click("Standard pack").press("Space")
        [self.deck] = self.state.things

    @property
    def screen(self):
        return self.app.window.current_screen

    @property
    def state(self):
        return self.screen.controller.match.state.table

    @property
    def log(self):
        return self.screen.log.toPlainText()

    def on_felt(self, spot):
        return self.screen.camera.mapToGlobal(self.screen.camera.to_pixels(spot))

    def at(self, thing):
        return self.on_felt(self.state.things[thing].at)

    def held(self, place):
        hand = self.screen.hand
        return hand.mapToGlobal(QPoint(*map(round, hand.cards[place].at)))

    def drag(self, start, end, keys=KEYS.NoModifier, rest=0):
        """The pointer rests for so many milliseconds after the press."""
        viewport = self.app.window.childAt(self.app.window.mapFromGlobal(start))
        kinds = QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease
        for kind, where in zip(kinds, (start, end, end), strict=True):
            points = QPointF(viewport.mapFromGlobal(where)), QPointF(where)
            QApplication.sendEvent(viewport, QMouseEvent(kind, *points, LEFT, LEFT, keys))
            if rest and kind == QEvent.Type.MouseButtonPress:
                QTest.qWait(rest)
        self.app.settle()

    def select(self, thing):
        self.drag(self.at(thing), self.at(thing))
        return self.app


@pytest.fixture
def table(app):
    return Table(app)


def test_hands_are_dealt_offered_from_behind_the_curtain_and_revealed_together(app, table):
    table.select(table.deck).press("A").choose("Three cards each")
    names = [table.state.faces[hand[0].card].name for hand in table.state.hands.values()]
    table.drag(table.held(0), table.on_felt(Spot(0, 0)), KEYS.ShiftModifier)
    app.press("Space")
    assert not table.screen.hand.cards
    app.press("Space")
    table.drag(table.held(0), table.on_felt(Spot(200, 0)), KEYS.ShiftModifier)
    assert not any(name in table.log for name in names)
    app.press("Space")
    assert all(name in table.log for name in names)


def test_cards_are_boxed_flipped_turned_stacked_undone_and_resumed(app, table):
    for x in (0, 150):
        table.drag(table.at(table.deck), table.on_felt(Spot(x, 0)))
    table.drag(table.on_felt(Spot(-80, -100)), table.on_felt(Spot(230, 100)))
    app.press("F", "E", "G")
    [pair] = [each for each in table.state.things.values() if each.is_up]
    assert (len(pair.cards), pair.angle) == (2, 90)
    app.press("Ctrl+Z").click("Home").click("Continue")
    assert len(table.state.among(table.state.things, Stack)) == 3


def test_a_long_press_lifts_the_whole_pile(app, monkeypatch):
    monkeypatch.setattr(handling, "_LONG_PRESS", 0)
    table = Table(app)
    before = table.state.things[table.deck].at
    table.drag(table.at(table.deck), table.on_felt(Spot(200, 100)), rest=1)
    [pile] = table.state.things.values()
    assert len(pile.cards) == 52 and pile.at != before


def test_a_search_fills_its_sheet_and_one_undo_puts_the_card_back(app, table):
    table.select(table.deck).press("L")
    search = app.window.findChild(Search)
    assert search.findChild(QScrollArea).height() > search.height() * 0.75
    app.type_into("Search", "queen hearts").click("Queen of Hearts").click("Close")
    assert len(table.screen.hand.cards) == 1 and "Queen" not in table.log
    app.press("Ctrl+Z").click("Take it back")
    assert not table.screen.hand.cards
    assert table.state.stack(table.deck).seen_by is None


def test_the_table_is_asked_about_an_undo_behind_the_curtain(app, table):
    table.select(table.deck).press("L")
    app.type_into("Search", "queen hearts").click("Queen of Hearts").click("Close")
    assert not table.screen.hand.is_curtained
    assert app.press("Ctrl+Z").named("Take it back") and table.screen.hand.is_curtained
    app.click("Cancel")
    assert table.screen.hand.is_curtained


def test_tokens_are_added_and_changed_and_the_replay_goes_back_over_it(app, table):
    app.click("Tracker").type_into("Name", "<b>Ogre").click("Done")
    table.select(max(table.state.things)).press("-")
    app.click("Die").choose("d20")
    table.select(max(table.state.things)).press("R")
    assert "sets <b>Ogre to 9." in table.log and "rolls a d20" in table.log
    assert not app.click("Replay").click("Play").window.current_screen.camera.table.things
    assert len(app.click("On").click("On").window.current_screen.camera.table.things) == 2
    assert len(app.click("Back to the game").window.current_screen.camera.table.things) == 3


def test_zooming_keeps_a_card_under_the_pointer_and_home_shows_everything(app, table):
    camera, spot = table.screen.camera, table.state.things[table.deck].at
    pixel, zoom = camera.to_pixels(spot), camera.zoom
    camera.zoom_by(4, pixel)
    assert camera.zoom > zoom and (camera.to_pixels(spot) - pixel).manhattanLength() <= 3
    for _ in range(20):
        QTest.keyClick(camera, Qt.Key.Key_Right)
    assert not camera.rect().contains(camera.to_pixels(spot))
    app.press("Home")
    assert camera.rect().contains(camera.to_pixels(spot))


def test_the_players_window_shows_the_tray_and_no_hand(app, table):
    table.select(table.deck).press("3", "Ctrl+D")
    app.type_into("Roll", "2d6 Luck").press("Return", "F8")
    words = shown_to_players(app)[1]
    assert "Luck" in words and "three cards" in words and " of " not in words


@pytest.mark.parametrize(
    ("drop", "joined"),
    [((-33, 0), 1), ((-34, 0), None), ((0, 45), 2), ((53, 0), 2), ((54, 0), None)],
)
def test_a_dropped_card_joins_the_highest_pile_that_is_near_enough(table, drop, joined):
    state = table.state.copy()
    [card, *_] = state.things.pop(table.deck).cards
    lying = [state.put(Stack(at=Spot(x, 0), cards=(card,))) for x in (300, 0, 20)]
    load = Load.of_things(state, lying[0], {lying[0]})
    found = landing(state, load, Spot(*drop), turns=False, is_under=False)
    assert found.pile == (joined and lying[joined])
