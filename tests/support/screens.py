"""A way to each screen and dialog, from the home screen."""

from PySide6.QtWidgets import QAbstractButton, QLineEdit

from desktop.table.intents import Commit
from engines.ai.agents import play_on
from engines.coaching.lessons import solo
from engines.matches.match import Match
from engines.registry import GAMES
from engines.simulation import forecast, workers
from tests.desktop.screens.test_workshop import page, words
from tests.engines.simulation.test_generate import win_by_formula

VALORIA, WILDCARD = GAMES["valoria"], GAMES["wildcard"]


def _played(game, moves):
    match = Match.begin(solo(game, game.encounters()[0]), 0)
    play_on(match, dict.fromkeys(match.seating.ids, "adept"), moves)
    return match


def _work_in_this_process(monkeypatch, games):
    in_order = workers.results
    monkeypatch.setattr(
        workers, "results", lambda work, batches, jobs=1: in_order(work, batches, 1)
    )
    monkeypatch.setattr(forecast, "RUNS", games)


def tables(app, monkeypatch):
    for game in GAMES.values():
        app.open(_played(game, 6))
        yield f"table {game.id}"
    app.press("Ctrl+D")
    app.window.table.dice.findChild(QLineEdit).setText("2d6")
    yield "dice tray"
    app.press("Ctrl+D", "Ctrl+G")
    yield "rulings"
    app.press("Ctrl+G").end_scene("party wins")
    yield "ending"
    app.window.review(app.table.controller)
    yield "review"
    app.click("Home")
    yield "home"
    app.click("All games…")
    yield "all games"


def practice(app, monkeypatch):
    for name in ("Settings", "Rules", f"Practice: {VALORIA.name}", f"Quest: {VALORIA.name}"):
        app.press("Esc").click(name)
        yield name
    app.click("Set out")
    yield "quest"
    _work_in_this_process(monkeypatch, 0)
    app.click("Home").click(f"Puzzle: {WILDCARD.name}")
    yield "puzzle"
    puzzle = app.table.controller.puzzle.source
    app.table.controller.perform(Commit(((puzzle.seat, WILDCARD.parse_move(puzzle.solution)),)))
    app.wait_until(lambda: "Solved." in words(app))
    yield "verdict"


def game_night(app, monkeypatch):
    for game in GAMES.values():
        app.click(f"New game: {game.name}")
        yield f"set-up {game.id}"
        app.click("Home")
    app.click(f"New game: {VALORIA.name}").click("Keep score")
    yield "score"
    app.click("Home").click(f"New game: {VALORIA.name}")
    app.click(VALORIA.encounter_rules.adventures[0].name).click("Friends and a GM")
    yield "setting out"
    app.click("Set out")
    yield "adventure"
    app.click("Home").click("The open table")
    yield "who plays"
    app.press("Return")
    yield "decks"
    app.press("Esc").click("Counter")
    yield "open table"


def workshop(app, monkeypatch):
    app.workshop(VALORIA.name)
    yield "workshop"
    app.click("Print…")
    yield "printing"
    starter = VALORIA.encounters()[0]
    app.press("Esc").window.open_workshop(
        VALORIA, starter.but(party=starter.party[1:], foes=["Ogre"], apart=1, tags=[])
    )
    page(app.settle()).forecaster.set_awake(False)
    _work_in_this_process(monkeypatch, 10)
    app.click("Why?").wait_until(lambda: "Click anything" in words(app))
    yield "why"
    win_by_formula(monkeypatch, 8)
    app.press("Esc").click("Start a new encounter").click("Generate")
    app.wait_until(lambda: app.named("Use scene 1"))
    yield "generator"


def shelves(app, monkeypatch):
    for game in GAMES.values():
        app.window.open_workshop(game)
        names = [
            each.accessibleName()
            for each in app.settle().window.workshop.findChildren(QAbstractButton)
        ]
        for tab in (name for name in names if name.startswith("Tab: ")):
            if game is VALORIA or tab not in ("Tab: Encounters", "Tab: Adventures", "Tab: Parties"):
                app.click(tab)
                yield f"{game.id} {tab}"


TOURS = tables, practice, game_night, workshop, shelves
