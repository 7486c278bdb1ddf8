import json
import shutil
from pathlib import Path

import pytest
from filelock import FileLock

from engines.ai.agents import play_on
from engines.coaching.lessons import solo
from engines.dice.notation import read_roll
from engines.files import autosave, disk, documents, folders, journal, pictures
from engines.files.autosave import Autosave
from engines.files.envelope import FORMAT
from engines.files.problems import BadFile
from engines.matches.match import Match, Setup
from engines.registry import GAMES
from engines.simulation.simulate import ai_seating
from tests.support.paths import FORMAT_1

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
    found = autosave.resume(path, notices.append)
    assert found.match.position == position
    assert bool(found.notice) == path.with_suffix(".torn").exists() == (position == 11)
    play_on(found.match, LEVELS, 3)
    assert documents.read_match(path).match.position == position + 3


def test_a_damaged_line_is_named_and_the_file_is_left_alone(saved):
    _, path, _ = saved
    lines = path.read_text().splitlines(keepends=True)
    lines[3] = lines[3].replace("true", "false", 1)
    path.write_text(damaged := "".join(lines))
    with pytest.raises(BadFile, match="line 4: This line has been damaged"):
        autosave.resume(path, pytest.fail)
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
    second = autosave.resume(path, notices.append).match
    play_on(first, LEVELS, 2)
    play_on(second, LEVELS, 5)
    games = [documents.read_match(each).match for each in folders.autosaves().iterdir()]
    assert sorted(game.position for game in games) == [14, 17]


def positions_on_disk():
    return sorted(documents.read_match(each.path).match.position for each in autosave.recent())


def test_a_move_made_while_another_window_reads_the_save_damages_nothing(saved, monkeypatch):
    first, path, notices = saved

    def read_as_the_other_moves(path, read=documents.read_match):
        found = read(path)
        play_on(first, LEVELS, 1)
        return found

    with monkeypatch.context() as patch:
        patch.setattr(documents, "read_match", read_as_the_other_moves)
        second = autosave.resume(path, notices.append).match
    play_on(second, LEVELS, 3)
    assert (positions_on_disk(), notices) == ([13, 15], [])


def test_nothing_is_written_while_another_window_holds_the_lock(saved, monkeypatch):
    match, _, notices = saved
    monkeypatch.setattr(disk, "_LOCK_SECONDS", 0)
    with FileLock(folders.autosave_lock()):
        play_on(match, LEVELS, 1)
        assert (positions_on_disk(), len(notices)) == ([12], 1)
    assert (autosave.catch_up(), positions_on_disk()) == ([], [13])


def test_an_autosave_of_an_older_format_is_brought_up_at_its_next_move():
    folders.autosaves().mkdir(parents=True)
    sample = FORMAT_1 / "virtue-walker.facedown"
    path = Path(shutil.copy(sample, folders.autosaves()))
    match = autosave.resume(path, pytest.fail).match
    assert path.read_bytes() == sample.read_bytes()
    play_on(match, dict.fromkeys(match.seating.ids, "adept"), 2)
    again = documents.read_match(path)
    assert (again.format, again.match.log(1)) == (FORMAT, match.log(1))


def pictured_game():
    """A hero has a picture from the start, and a foe brings another in."""
    opening = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1"
    pngs = {pictures.keep(png): png for png in (opening + b"hero", opening + b"foe")}
    encounter, (hero, foe) = GAME.encounters()[0], pngs
    encounter = encounter.but(party=[encounter.party[0].but(glyph=hero)])
    match = Match.begin(solo(GAME, encounter), 0)
    path = Autosave(match, pytest.fail).path
    newcomer = encounter.foes[0].but(name="Eel", glyph=foe).model_dump_json()
    match.play(GAME.parse_move(f"gm bring {newcomer}"))
    play_on(match, LEVELS, 3)
    return match, path, pngs


def test_a_save_carries_each_of_its_pictures_once_to_another_machine(tmp_path, monkeypatch):
    match, appended, pngs = pictured_game()
    journal.write(match, whole := tmp_path / "copy.facedown")
    assert appended.read_text() == whole.read_text()
    assert whole.read_text().count('{"picture":') == 2
    monkeypatch.setenv("FACEDOWN_HOME", str(tmp_path / "elsewhere"))
    found = documents.read_match(whole)
    assert found.pictures == pngs == {glyph: pictures.data_of(glyph) for glyph in pngs}
    assert not folders.home().exists()


def test_a_damaged_picture_costs_only_that_picture():
    match, path, _ = pictured_game()
    path.write_text(path.read_text().replace('"png":"iV', '"png":"\0', 1))
    found = documents.read_match(path)
    assert (len(found.pictures), found.match.position) == (1, match.position)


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
