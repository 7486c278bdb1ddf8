"""The list of all games, its bin, and opening an autosave."""

import os
import shutil
import threading

import pytest

from desktop.widgets.dialogs import Dialog
from desktop.widgets.tiles import Tile
from engines.adventures.run import AdventureRun
from engines.coaching.lessons import solo
from engines.files import autosave, documents, folders, journal
from engines.files.autosave import Autosave
from engines.matches.match import Match
from engines.registry import GAMES
from engines.rulings.moves import EndScene

GAME = GAMES["virtue-walker"]


def end(match):
    match.play(GAME.parse_move(str(EndScene("draw"))))


def saved(name, *, is_finished=False):
    match = Match.begin(solo(GAME, GAME.encounters()[0].but(name=name)), 0)
    path = Autosave(match, pytest.fail).path
    if is_finished:
        end(match)
    return path


def names(saves):
    return sorted(each.label.scene for each in saves)


def test_every_game_is_listed_and_the_oldest_can_be_found(launch):
    saved("Oldest")
    path = saved("Newer")
    for number in range(70):
        shutil.copy(path, path.with_stem(f"copy {number}"))
    app = launch().click("All games…")
    app.wait_until(lambda: len(app.tile_list.keys()) == 72)
    app.type_into("Search", "oldest").press("Return")
    assert app.table.controller.setup.encounter.name == "Oldest"


def test_finished_games_are_cleared_to_the_bin_and_come_back(launch):
    saved("Open")
    before = (path := saved("Over", is_finished=True)).read_bytes()
    app = launch().click("All games…").click("Clear finished games")
    assert (names(autosave.recent()), names(autosave.binned())) == (["Open"], ["Over"])
    app.click("Move to the bin").press("Esc")
    assert not app.named("Continue")
    app.click("All games…").click("Show: Bin").click("Restore all")
    assert names(autosave.recent()) == ["Open", "Over"]
    assert path.read_bytes() == before


def test_finished_games_do_not_push_one_under_way_off_the_home_screen(launch):
    saved("Open")
    for _ in range(4):
        saved("Over", is_finished=True)
    tiles = launch().window.current_screen.findChildren(Tile)
    assert sorted(each.caption.title for each in tiles) == ["Open", "Over"]


@pytest.mark.parametrize(("suffix", "shelved"), [("", ["Over", "Open"]), (" (retry)", ["Open"])])
def test_a_game_under_way_is_found_behind_many_saves_without_holding_up_the_launch(
    launch, monkeypatch, suffix, shelved
):
    def read_label(path, read=journal.read_label):
        readers.append(threading.current_thread())
        return read(path)

    def titles():
        tiles = app.window.current_screen.findChildren(Tile)
        return [each.caption.title for each in tiles if each.isVisible()]

    os.utime(saved("Open"), (1e9, 1e9))
    over, readers = saved("Over", is_finished=True), []
    for number in range(60):
        shutil.copy(over, over.with_stem(f"copy {number}{suffix}"))
    over.unlink()
    monkeypatch.setattr(journal, "read_label", read_label)
    app = launch()
    app.wait_until(lambda: titles() == shelved)
    assert readers.count(threading.main_thread()) < 30
    assert app.click("Open" if shelved[1:] else "Continue").table.controller.match.decision


def test_a_hero_who_is_in_the_party_is_not_offered_to_join_it(app):
    adventure = GAME.encounter_rules.adventures[0]
    seating = solo(GAME, next(e.encounter for e in adventure.scenes if e.encounter)).seating
    run = AdventureRun.set_out(app.window.library, GAME, adventure, seating)
    app.window.travel(run)
    app.click("A hero joins…")
    offered = {each.caption.title for each in app.window.findChild(Dialog).findChildren(Tile)}
    assert offered
    assert not offered & {each.name for each in run.everyone}


def test_an_adventure_keeps_its_scenes_and_finds_one_that_is_in_the_bin(app):
    library, adventure = app.window.library, GAME.encounter_rules.adventures[0]
    seating = solo(GAME, next(e.encounter for e in adventure.scenes if e.encounter)).seating
    run = AdventureRun.set_out(library, GAME, adventure, seating)
    while not (scene := run.begin(0)):
        pass
    end(autosave.resume(scene, pytest.fail).match)
    saved("Over", is_finished=True)
    app.window.go_home()
    app.click("All games…").click("Clear finished games")
    assert [each.path for each in autosave.recent()] == [scene]
    assert not app.named("Move to the bin")
    autosave.to_bin(scene)
    run.catch_up()
    assert run.journey.passages[-1].save == scene.name


@pytest.mark.parametrize("is_binned", [False, True])
def test_an_autosave_that_is_opened_as_a_file_goes_on_in_that_file(app, is_binned):
    path = saved("Mine")
    app.press("Ctrl+O").answer_file_dialog(autosave.to_bin(path) if is_binned else path)
    app.end_scene("party wins")
    assert list(folders.autosaves().rglob("*.facedown")) == [path]
    assert documents.read_match(path).match.outcome


def test_a_named_save_is_left_as_it_is(app, tmp_path):
    journal.write(Match.begin(solo(GAME, GAME.encounters()[0]), 0), path := tmp_path / "a.facedown")
    before = path.read_bytes()
    app.press("Ctrl+O").answer_file_dialog(path).end_scene("party wins")
    assert path.read_bytes() == before
    assert app.saved_match().outcome
