from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.ai.agents import play_on
from engines.core.chance import Chance
from engines.core.dice.notation import read_roll, with_bonus, with_die
from engines.core.dice.odds import odds_of
from engines.core.dice.throws import Fate, throw
from engines.core.errors import FacedownError
from engines.core.match import Match
from engines.core.seats import Onlooker
from engines.files import documents, journal
from engines.prep.lessons import solo
from engines.registry import GAMES

TOKENS = [
    *"dDfF%!khl+-<>=#:/r 0126",
    "20",
    "1000",
    "d6",
    "2d6",
    "kh",
    "dl",
    ">=",
    "²",
    "٣",
    "é",
    "\n",
]


class Loaded(Chance):
    """Throws the faces that it is given."""

    def __init__(self, faces):
        self.faces = iter(faces)

    def choice(self, items):
        return next(self.faces)


@pytest.mark.parametrize(
    ("text", "usual", "mean"),
    [
        (" 3 D 6 + 2", "3d6+2", 12.5),
        ("/r d%", "1d100", 50.5),
        ("/ROLL 4df", "4dF", 0),
        ("4d6 K h 3 Strength", "4d6kh3 # Strength", 15869 / 1296),
        ("4d6dl", "4d6kh3", 15869 / 1296),
        ("2d20kl # 2nd try", "2d20kl1 # 2nd try", 7.175),
        ("2d6! damage", "2d6! # damage", 8.4),
        ("2d6 killing blow", "2d6 # killing blow", 7),
        ("5d6 > = 5", "5d6>=5", 5 / 3),
        ("5d6!≥5", "5d6!>=5", 2),
        ("1−d4+d8: odd", "-1d4+1d8+1 # odd", 3),
        ("d20+5>=15", "1d20+5>=15", 15.5),
        ("1000d6", "1000d6", 3500),
        ("2d1000kh", "2d1000kh1", 667.1665),
    ],
)
def test_a_roll_is_read_however_it_is_spelt(text, usual, mean):
    roll = read_roll(text)
    assert (str(roll), odds_of(roll).mean) == (usual, pytest.approx(mean))


def test_the_reading_is_in_words():
    assert read_roll("4d6kh3+2 Wits").reading == (
        "For “Wits”: roll four 6-sided dice, keep the highest 3 and add them up, then add 2."
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1001d6", "1,001 dice"),
        ("600d6+600d8", "1,200 dice"),
        ("9" * 150 + "d6", "at most"),
        ("d1!", "for ever"),
        ("d0", "sides"),
        ("0d6", "at least one"),
        ("2d6kh3", "keep 3 of 2"),
        ("2d6>=7", r"2d6\+0>=7"),
        ("3d6+", "must follow"),
        ("7", "no dice"),
        *((f"2d6{rest}", "not dice notation") for rest in ("*2", " x 2", "r1", " 3", " d8", "!!!")),
    ],
)
def test_a_bad_roll_is_refused_with_its_cause(text, cause):
    with pytest.raises(FacedownError, match=cause):
        read_roll(text)


@settings(max_examples=400)
@given(st.sampled_from(["", "d6", "3d8", "4dF"]), st.lists(st.sampled_from(TOKENS), max_size=6))
def test_any_text_is_refused_plainly_or_is_a_roll_that_can_be_written_and_thrown(start, tokens):
    try:
        roll = read_roll(start + "".join(tokens))
    except FacedownError:
        return
    assert read_roll(str(roll)) == roll
    assert len(throw(roll, Chance(1)).dice) >= roll.dice


@pytest.mark.parametrize("text", ["3d4+2", "4d4kh2", "3dFkl2", "4d4kh2=3", "2d6<3-d4", "3d4dh>1"])
def test_the_odds_are_those_of_every_possible_throw(text):
    roll = read_roll(text)
    ways = list(product(*(group.faces for group in roll.groups for _ in range(group.count))))
    totals, odds = Counter(throw(roll, Loaded(way)).total for way in ways), odds_of(roll)
    assert odds.chances == pytest.approx({total: n / len(ways) for total, n in totals.items()})
    assert odds.mean == pytest.approx(sum(totals.elements()) / len(ways))
    assert (odds.lowest, odds.highest, odds.trials) == (min(totals), max(totals), 0)


def test_an_estimate_agrees_with_the_mean_and_says_what_it_is():
    odds = odds_of(read_roll("1000d20kh500"))
    assert sum(t * c for t, c in odds.chances.items()) == pytest.approx(odds.mean, rel=0.002)
    assert odds.percent(0.5) == "about 50%"


def test_an_exploded_die_is_kept_or_dropped_with_all_that_it_brought():
    thrown = throw(read_roll("2d6!kh1"), Loaded([5, 6, 6, 1]))
    assert [die.fate for die in thrown.dice] == [Fate.DROPPED, *[Fate.ADDED] * 3]
    assert thrown.told == "Rolled 2d6!kh1: 13. The dice: (5), 6!, 6!, 1."


def test_clicking_builds_a_roll():
    assert with_bonus(with_die(with_die(with_die("", 6), 20), 6), -1) == "2d6+1d20-1"
    assert with_die("2d6! Fire", 6) == "3d6! # Fire"


def test_rolls_are_logged_and_saved_outlast_undo_and_never_disturb_the_game(tmp_path):
    game = GAMES["valoria"]
    plain, match = (Match.begin(solo(game, game.encounters()[0]), 3) for _ in "ab")
    levels = dict.fromkeys(match.setup.seating.ids, "novice")
    play_on(plain, levels, 8)
    play_on(match, levels, 4)
    first, second = (match.roll(read_roll("9d20 Ambush"), is_secret=s) for s in (False, True))
    play_on(match, levels, 4)
    assert first.dice != second.dice
    assert match.moves == plain.moves
    assert not match.until(3).open_throws
    match.go_to(2)
    journal.write(match, path := tmp_path / "rolled.facedown")
    log = documents.read_match(path).match.log(Onlooker.PUBLIC)
    assert [line.text for line in log[-2:]] == [first.told, "The GM rolls in secret."]
