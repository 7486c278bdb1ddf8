import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

import pytest

from engines.ai.agents import play_on
from engines.files import autosave, documents, faults, folders
from engines.files.autosave import Autosave
from engines.files.journal import DamagedSave
from engines.files.library import Library
from engines.files.working_copy import WorkingCopy
from engines.games.virtue_walker.content.characters import Character
from engines.matches.match import Match, Setup
from engines.registry import GAMES
from engines.simulation.simulate import ai_seating
from tests.support.paths import ROOT

GAME = GAMES["virtue-walker"]
LEVELS = {1: "adept", 2: "adept"}
EEL = Character(name="Eel", archetype="sage")
NOBODY = 65534

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


def begun(notices):
    encounter = GAME.encounters()[0]
    match = Match.begin(Setup(GAME, encounter, ai_seating(GAME, encounter, ["adept"])), 0)
    path = Autosave(match, notices.append).path
    play_on(match, LEVELS, 4)
    return match, path


@contextmanager
def full_disk(home):
    """The kernel then cuts short any write past the hundredth byte of a file."""
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def read_only(home):
    paths, user = [home, *home.rglob("*")], os.geteuid()
    for path in paths:
        path.chmod(0o555)
    os.seteuid(user or NOBODY)  # Root may write anywhere.
    try:
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755)


@posix_only
def test_a_process_killed_at_any_line_of_a_save_leaves_the_old_state_or_the_new():
    command = [sys.executable, "-m", "tests.engines.files.killed"]
    root = ROOT
    left = subprocess.check_output(command, cwd=root, text=True, timeout=120).splitlines()
    assert len(left) > 20
    assert [state for state, _ in groupby(left)] == ["1 1", "2 1", "2 2"]


@posix_only
@pytest.mark.parametrize(
    ("trouble", "advice"), [(full_disk, "Free some space"), (read_only, "Let Facedown write")]
)
def test_a_disk_that_takes_nothing_costs_nothing(monkeypatch, trouble, advice):
    with tempfile.TemporaryDirectory() as home:
        monkeypatch.setenv("FACEDOWN_HOME", home)
        library = Library((notices := []).append)
        copy = WorkingCopy(library, GAME, EEL, library.keep(GAME, EEL, EEL.name))
        match, path = begun(notices)
        before = {each: each.read_bytes() for each in (copy.path, path, folders.autosave_lock())}
        with trouble(Path(home)):
            copy.change(EEL.but(level=2))
            play_on(match, LEVELS, 2)
            assert [each.path for each in autosave.catch_up()] == [path]
        assert {each: each.read_bytes() for each in Path(home).rglob("*.*")} == before
        assert [advice in notice for notice in notices] == [True, True]
        copy.save()
        assert autosave.catch_up() == []
        assert documents.read_match(path).match.position == 6
        assert documents.read(copy.path).content.level == 2


def test_two_copies_of_the_app_that_edit_one_item_keep_both_versions():
    ours, theirs = Library((notices := []).append), Library(pytest.fail)
    path = ours.keep(GAME, EEL, EEL.name)
    copy = WorkingCopy(ours, GAME, EEL, path)
    WorkingCopy(theirs, GAME, EEL, path).change(EEL.but(level=7))
    for level in (2, 3):
        copy.change(EEL.but(level=level))
    assert [each.level for each in ours.items(GAME, Character).values()] == [3]
    assert [each.level for each in ours.binned(GAME, Character).values()] == [7]
    assert ["another window" in notice for notice in notices] == [True]


def test_a_save_that_an_editor_has_re_encoded_can_be_played_on():
    _, path = begun(notices := [])
    path.write_text(path.read_text(), "utf-16", newline="\r\n")
    match = autosave.resume(path, notices.append).match
    play_on(match, LEVELS, 1)
    assert (documents.read_match(path).match.position, notices) == (5, [])


@pytest.mark.parametrize(
    "damage", [lambda line: b"\0" * 50 + line[50:], lambda line: b""], ids=["blotted", "lost"]
)
def test_a_save_is_sound_as_far_as_its_damage(damage):
    match, path = begun([])
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:3], damage(lines[3]), *lines[4:]]))
    with pytest.raises(DamagedSave, match=r"line 4.*as far as move 2") as raised:
        documents.read(path)
    assert raised.value.sound_part.match.state == match.state_at(2)


def test_a_shelf_of_bad_files_is_one_notice_and_hides_no_good_one():
    library = Library((notices := []).append)
    good = library.keep(GAME, EEL, EEL.name)
    text = good.read_text()
    bad = {"a": "", "b": text[:40], "c": text.replace('"format": ', '"format": 9')}
    for name, content in bad.items():
        good.with_stem(name).write_text(content)
    assert library.items(GAME, Character) == {good: EEL}
    assert ["2 more" in notice for notice in notices] == [True]
    assert {name: good.with_stem(name).read_text() for name in bad} == bad


def test_a_fault_is_logged_elsewhere_if_the_users_folder_takes_nothing(home, monkeypatch):
    assert faults.log(KeyError("first")) == folders.fault_log()
    monkeypatch.setenv("FACEDOWN_HOME", str(folders.fault_log()))
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    assert "KeyError: 'second'" in faults.log(KeyError("second")).read_text()


@pytest.mark.parametrize("name", ["ÅÄÖ", "ЖилиWolfЮля", "charset=cp1252 Zoë", "狼Weiß"])
def test_a_name_in_any_script_comes_back_from_the_library_as_it_was(name):
    path = Library(pytest.fail).keep(GAME, sheet := EEL.but(name=name, about=name * 9), "Eel")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        path.write_bytes(documents.text_of(sheet, GAME).encode(encoding))
        assert Library(pytest.fail).items(GAME, Character) == {path: sheet}
