from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.ai.agents import play_on
from engines.coaching.lessons import solo
from engines.core.chance import Chance
from engines.core.errors import FacedownError
from engines.core.seats import Onlooker
from engines.dice.notation import read_roll, with_bonus, with_die
from engines.dice.odds import odds_of
from engines.dice.throws import Fate, throw
from engines.files import documents, journal
from engines.matches.match import Match
from engines.registry import GAMES

TOKENS = [
    *"dDfF%!khl+-<>=#:/r 0126*x()[],",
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
    *(" adv", " halved", " round up", " vs 9", " drop lowest", " exploding", " fire", "ro", "rr"),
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
        ("1d8 slashing + 2d6 fire + 3", "1d8+2d6+3 # slashing, fire", 14.5),
        ("Attack: 1d20+5[STR]+1d4 (bless)", "1d20+1d4+5 # Attack, STR, bless", 18),
        ("1d8 two-handed", "1d8 # two-handed", 4.5),
        ("2d6 # crit + 1d4", "2d6 # crit + 1d4", 7),
        ("!r [[two d6 plus three]]", "2d6+3", 10),
        ("1d20+-2", "1d20-2", 8.5),
        ("1d20 — 2 minus 1d4", "1d20-1d4-2", 6),
        ("1d20+5 adv", "2d20kh1+5", 18.825),
        ("d20+d4 Stealth (with disadvantage)", "2d20kl1+1d4 # Stealth", 9.675),
        *(
            (text, "4d6kh3", 15869 / 1296)
            for text in (
                *("4d6d1", "4d6pl1", "4d6 drop lowest", "4d6, drop the lowest die", "4d6 keep 3"),
                *("4d6 keep the best three", "best 3 of 4d6", "4d6 minus the lowest"),
            )
        ),
        ("2d20 take the lower + 1", "2d20kl1+1", 8.175),
        ("3d6 × 10 gp", "3d6*10 # gp", 105),
        ("2d6 x2", "2d6*2", 14),
        ("2d6+3*2", "2d6+6", 13),
        ("2*(1d6+1)", "1d6*2+2", 9),
        ("2d6+3 doubled", "2d6*2+6", 20),
        ("10-(d4+1)", "-1d4+9", 6.5),
        ("8d6 fire, half damage", "8d6/2 # fire", 13.75),
        ("8d6×½", "8d6/2", 13.75),
        ("2d6+3 halved, rounded up", "ceil((2d6+3)/2)", 5.25),
        ("1+floor(d6/2)", "1d6/2+1", 2.5),
        ("2d6ro<3", "2d6ro<3", 25 / 3),
        ("2d6 reroll 1s and 2s once", "2d6ro<=2", 25 / 3),
        ("2d6 reroll ones always", "2d6rr1", 8),
        *((text, "2d6!", 8.4) for text in ("2d6 exploding", "2d6x", "2d6e6", "2d6!!")),
        ("10d6cs>=5", "10d6>=5", 10 / 3),
        ("1d20+5 vs. AC 15", "1d20+5>=15", 15.5),
        ("DC 12: d20 Perception", "1d20+0>=12 # Perception", 10.5),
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
        *((f"2d6{rest}", "not dice notation") for rest in (" 3", " d8", "!!!", "!p", "²")),
        ("2d6+3 crit", "Games differ on criticals"),
        ("2d6 double damage", "“double” may change"),
        ("2d6 adv", "needs one d20"),
        ("d20 adv dis", "needs one d20"),
        ("d20+5 no advantage", "Beside “no”"),
        ("8d6 halved on a save", "Beside “on”"),
        ("d20 advantge", "Did you mean “advantage”"),
        ("1d8+1d6 keep highest", "Mark the dice"),
        ("2d6+3 x2", "Put brackets"),
        ("1d8 slashing + 2d6 fire halved", "Put brackets"),
        ("8d6 halved + 3", "Put it last"),
        ("6x 4d6dl1", "may repeat the roll"),
        ("1d10x10", "explodes in Foundry"),
        ("2d6r1", "once in Foundry"),
        ("2d6ro<2", "takes in a 2 in Roll20"),
        ("2d6 reroll 1s", "Say how often"),
        ("2d6rr<7", "for ever"),
        ("2d6 exploding barrel", "“exploding” may change"),
        ("2d6mi2", "No least"),
        ("d100 vs 45", "which way"),
        ("8d6 fire, DC 15 Dex save", "saving throw"),
        ("1d8 slashing and 2d6 fire", r"Put \+ or −"),
        ("1d20 [+2 bless]", "go outside it"),
        ("1d20 + STR", "dice or a number must come here"),
        ("2d6*1.5", "whole numbers"),
        ("2d6*1d4", "only by a number"),
        ("2d6+3/2", "all the dice together"),
        ("d6/0", "Divide by 1 or more"),
        ("(2d6+3", "not closed"),
        ("(" * 90 + "d6", "deep at most"),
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


@pytest.mark.parametrize(
    "text",
    [
        *("3d4+2", "4d4kh2", "3dFkl2", "4d4kh2=3", "2d6<3-d4", "3d4dh>1"),
        *("2d4*10-d6*3", "(3d4kh2-5)/2+1", "ceil((d6-d4)/3)"),
    ],
)
def test_the_odds_are_those_of_every_possible_throw(text):
    roll = read_roll(text)
    ways = list(product(*(group.faces for group in roll.groups for _ in range(group.count))))
    totals, odds = Counter(throw(roll, Loaded(way)).total for way in ways), odds_of(roll)
    assert odds.chances == pytest.approx({total: n / len(ways) for total, n in totals.items()})
    assert odds.mean == pytest.approx(sum(totals.elements()) / len(ways))
    assert (odds.lowest, odds.highest, odds.trials) == (min(totals), max(totals), 0)


def test_a_die_that_is_rolled_again_is_shown_and_its_odds_are_those_of_every_throw():
    roll = read_roll("2d4ro<3kh1")
    assert throw(roll, Loaded([2, 1, 3])).told == "Rolled 2d4ro<3kh1: 3. The dice: (2), (1), 3."
    ways = list(product(range(1, 5), repeat=4))
    totals = Counter(throw(roll, Loaded(way)).total for way in ways)
    assert odds_of(roll).chances == pytest.approx({t: n / len(ways) for t, n in totals.items()})
    assert min(throw(read_roll("d4rr<4"), Chance(seed)).total for seed in range(20)) == 4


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
