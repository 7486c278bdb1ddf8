"""What `facedown` offers is promised for good: these lists may grow, and never shrink."""

import dataclasses
import inspect
import subprocess
import sys

import pytest

import facedown

OFFERED = {
    "CheckOdds": ["success", "critical_success", "critical_failure"],
    "Contents": ["kind", "system", "format", "content"],
    "DuelOdds": ["rounds", "win", "loss", "attacker_damage", "defender_damage"],
    "Explanation": ["value", "steps", "reason"],
    "RollOdds": ["reading", "mean", "lowest", "highest", "success", "chances", "exact"],
    "Simulation": ["games", "wins", "draws", "share", "interval", "decisions", "seconds"],
    "Wounds": ["wounds", "extra_cards", "steps"],
    "explain_check": ["dice", "difficulty"],
    "explain_duel": ["attacker", "defender"],
    "explain_offering": ["cards", "archetype", "traits"],
    "explain_roll": ["roll"],
    "explain_skill": ["emotion", "skill", "cards", "helpers"],
    "explain_wounds": ["cards", "stakes", "levels"],
    "load": ["what"],
    "main": ["argv"],
    "simulate": ["what", "games", "seed", "ai", "swap", "jobs"],
}


def test_the_names_are_pinned():
    assert sorted(facedown.__all__) == sorted([*OFFERED, "FacedownError", "__version__"])
    for name, parameters in OFFERED.items():
        assert list(inspect.signature(getattr(facedown, name)).parameters) == parameters


def test_loading_simulating_and_explaining():
    assert facedown.load("virtue-walker").content["name"] == "The Toll Bridge"
    result = facedown.simulate("virtue-walker", games=4, ai=("adept", "random"), jobs=1)
    assert dataclasses.astuple(result)[:4] == (4, (4, 0), 0, 1.0)
    assert facedown.explain_offering(["blue-7"], "knight", traits=1).value == 8
    assert round(facedown.explain_duel(2, 3).attacker_damage, 4) == 0.9726
    assert facedown.explain_wounds("7C 8D").wounds == ("flesh", "maim")
    assert facedown.explain_skill("fear", "stealth", ["fear/stealth"]).value == 2
    assert facedown.explain_check(2, "easy").success == pytest.approx(5 / 9)
    assert facedown.explain_roll("4d6kh3").mean == pytest.approx(15869 / 1296)
    with pytest.raises(facedown.FacedownError, match="no such file"):
        facedown.load("missing.json")


def test_only_commands_that_draw_import_qt():
    script = (
        "import sys, facedown; "
        "status = facedown.main(['simulate', 'virtue-walker', '--games', '1']); "
        "sys.exit(status or 'PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
