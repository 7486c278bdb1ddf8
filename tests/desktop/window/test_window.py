import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

import posters
from assets import read_bytes
from desktop.controllers.running_match import Watching
from desktop.registry import ui_of
from desktop.widgets import job
from desktop.widgets.poster import path_of
from desktop.widgets.tiles import Tile
from engines.adventures.run import AdventureRun
from engines.coaching.lessons import solo
from engines.coaching.record import OPPONENTS
from engines.core.chance import Chance
from engines.core.seats import Onlooker
from engines.files import documents
from engines.files.preferences import Settings
from engines.matches.match import Match
from engines.registry import ALL_GAMES, GAME_INFO, GAMES
from tests.contract.test_conformance import setup_for
from tests.desktop.games.virtue_walker.playing import fill_trays
from tests.support.driver import PATIENCE

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
WALKER = GAMES["virtue-walker"]


def test_every_game_has_a_table():
    assert [GAMES[system].id for system in GAME_INFO] == list(GAME_INFO)
    assert all(ui_of(system).shelves for system in GAME_INFO)


def test_save_and_open_by_name(app, tmp_path):
    path = tmp_path / "mine v1.2.facedown"
    app.click("Quick play: Virtue-Walker").click("Engage").click("Save as")
    log, saved = app.answer_file_dialog(tmp_path / "mine v1.2").log, path.read_bytes()
    app.click("Home").click("Open…").answer_file_dialog(path)
    assert app.log == log
    fill_trays(app).press("Space")
    assert path.read_bytes() == saved
    assert app.saved_match().position > documents.read_match(path).match.position


def test_a_file_that_cannot_be_opened_says_why(app, tmp_path):
    (tmp_path / "bad.json").write_text("{")
    app.click("Open…").answer_file_dialog(tmp_path / "bad.json")
    assert any("its end is missing" in each.text() for each in app.window.findChildren(QLabel))


def test_the_window_answers_while_the_ai_thinks_and_a_late_answer_is_dropped(app, monkeypatch):
    asked, may_answer, adept = threading.Event(), threading.Event(), WALKER.agents["adept"]

    def slow(view, chance):
        asked.set()
        may_answer.wait(PATIENCE / 1000)
        return adept(view, chance)

    monkeypatch.setattr(job, "_THREADS", threads := ThreadPoolExecutor(1))
    app.sit(solo(WALKER, WALKER.encounters()[0]))
    monkeypatch.setitem(WALKER.agents, "adept", slow)
    app.named("Engage")[0].click()
    app.wait_until(asked.is_set)
    app.click("Undo")
    may_answer.set()
    threads.shutdown()
    app.settle()
    assert (app.saved_match().position, app.prompt.main.label) == (0, "Engage")


@every_game
def test_watching_stops_after_the_moves_asked_for_and_then_the_table_is_idle(app, game):
    match = Match.begin(solo(game, game.encounters()[0]), 0)
    app.window.settings = Settings(pace=3)
    watching = Watching(Onlooker.PUBLIC, dict.fromkeys(match.setup.seating.ids, "adept"), 5)
    app.window.show_match(app.window.opener.watch(match, watching))
    app.wait_until(lambda: match.position == 5 and app.table.felt.table.is_at_rest)
    assert app.settle().table.controller.pacer.is_waiting_for_a_person


@every_game
@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_neither_breaks_the_table_nor_gets_it_stuck(app, game, seed):
    chance = Chance(seed)
    while not (setup := setup_for(game, chance)).seating.people or Match.begin(setup, seed).outcome:
        pass
    app.sit(setup, seed)
    assert not app.is_over
    keys = [
        "Space",
        "Space",
        "Space",
        "S",
        "M",
        "Tab",
        "Left",
        "Up",
        "Esc",
        "Ctrl+Z",
        "Ctrl+Shift+Z",
    ]
    for _ in range(120):
        if app.named("Take it back"):
            app.click("Take it back")
        if app.is_over:
            break
        first, second = (chance.choice(list(app.pieces)) for _ in range(2))
        match chance.below(6):
            case 0 | 1:
                app.drag(first, second)
            case 2:
                (app.tap if chance.below(2) else app.double_click)(first)
            case _:
                app.press(chance.choice(keys))
        assert app.table.overlay or app.prompt.main
    assert app.saved_match().log(Onlooker.PUBLIC)


def test_what_the_home_screen_says_of_a_game_without_loading_it_is_true():
    assert all(game.id == key for key, game in ALL_GAMES.items())
    for system in GAME_INFO.values():
        assert (system.name, OPPONENTS) == (system.game.name, tuple(system.game.levels[1:]))


def test_the_home_screen_loads_no_game_and_no_command_even_with_a_game_to_continue(app):
    app.click("Quick play: Locus")
    adventure, seating = (
        WALKER.encounter_rules.adventures[0],
        solo(WALKER, WALKER.encounters()[0]).seating,
    )
    AdventureRun.set_out(app.window.library, WALKER, adventure, seating)
    script = (
        "import sys, facedown; from PySide6.QtWidgets import QApplication;"
        "QApplication.exec = lambda app: print(*sys.modules); facedown.main([])"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "desktop.screens.home" in loaded
    assert not [name for name in loaded if name.endswith((".game", ".ui"))]
    assert not {"engines.party.adventure", "engines.rulings.moves"} & set(loaded)
    games = ("engines.games.", "engines.open_table.", "desktop.games.")
    assert not [name for name in loaded if name.startswith((*games, "desktop.cli.commands"))]


@pytest.mark.parametrize("system", GAME_INFO)
def test_a_poster_shows_its_cards_as_they_are_drawn_today(app, system):
    """Type is smoothed a little differently from machine to machine."""
    drawn, shipped = posters.draw(GAME_INFO[system]), QImage.fromData(read_bytes(path_of(system)))
    ours, theirs = (
        each.convertToFormat(drawn.format()).scaledToWidth(85, Qt.SmoothTransformation)
        for each in (drawn, shipped)
    )
    worst = max(abs(a - b) for a, b in zip(ours.constBits(), theirs.constBits(), strict=True))
    assert worst < 40, "Run packaging/posters.py."


def test_the_home_screen_marks_a_finished_game_and_points_to_one_under_way(app):
    app.click("Quick play: T13 Ordeals").click("Home").click("Quick play: Virtue-Walker")
    app.end_scene("party wins").click("Home")
    tiles = app.window.current_screen.findChildren(Tile)
    found = {
        each.caption.title: ("Finished" in each.caption.detail, each.is_marked) for each in tiles
    }
    assert found == {"The Toll Bridge": (True, False), "Pistols Declined": (False, True)}


def test_a_game_that_has_left_the_shelf_is_found_in_the_list(app):
    for system in GAME_INFO.values():
        app.click(f"Quick play: {system.name}").click("Home")
    assert not app.named("The Toll Bridge")
    app.click("All games…").type_into("Search", "toll bridge").press("Return")
    assert app.table.controller.setup.encounter.name == "The Toll Bridge"


def test_ctrl_q_closes_the_window(app):
    assert not app.press("Ctrl+Q").window.isVisible()
