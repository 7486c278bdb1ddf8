import json

import facedown
from engines.files import journal
from tests.engines.coaching.test_coaching import at_the_ford


def answer(capsys, *words):
    assert facedown.main([*map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_review_names_the_mistake_and_the_hint_there_wins(tmp_path, capsys):
    journal.write(match := at_the_ford("poor"), save := tmp_path / "game.facedown")
    [mistake] = answer(capsys, "review", save, "--seat", 1, "--jobs", 1)["mistakes"]
    assert (mistake["at"], mistake["played"], mistake["cost"]) == (0, match.moves[0].move, 1)
    journal.write(match.until(0), save)
    hint = answer(capsys, "hint", save, "--jobs", 1)
    assert hint == answer(capsys, "hint", save, "--jobs", 2)
    chances = [each["chance"] for each in hint["moves"]]
    assert chances == sorted(chances, reverse=True) and chances[0] == 1
    move = hint["moves"][0]["move"]
    assert facedown.main(["play", str(save), "--move", move, "-o", str(save)]) == 0


def test_a_finished_game_has_no_hint_and_an_empty_seat_no_review(tmp_path, capsys):
    save = str(tmp_path / "game.facedown")
    assert facedown.main(["play", "wildcard", "-o", save]) == 0
    assert facedown.main(["hint", save]) == facedown.main(["review", save, "--seat", "9"]) == 2
    assert "That game is over" in capsys.readouterr().err
