import json
import subprocess
import sys
from pathlib import Path

import pytest

import facedown
from desktop.cli import display

ENCOUNTERS = Path(facedown.__file__).parent / "assets/virtue_walker/encounters"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch, home):
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        assert facedown.main([word for each in words for word in _split(each)]) == status
        out, err = capsys.readouterr()
        assert not home.exists(), "only the window touches the user's files"
        if status:
            assert err.startswith("facedown: ")
        return json.loads(out) if out.startswith("{") else err if status else out

    return run


def _split(words):
    return words.split() if isinstance(words, str) else [str(each) for each in words]


def test_explain_offering(run):
    assert (
        run("explain offering --archetype knight blue-7 branch red-greater --json")["value"] == 11
    )
    assert "× 3" in run("explain offering --archetype Guardian --traits 2 BLUE-7 branch branch")
    invalid = run("explain offering --archetype guardian green-7 --json")
    assert invalid["value"] is None
    assert "blue card" in invalid["reason"]


def test_ten_moves_a_save_and_ten_more_equal_twenty(run):
    run("play virtue-walker --seed 3 --ai random,adept --moves 10 -o half")
    run("play half --moves 10 -o half")
    run("play virtue-walker --seed 3 --ai random,adept --moves 20 -o whole")
    assert Path("half").read_bytes() == Path("whole").read_bytes()


def test_show_gives_each_viewer_its_own_share(run):
    run("play virtue-walker --moves 7 -o save")
    public, party = run("show save --json"), run("show save --seat 1 --json")
    assert public.keys() >= {"system", "format", "move", "to_act", "outcome", "view", "log"}
    assert (public["system"], public["format"], public["move"]) == ("virtue-walker", 2, 7)
    assert public["view"].keys() >= {
        "scene",
        "round",
        "characters",
        "world_hand",
        "draw_pile",
        "discards",
    }

    def visible(shown):
        return [each["id"] for each in shown["view"]["characters"] if each["hand"]["cards"]]

    assert (visible(public), visible(party)) == ([], ["ysolde", "brannoc"])
    assert "Seat 1 (Adept AI) is asked for ysolde: engage" in run("show save --at 0")


def test_undo_and_typed_moves(run):
    run("play virtue-walker -o save --move", ["engage ysolde attack toll-keeper"])
    assert run("show save --json")["log"][-1] == "Ysolde engages Toll Keeper."
    run("play save --undo 1 -o save")
    assert run("show save --json")["move"] == 0
    run("play save -o save")
    assert run("show save --json")["outcome"]["results"]


def test_an_illegal_move_names_its_rule_and_writes_nothing(run):
    message = run("play virtue-walker -o save --move", ["engage ysolde attack brannoc"], status=2)
    assert "(Rule: Engaging.)" in message
    assert not Path("save").exists()


def test_play_writes_over_nothing_but_a_save(run):
    Path("notes").write_text("precious")
    assert "another name" in run("play virtue-walker -o notes", status=2)
    assert Path("notes").read_text() == "precious"


def test_simulate(run):
    result = run("simulate", [ENCOUNTERS / "4-bell-tower.json"], "--games 10 --swap --json")
    assert result.keys() >= {"games", "wins", "draws", "interval", "decisions", "seconds"}
    assert (result["games"], result["wins"]) == (10, [5, 5])
    assert "Share for Party" in run("simulate virtue-walker --games 2")


def test_check(run):
    good = run("check", [ENCOUNTERS / "2-crossroads.json"], "--json")
    assert (good["ok"], good["kind"], good["errors"]) == (True, "encounter", [])
    assert good["content"]["foes"][0]["archetype"] == "knight"
    Path("bad.json").write_text("{\n  oops")
    bad = run("check bad.json --json", status=2)
    assert (bad["ok"], bad["errors"][0]["where"]) == (False, "line 2, column 3")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulat virtue-walker", "Did you mean 'simulate'"),
        ("simulate virtue-waker", "Did you mean 'virtue-walker'"),
        ("simulate virtue-walker --games 0", "from 1 up"),
        ("simulate virtue-walker --ai adept,wizard", "no AI level called 'wizard'"),
        ("simulate virtue-walker --ai adept,adept,adept", "one for each side"),
        ("simulate save", "not an encounter"),
        ("show missing.facedown", "no such file"),
        ("show .", "directory"),
        ("show save --seat 3", "seats run from 1 to 2"),
        ("show save --at 9", "no move 9"),
        ("play save --undo 9 -o out", "has two moves"),
        ("play save --seed 9 -o out", "keeps its seed"),
        ("play save --move dance -o out", "not a move"),
        ("play save", "required"),
        ("watch save --size 10x10", "must lie between"),
        ("check save --system chess", "no system called"),
        ("explain offering --archetype knight blue-13", "no card called"),
        ("explain offering --archetype knight --traits 4 blue-1", "0 to 3"),
        ("missing.json", "no such file"),
    ],
)
def test_bad_input_exits_2_with_the_cause(run, command, cause):
    run("play virtue-walker --moves 2 -o save")
    assert cause in run(command, status=2)


def test_watch_takes_a_picture_with_no_display(tmp_path, home, monkeypatch):
    from PySide6.QtGui import QImage

    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("QT_QPA_PLATFORM")
    command = ["watch", "virtue-walker", "--moves", "9", "--size", "1280x720", "--screenshot"]
    subprocess.run([sys.executable, "-m", "facedown", *command, tmp_path / "a.png"], check=True)
    picture = QImage(str(tmp_path / "a.png"))
    dusk = picture.pixelColor(170, 300)
    assert (picture.width(), picture.height(), dusk.red() > dusk.green()) == (1280, 720, True)
    assert not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack them")
def test_the_libraries_that_are_truly_missing_are_named(run, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(display, "_loads", lambda library: "icccm" not in library)
    assert run("", status=2).endswith("apt-get install libxcb-icccm4\n")


@pytest.mark.parametrize(
    "sample",
    ["locus deck a.txt", "wildcard cards a.csv", "valoria foes a.CSV", "t13 adventure a.fdshare"],
)
def test_a_sample_holds_the_same_in_every_form(run, sample):
    system, kind, name = sample.split()
    for each in (name, name, "a.json"):
        run("sample", system, kind, "-o", each)
    assert run("check", name, "--json") == run("check a.json --json --system", system)
    assert "should end in .json" in run("sample", system, kind, "-o a.xlsx", status=2)


def test_check_warns_of_what_it_can_read_all_the_same(run, tmp_path):
    (tmp_path / "a.txt").write_text("Sirocco\n4 Spark")
    assert "must hold 60 cards" in run("check a.txt --json")["warnings"][-1]
    assert "line 2" in run("check a.txt --system wildcard", status=2)
