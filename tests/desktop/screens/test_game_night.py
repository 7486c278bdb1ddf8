"""The dice tray and the players' window."""

import json

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QLabel, QWidget

from desktop.panels.dice_tray.tray import DiceTray
from desktop.screens.players.window import Story
from desktop.widgets.screen_fit import show_within_screen
from engines.ai.agents import play_on
from engines.core.chance import Chance
from engines.core.seats import Hands, Onlooker, Player, Seating
from engines.dice.notation import read_roll
from engines.files.library import Library
from engines.matches.match import Match, Setup
from engines.open_table.game import OPEN_TABLE
from engines.registry import GAMES
from engines.scorekeeping import at_a_real_table
from tests.support.driver import PATIENCE


def table_for(game, hands=Hands.OPEN):
    encounter = game.encounters()[0]
    roles = game.roles(encounter)
    seating = Seating.arrange(roles, {role.id: Player(role.id) for role in roles}, hands)
    return Setup(game, encounter, seating)


def shown_to_players(app):
    QApplication.processEvents()
    players = app.window.players
    widgets = [each for each in players.findChildren(QWidget) if each.isVisible()]
    words = [text for each in widgets for text in (each.toolTip(), each.accessibleDescription())]
    words += [each.text() for each in widgets if isinstance(each, QLabel)]
    for each in widgets:
        if hasattr(each, "felt"):
            words += [each.log.toPlainText(), *(p.tip for p in each.felt.table.pieces.values())]
    return players.grab().toImage(), "\n".join(words)


def test_the_tray_reads_rolls_and_logs_and_a_secret_goes_when_it_closes(app):
    app.sit(table_for(GAMES["virtue-walker"])).press("Ctrl+D")
    tray = app.table.dice.tray
    app.click("Add a d6").click("Add a d6").click("Add 1")
    assert tray.reading.text() == "Roll two 6-sided dice and add them up, then add 1."
    app.wait_until(lambda: tray.odds.text() == "Average 8, from 3 to 13.")
    app.press("Return")
    total = sum(die.face for die in tray.bed.dice) + 1
    assert tray.total.text() == str(total)
    assert f"Rolled 2d6+1: {total}." in app.log
    assert "for ever" in app.type_into("Roll", "d1!").press("Return").table.dice.tray.reading.text()
    app.type_into("Roll", "d20 Hidden trap").click("In secret").press("Return", "Esc")
    assert app.log.endswith("The GM rolls in secret.")
    assert (tray.bed.dice, tray.total.text(), tray.isVisible()) == ((), "", False)
    assert [entry.throw.label for entry in app.saved_match().entries] == ["", "Hidden trap"]


@pytest.mark.parametrize("way", ["refereed", "score", "open"])
def test_nothing_lies_under_the_tray(app, way):
    setup = table_for(GAMES["valoria"])
    if way == "open":
        app.sit(OPEN_TABLE.setup(OPEN_TABLE.encounters()[0], Hands.OPEN)).press("Esc")
    else:
        app.sit(at_a_real_table(setup) if way == "score" else setup)
    screen = app.press("Ctrl+D").window.current_screen

    def area(widget):
        return QRect(widget.mapTo(screen, QPoint()), widget.size())

    others = [w for w in screen.findChildren(QAbstractScrollArea) if w.isVisible()]
    others = [w for w in others if not screen.dice.isAncestorOf(w)]
    assert screen.dice.isVisible() and others
    assert not any(area(each).intersects(area(screen.dice)) for each in others)
    assert app.window.size() == QSize(1280, 720)


def test_a_window_opens_with_room_for_its_frame(qtbot):
    qtbot.addWidget(window := QWidget())
    screen = window.screen().availableSize()
    window.setMinimumSize(screen)
    show_within_screen(window, screen)
    assert window.isMaximized()
    assert window.minimumHeight() <= window.normalGeometry().height() <= screen.height() - 40


def test_the_tray_needs_no_match(qtbot, themed):
    qtbot.addWidget(tray := DiceTray(Library(pytest.fail)))
    tray.set_text("1000d6")
    with qtbot.waitSignal(tray.rolled, timeout=PATIENCE) as rolled:
        tray.roll()
    assert len(tray.bed.dice) == 1000
    assert rolled.args[0].total == sum(die.face for die in tray.bed.dice)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_no_secret_reaches_the_players_window_though_hands_are_open(app, game):
    setup = table_for(game)
    match = Match.begin(table_for(game, Hands.PRIVATE), 1)
    play_on(match, dict.fromkeys(setup.seating.ids, "novice"), 5)
    app.window.toggle_players()
    seen, hands = [], []
    for seed in (1, 2):
        state = game.sample(match.view(Onlooker.PUBLIC), Chance(seed))
        laid_open = json.dumps(game.states.dump(state)).replace('"private"', '"open"')
        app.open(twin := Match(setup, seed, json.loads(laid_open), []))
        app.table.controller.roll(read_roll(f"{seed}d20 # {seed}"), is_secret=True)
        seen.append(shown_to_players(app))
        hands.append(game.report(twin.view(Onlooker.PUBLIC)))
    assert hands[0] != hands[1]
    assert seen[0] == seen[1]
    assert "The GM rolls in secret." in seen[0][1]


def test_the_players_window_follows_the_screen_and_closes_with_the_app(app):
    setup = table_for(GAMES["virtue-walker"])
    app.sit(setup).press("F8")
    assert setup.encounter.text in shown_to_players(app)[1]
    app.click("Engage").click("Engage")
    assert "engages" in shown_to_players(app)[1]
    app.table.controller.undo()
    app.table.controller.undo()
    assert "engages" not in shown_to_players(app)[1]
    app.click("Home")
    assert "The next scene is being set." in shown_to_players(app)[1]
    app.window.current_screen.for_players = lambda: Story("The ford", "Mist lies on the water.")
    app.window.update_players()
    assert "Mist lies on the water." in shown_to_players(app)[1]
    players = app.window.players
    app.window.close()
    assert not players.isVisible()


def test_f8_closes_the_players_window_from_within(app):
    players = app.sit(table_for(GAMES["virtue-walker"])).press("F8").window.players
    players.activateWindow()
    app.wait_until(players.isActiveWindow)
    QTest.keySequence(players.windowHandle(), QKeySequence("F8"))
    assert app.settle().window.players is None


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_curtain_covers_the_hand_in_a_large_window(app, game):
    match = Match.begin(table_for(game, Hands.PRIVATE), 0)
    while match.position < 4 or not match.decision.needs_secrets:
        play_on(match, dict.fromkeys(match.seating.ids, "adept"), 1)
    app.window.resize(1920, 1080)
    table = app.open(match).table
    strip = table.frame.foot * table.felt.zoom.unit
    assert table.felt.height() - table.overlay.place.y() == pytest.approx(strip, abs=1)
