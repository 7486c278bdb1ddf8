"""What keeping score must do in every game."""

import pytest

from engines.core.chance import Chance
from engines.core.errors import FacedownError, IllegalMove
from engines.core.seats import YOU, Onlooker, Seating
from engines.files import documents, journal
from engines.matches.match import Match, Setup
from engines.registry import GAMES
from engines.scoring.dice import read_dice
from engines.scoring.entries import Entry
from tests.support.rulings import any_ruling
from tests.support.scoring import any_entry, enter, keeping_score, sheet_of

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def play_on(match, chance, tries):
    refereed = match.game.refereed
    for _ in range(tries):
        if match.outcome:
            break
        seen = match.view(Onlooker.PUBLIC).seen
        ruling = None if chance.below(5) else any_ruling(refereed, seen, chance)
        if entry := any_entry(match, chance, ruling):
            assert match.game.parse_move(str(entry)) == entry
            match.play(entry, stop=True)


def told(match):
    view = match.view(Onlooker.PUBLIC)
    return match.log(Onlooker.PUBLIC), match.game.report(view), match.outcome


@every_game
def test_nothing_that_is_shown_hangs_on_the_stand_ins_or_on_chance(game):
    for number, encounter in enumerate(game.encounters()):
        match = keeping_score(game, encounter)
        play_on(match, Chance(number), 10)
        twin = keeping_score(game, encounter, seed=99)
        for played in match.moves:
            twin.play(twin.game.parse_move(played.move))
        assert told(twin) == told(match)
        assert match.position or match.outcome


@every_game
def test_it_saves_resumes_and_undoes(game, tmp_path):
    match = keeping_score(game)
    opening = told(match)
    play_on(match, Chance(3), 8)
    journal.write(match, path := tmp_path / "score.facedown")
    resumed = documents.read_match(path).match
    assert resumed.game is match.game and told(resumed) == told(match) != opening
    resumed.go_to(0)
    assert told(resumed) == opening


@pytest.mark.parametrize("system", ["virtue-walker", "wildcard", "valoria", "t13"])
def test_a_party_goes_on_from_a_real_table_to_a_refereed_one(system):
    game, wounds = GAMES[system], {"virtue-walker": "set {} injury 1", "t13": "wound {} maim"}
    match = keeping_score(game)
    encounter, roles = match.setup.encounter, game.roles(match.setup.encounter)
    enter(match, "gm " + wounds.get(system, "set {} wounds 1").format(roles[0].id))
    enter(match, "gm end party")
    carry = match.game.carry_over(match.state)
    assert game.encounter_rules.condition(carry, roles[0].name)
    sequel = Match.begin(Setup(game, encounter, Seating.by_side(roles, [YOU, YOU]), carry), 1)
    assert game.encounter_rules.condition(game.carry_over(sequel.state), roles[0].name)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("ysolde-offering=b7", "Still to fill in: brannoc-offering"),
        ("ysolde-aim=dances", "no answer to ysolde-aim called 'dances'"),
        ("ysolde-offering=g7", "Only a purple or blue card can stand alone"),
        ("ysolde-offering=teal-7", "no card called 'teal-7'"),
        ("ysolde", "is not an entry"),
        ("gm draw hand:ysolde", "at the real table"),
    ],
)
def test_a_bad_entry_says_why_and_changes_nothing(text, complaint):
    match = keeping_score(GAMES["virtue-walker"])
    before = match.game.states.dump(match.state)
    with pytest.raises(FacedownError, match=complaint):
        enter(match, text)
    assert match.game.states.dump(match.state) == before


def test_an_answer_to_no_question_is_refused():
    match = keeping_score(GAMES["locus"])
    with pytest.raises(IllegalMove, match="no field called 'first'"):
        match.play(Entry(sheet_of(match).answers | {"first": "me"}))


def test_dice_are_read_with_or_without_spaces():
    assert read_dice("561", 3, 6) == read_dice("5 6 1", 3, 6) == (5, 6, 1)
    assert read_dice("10 1", 2, 10) == (10, 1)
    for text, complaint in (("57", "none shows “7”"), ("5", "two dice, not 1"), ("²1", "none")):
        with pytest.raises(FacedownError, match=complaint):
            read_dice(text, 2, 6)
