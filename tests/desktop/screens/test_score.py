"""Keeping score, from the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from engines.adventures.run import AdventureRun
from engines.core.chance import Chance
from engines.registry import GAMES
from tests.desktop.screens.test_game_night import shown_to_players
from tests.support.scoring import any_entry, keeping_score

WALKER = GAMES["virtue-walker"]


def screen(app):
    return app.window.current_screen


def log(app):
    return screen(app).log.toPlainText()


def type_on(app, *answers):
    """As a GM does, with no hand on the mouse."""
    for answer in answers:
        QTest.keyClicks(QApplication.focusWidget(), answer)
        app.press("Return")
    return app


def test_a_round_is_typed_previewed_applied_undone_and_resumed(app):
    type_on(app.click("New game: Virtue-Walker").click("Keep score"), "b7 x", "g9", "b4")
    app.type_into("toll-keeper-offering", "none")
    blow = "Ysolde’s 15 beats Bridge Troll’s 7."
    assert blow in screen(app).sheet.result.toPlainText() and blow not in log(app)
    assert blow in log(app.click("Apply"))
    assert blow not in log(app.press("Ctrl+Z"))
    assert screen(app).scorer.sheet.answers["ysolde-offering"] == "b7 x"
    app.press("Return").click("Raise Ysolde’s injury").click("Home").click("Continue")
    assert blow in log(app) and log(app).endswith("sets Ysolde’s injury to 1.")


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_one_enter_applies_one_sheet(app, game):
    match, chance = keeping_score(game), Chance(1)
    app.open(match)
    while match.position < 8 and not match.outcome:
        if (entry := any_entry(match, chance)) is None:
            continue
        for key, text in entry.answers.items():
            screen(app).scorer.answer(key, text)
        for line in screen(app).sheet.findChildren(QLineEdit):
            line.setFocus()
        position = match.position
        assert app.press("Return") and match.position == position + 1


def test_the_second_click_of_a_double_click_applies_nothing(app):
    type_on(app.open(match := keeping_score(WALKER)), "b7 x", "g9", "b4")
    [apply] = app.type_into("toll-keeper-offering", "none").named("Apply")
    QTest.mouseDClick(apply, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(apply, Qt.MouseButton.LeftButton)
    assert match.position == 0


def test_a_half_filled_sheet_outlasts_rulings_and_the_dice_tray(app):
    type_on(app.open(keeping_score(WALKER)), "b7 x")
    app.press("Ctrl+G").click("Bring in a foe").choose("Grey Wolf").click("Bring them in")
    app.press("Ctrl+D")
    type_on(app, "2d6", "d20")
    assert log(app).count("Rolled") == 2
    answers = screen(app).scorer.sheet.answers
    assert (answers["ysolde-offering"], answers["grey-wolf-offering"]) == ("b7 x", "")


def test_a_ruling_that_calls_for_dice_waits_for_them(app):
    type_on(app.open(keeping_score(GAMES["t13"])), "34", "55")
    app.click("Rule on Ines Varga").click("Call for a roll")
    assert "calls on" not in log(app)
    assert log(type_on(app, "6 6")).endswith("Ines Varga succeeds.")


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_players_see_the_roster_and_never_the_notes(app, game):
    encounter = game.encounters()[0].but(notes="The butler did it.")
    app.open(keeping_score(game, encounter)).press("F8")
    assert "The butler did it." in [each.text() for each in screen(app).findChildren(QLabel)]
    shown = shown_to_players(app)[1]
    assert screen(app).scorer.roster.status in shown and "butler" not in shown


def test_an_adventure_keeps_wounds_and_its_place_on_the_party(app):
    adventure = WALKER.encounter_rules.adventures[0]
    app.click("New game: Virtue-Walker").click(adventure.name).click("Keep score")
    while not app.named("Keep score"):
        app.press("Space")
    adventure_run = screen(app).run
    hero, scene, ahead = (
        adventure_run.journey.heroes[0].name,
        adventure_run.journey.at,
        adventure_run.ahead,
    )
    app.press("Space").click(f"Raise {hero}’s exhaustion")
    assert ahead in [each.text() for each in screen(app).findChildren(QLabel)]
    app.end_scene("The party wins")
    assert "The party wins" in [each.text() for each in screen(app).end.findChildren(QLabel)]
    app.click("On with the adventure")
    [kept] = AdventureRun.under_way(app.window.library, WALKER)
    assert kept.journey.carry.carried_hero(hero).exhaustion == 1
    assert kept.journey.passages[-1].scene == scene != kept.journey.at
