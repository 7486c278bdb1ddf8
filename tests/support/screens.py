"""A way to each screen and dialog, from the home screen."""

from concurrent.futures import Future

from PySide6.QtWidgets import QAbstractButton, QLineEdit

from desktop.table.intents import Commit
from engines.ai.agents import play_on
from engines.coaching.lessons import solo
from engines.core.errors import FacedownError
from engines.matches.match import Match
from engines.quests.run import QuestRun
from engines.quests.storage import QuestStorage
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


def _each(app, *names):
    """Each of these buttons opens a dialog."""
    for name in names:
        app.click(name)
        yield name
        app.press("Esc")


def dialogs(app, monkeypatch):
    monkeypatch.setattr(workers, "submit", lambda *_: stalled)
    stalled = Future()
    app.click("Settings")
    yield from _each(app, "About Facedown")
    app.press("Esc").click(f"Practice: {VALORIA.name}").click("A Toll Unpaid")
    yield "lesson"
    app.open(_played(VALORIA, 6)).press("H")
    app.wait_until(lambda: app.table.coach_panel.message.hints)
    yield "hint"
    stalled.set_exception(FacedownError("Over."))
    app.press("Ctrl+G").click("Bring in a foe").choose("Poacher")
    yield "reinforcements"
    app.press("Esc").click("Home").click(f"New game: {WILDCARD.name}")
    yield from _each(app, "Add a hero", "Add a challenge", "Rename the range bands…")
    app.click("Home").click(f"New game: {VALORIA.name}").click("Scene: Trial")
    yield "trial"
    app.click("Home").workshop(VALORIA.name)
    yield from _each(app, "Backdrop…", "Edit…", "Use a party…")
    app.click("Tab: Foes")
    yield from _each(app, "Import…")
    app.click("Portrait")
    yield "pictures"
    yield from _each(app, "Compose a portrait")
    app.click("Tab: Heroes")
    for name in ("Type in", "Dice", "Role", "Skills", "Story", "Shop", "Advance"):
        app.click(f"Page: {name}")
        yield f"hero {name}"
    app.click("Home").workshop("T13 Ordeals", "Characters")
    [first, *_] = (e for e in app.window.findChildren(QAbstractButton) if e.text() == "+ Modifier")
    yield from _each(app, first.accessibleName())
    app.click("Home").workshop("Locus", "Decks")
    yield from _each(app, "Sample hand")


def scenes(app, monkeypatch):
    for game in GAMES.values():
        if game is not VALORIA:
            app.window.open_workshop(game)
            yield f"encounter {game.id}"
    app.window.open_workshop(WILDCARD, WILDCARD.encounter_rules.adventures[0])
    app.settle().click("Scene 2")
    yield "adventure scene"
    app.window.open_workshop(VALORIA, VALORIA.encounters()[0])
    page(app.settle()).forecaster.set_awake(False)
    _work_in_this_process(monkeypatch, 20)
    win_by_formula(monkeypatch, 8)
    app.click("Find edits").wait_until(lambda: app.named("Apply"))
    yield "balancer"
    app.click("Show: Lists")
    yield "lists"
    for game in map(GAMES.get, ("virtue-walker", "wildcard", "t13", "locus")):
        app.window.keep_score(solo(game, game.encounters()[0]))
        yield f"score {game.id}"
    app.settle().press("Ctrl+G")
    yield "score rulings"
    app.press("Esc", "Ctrl+D")
    yield "score dice"
    run = QuestRun.start(WILDCARD, 5, 1).taking_road(0)._offering().but(story=("Won.",))
    QuestStorage(app.window.library, WILDCARD).keep(run)
    app.window.quest(WILDCARD)
    yield "reward"
    yield from _each(app, run.party[0].name)
    app.click("Give up the quest")
    yield "giving up"
    app.click("Give it up")
    yield "quest summary"


SIDE_TOURS = dialogs, scenes
TOURS = tables, practice, game_night, workshop, shelves
