"""`balance`, and `simulate` on an adventure."""

import json

import facedown
from engines.files import documents
from tests.engines.simulation.test_forecast import VALORIA, adventure_of, check


def run(capsys, *words):
    status = facedown.main([*map(str, words), "--games", "200", "--jobs", "1", "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_an_adventure_is_balanced_and_then_simulated(tmp_path, capsys):
    source, result = tmp_path / "in.json", tmp_path / "out.json"
    documents.write(source, adventure_of({"encounter": check(1, 1, 1)}), VALORIA)
    status, found = run(capsys, "balance", source, "--target", "30%", "-o", result)
    assert (status, found["reached"], bool(found["edits"])) == (0, True, True)
    assert abs(run(capsys, "simulate", result)[1]["share"] - 0.3) < 0.1


def test_a_miss_writes_the_nearest_and_exits_1(tmp_path, capsys):
    source, result = tmp_path / "in.json", tmp_path / "out.json"
    documents.write(source, check(3), VALORIA)
    status, found = run(capsys, "balance", source, "--target", 1, "-o", result)
    assert (status, found["reached"]) == (1, False)
    assert documents.read(result).content == check(1)
