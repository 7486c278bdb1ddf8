import json

import pytest

from engines.ai.agents import play_on
from engines.core.dice.notation import read_roll
from engines.core.match import Match, Setup
from engines.files import autosave, disk, documents, folders
from engines.files.autosave import Autosave
from engines.files.problems import BadFile
from engines.prep.lessons import solo
from engines.prep.simulation import ai_seating
from engines.registry import GAMES

GAME = GAMES["virtue-walker"]
LEVELS = {1: "adept", 2: "adept"}


@pytest.fixture
def saved():
    encounter = GAME.encounters()[0]
    match = Match.begin(Setup(GAME, encounter, ai_seating(GAME, encounter, ["adept"])), 0)
    notices = []
    keeper = Autosave(match, notices.append)
    play_on(match, LEVELS, 12)
    return match, keeper.path, notices


def test_every_move_and_every_undo_is_appended(saved):
    match, path, _ = saved
    before = path.read_bytes()
    match.go_to(9)
    play_on(match, LEVELS, 1)
    assert path.read_bytes().startswith(before)
    assert documents.read_match(path).match.state == match.state


def test_opening_a_save_runs_no_rules(saved, monkeypatch):
    match, path, _ = saved
    monkeypatch.setattr(GAME, "apply", None)
    monkeypatch.setattr(GAME, "start", None)
    assert documents.read_match(path).match.log(1) == match.log(1)


@pytest.mark.parametrize(("lost_bytes", "position"), [(1, 12), (2, 11), (40, 11)])
def test_a_torn_last_line_is_set_aside_and_play_goes_on(saved, lost_bytes, position):
    _, path, notices = saved
    path.write_bytes(path.read_bytes()[:-lost_bytes])
    found = autosave.resume(path)
    assert found.match.position == position
    assert bool(found.notice) == path.with_suffix(".torn").exists() == (position == 11)
    Autosave(found.match, notices.append, path)
    play_on(found.match, LEVELS, 3)
    assert documents.read_match(path).match.position == position + 3


def test_a_damaged_line_is_named_and_the_file_is_left_alone(saved):
    _, path, _ = saved
    lines = path.read_text().splitlines(keepends=True)
    lines[3] = lines[3].replace("true", "false", 1)
    path.write_text(damaged := "".join(lines))
    with pytest.raises(BadFile, match="line 4: This line has been damaged"):
        autosave.resume(path)
    assert path.read_text() == damaged


def test_a_save_from_a_newer_version_is_refused_as_such(saved):
    _, path, _ = saved
    header = json.loads(path.read_text().splitlines()[0])
    path.write_text(json.dumps(header | {"format": 99, "novelty": 1}))
    with pytest.raises(BadFile, match="newer Facedown"):
        documents.read(path)
    assert next(autosave.recent()).label is None


def test_a_failed_write_is_reported_once_and_made_good(saved, monkeypatch):
    match, path, notices = saved

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(disk.os, "fsync", full_disk)
        play_on(match, LEVELS, 3)
    play_on(match, LEVELS, 1)
    assert ["no space left" in notice for notice in notices] == [True]
    assert documents.read_match(path).match.state == match.state
    assert list(folders.autosaves().iterdir()) == [path]


def test_two_windows_on_one_autosave_keep_both_games(saved):
    first, path, notices = saved
    second = autosave.resume(path).match
    Autosave(second, notices.append, path)
    play_on(first, LEVELS, 2)
    play_on(second, LEVELS, 5)
    games = [documents.read_match(each).match for each in folders.autosaves().iterdir()]
    assert sorted(game.position for game in games) == [14, 17]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_label_tells_whether_the_game_is_over(game):
    def is_finished():
        return next(autosave.recent()).label.is_finished

    match = Match.begin(solo(game, game.encounters()[0]), 0)
    Autosave(match, pytest.fail)
    play_on(match, dict.fromkeys(match.seating.ids, "adept"), 3)
    assert not is_finished()
    play_on(match, dict.fromkeys(match.seating.ids, "adept"))
    match.roll(read_roll("d6"), is_secret=False)
    assert is_finished()
    end = match.position
    for position in (end - 2, end - 1, end, 0, end):
        match.go_to(position)
        assert is_finished() == (position == end)
