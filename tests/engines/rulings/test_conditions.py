"""The GM's own conditions, at the refereed table and while keeping score."""

import pytest

from engines.ai.agents import play_on
from engines.core.chance import Chance
from engines.core.errors import FacedownError
from engines.core.seats import YOU, Onlooker, Seating
from engines.files import documents, journal
from engines.matches.match import Match, Setup
from engines.registry import GAMES
from tests.support.scoring import any_entry, enter, keeping_score

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
GONE = "“Grappled” runs out for"


def refereed(game):
    encounter = game.encounters()[0]
    return Match.begin(
        Setup(game, encounter, Seating.by_side(game.roles(encounter), [YOU, YOU])), 2
    )


def step(match):
    play_on(match, dict.fromkeys(match.seating.ids, "adept"), 1)


def rule(match, text):
    match.play(match.game.parse_move(text), stop=True)


def log(match):
    return " ".join(line.text for line in match.log(Onlooker.PUBLIC))


def someone(match, game):
    return game.rulings.ruling_options(game.view(match.state, Onlooker.PUBLIC)).creatures


@every_game
def test_one_runs_out_by_itself_is_undone_and_saved_and_changes_no_rule(game, tmp_path):
    match = refereed(game)
    while not someone(match, game):
        step(match)
    twin, first, bearer = match.until(match.position), match.position, someone(match, game)[0]
    rule(match, f"gm condition {bearer.id} 1 grappled")
    rule(match, f"gm condition {bearer.id} scene Marked by the Crow")
    summary = f"{bearer.name}: Grappled (1 {game.rulings.round_name}), Marked by the Crow"
    assert match.condition_summary == summary
    began = game.rulings.moment(match.state.board)
    while GONE not in log(match):
        assert game.rulings.moment(match.state.board) < (began.round + 1, began.place)
        step(match)
    assert game.rulings.moment(match.state.board) >= (began.round + 1, began.place)
    assert match.condition_summary == f"{bearer.name}: Marked by the Crow"
    for played in match.moves[first + 2 :]:
        rule(twin, played.move)
    assert game.report(twin.view(Onlooker.PUBLIC)) == game.report(match.view(Onlooker.PUBLIC))
    match.go_to(match.position - 1)
    journal.write(match, path := tmp_path / "fight.facedown")
    assert documents.read_match(path).match.condition_summary == summary
    rule(match, f"gm condition {bearer.id} off GRAPPLED")
    assert "Grappled" not in match.condition_summary


@every_game
def test_one_runs_out_while_keeping_score(game):
    match, chance = keeping_score(game), Chance(1)
    match.play(next(filter(None, (any_entry(match, chance) for _ in range(50)))))
    view = match.view(Onlooker.PUBLIC)
    lines = match.game.roster(view).standings
    for each in lines:
        enter(match, f"gm condition {each.id} 1 grappled")
    line = match.game.report(match.view(Onlooker.PUBLIC))["roster"][0]
    assert line["conditions"] == [f"Grappled (1 {game.rulings.round_name})"]
    while match.state.board.conditions:
        if entry := any_entry(match, chance):
            match.play(entry)
    assert 1 <= log(match).count(GONE) <= len(lines)


def test_a_newcomer_or_a_removal_leaves_it_ending_on_the_same_turn():
    match = refereed(GAMES["valoria"])
    while match.state.board.turn < 4:
        rule(match, "end")
    actor, board = match.state.board.actor.id, match.state.board
    rule(match, f"gm condition {actor} 1 grappled")
    rule(match, "gm reinforce Wolf; Wolf; Wolf")
    assert board.turn > 4
    rule(match, f"gm remove {board.order[0]}")
    while GONE not in log(match):
        rule(match, "end")
    assert (board.round, board.actor.id) == (2, actor)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("wolf 0 asleep", "lasts from 1 to 99 rounds"),
        ("wolf soon asleep", "lasts from 1 to 99 rounds"),
        ("wolf off asleep", "no condition called “asleep”"),
        ("bear 1 asleep", "no creature called 'bear'"),
        ("wolf 1 " + "z" * 41, "1 to 40 characters"),
        ("wolf 1", "Write it as: gm condition"),
    ],
)
def test_a_bad_one_is_refused(words, complaint):
    with pytest.raises(FacedownError, match=complaint):
        rule(refereed(GAMES["valoria"]), f"gm condition {words}")
