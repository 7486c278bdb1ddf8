"""The worked examples of the rules, and the sums that need no table."""

import json

import pytest

from desktop.cli.main import run
from engines.core.errors import FacedownError
from engines.core.pack import Suit
from engines.games.t13.content.attack_types import NATURES, AttackType, multiplier
from engines.games.t13.content.boons import dice_of, reduced, value
from engines.games.t13.content.characters import pool_limit
from engines.games.t13.content.encounter import Stakes
from engines.games.t13.rules.defence import attack_pips, can_soak, parry, soak_cards, soak_pips
from engines.games.t13.rules.names import level_name
from engines.games.t13.rules.preview import explain_wounds
from engines.games.t13.rules.strikes import StrikeContext, spread_of, strike
from engines.games.t13.rules.stunts import attempt
from engines.games.t13.rules.wounds import Wound, healed, stacked


def cards(faces):
    return spread_of(tuple(faces.split())).cards


def blows(faces, **terms):
    return strike(spread_of(tuple(faces.split())), StrikeContext(Stakes.HIGH, **terms)).blows


def levels(harms):
    return " ".join(level_name(each.level).lower() for each in harms)


def test_values_and_reductions():
    assert [value(boon) for boon in range(1, 11)] == [2, 5, 8, 12, 16, 21, 26, 32, 38, 45]
    assert [reduced(n) for n in (0, 13, 96)] == [1, 4, 16]
    yarn = [1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4]
    assert [reduced(pips) for pips in range(2, 16)] == yarn


def test_a_boon_rolls_the_best_dice_at_or_below_it():
    boons = (2, 3, 5, 13, 15, 25, 26, 38, 50, 52, 71, 96, 113, 146, 200)
    dice = "no dice,d2,d3,d6,d8,d10,2d6,2d8,3d6,2d10,3d8,3d10,4d8,6d6,4d10"
    assert [str(dice_of(boon)) for boon in boons] == dice.split(",")


def test_the_pool_limit_is_handicaps_plus_scale_and_at_least_one():
    assert (pool_limit(3, 2), pool_limit(1, -4)) == (5, 1)


@pytest.mark.parametrize(
    ("stakes", "faces", "wounds", "extra"),
    [
        ("high", "2D 3D 10D JD", "flesh flesh mortal mortal", 0),
        ("high", "2D 3H 4D 5S 6S 7C 8D", "maim " * 7, 0),
        ("medium", "JS", "flesh", 0),
        ("low", "QH KH", "flesh flesh", 0),
        ("high", "7C 8D", "flesh maim", 0),
        ("high", "AS 4S", "carnage flesh", 1),
        ("high", "KH AS JOKER KD", "carnage " * 4, 0),
        ("high", "9H JOKER", "cripple carnage", 1),
        ("medium", "AS 4S", "mortal", 0),
    ],
)
def test_from_cards_to_wounds(stakes, faces, wounds, extra):
    found = explain_wounds(faces.split(), stakes)
    assert (list(found.wounds), found.extra_cards) == (wounds.split(), extra)


@pytest.mark.parametrize(
    ("faces", "low", "medium", "high"),
    [
        ("2S 3S 4S", "", "", "distract"),
        ("5S 6S 7S", "", "", "flesh"),
        ("8S 9S", "", "distract", "maim"),
        ("10S JS", "", "flesh", "cripple"),
        ("QS KS", "distract", "maim", "mortal"),
        ("AS JOKER", "flesh", "cripple", "carnage"),
    ],
)
def test_the_table_of_wounds(faces, low, medium, high):
    for face in faces.split():
        found = ["".join(explain_wounds([face], stakes).wounds) for stakes in Stakes]
        assert found == [low, medium, high]


def test_success_levels_negate_a_distract_and_overflow_a_carnage():
    assert explain_wounds(["3S"], levels=-1).wounds == ()
    assert explain_wounds(["AS"], levels=2)[:2] == (("carnage",), 2)


def test_explain_wounds_at_the_command_line(capsys):
    assert run(["explain", "wounds", "--stakes", "LOW", "qh", "K♥", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["wounds"], answer["extra_cards"]) == (["flesh", "flesh"], 0)
    with pytest.raises(FacedownError, match="Did you mean 'high'"):
        explain_wounds(["2S"], "hihg")


def test_the_lowest_cards_pay_and_must_match_for_a_flush_but_are_in_no_straight():
    spread = spread_of(("8S", "9S", "7S", "2H"), cost=3)
    assert [card.face for card in spread.paid] == ["2H", "7S"]
    assert levels(strike(spread, StrikeContext(Stakes.HIGH, True)).blows) == "maim maim"


def test_a_prepared_diamond_takes_the_suit_played_with_it():
    spread = spread_of(("9S",), ("2D",))
    assert spread.is_flush
    assert spread.cards[1].suit is Suit.SPADES
    assert not spread_of(("9S", "2D")).is_flush
    assert not spread_of(("9S",), ("2H",)).is_flush


def test_a_jack_of_diamonds_or_spades_makes_a_crippling_lecture():
    made = blows("JD JS JH", type=AttackType.LECTURE)
    assert [(b.level, b.type) for b in made] == [(3, "lecture"), (3, "lecture"), (3, None)]


@pytest.mark.parametrize(
    "row",
    [
        "rip S 2 2 3", "slash S 3 1", "jab S 2 4 nature", "toxin S 1", "yank S 3 moving",
        "hack S 2 quiet nature orthodox craft", "pound C 3 2", "explode C 1", "snare C 1",
        "bedlam C 2 0 key liberty heresy", "quash C 2 descendant", "curse C 3 wyrd jeer inertia",
        "duck D 2 0 1", "crash D 3 technology vehicle", "lecture D 3 0", "conversion D 3 5",
        "erode D 2 burden trial craft", "kick D 1", "ambush H 2 0 1", "malign H 3 0",
        "freeze H 2 0 1", "overload H 2 0", "gouge H 2 4 5", "fry H 2 quiet nature",
    ],
)  # fmt: skip
def test_each_type_multiplies_at_its_levels_or_against_its_tags(row):
    name, suit, times, *when = row.split()
    attack = AttackType(name)
    assert NATURES[attack].suit[0].upper() == suit
    for level in range(6):
        assert multiplier(attack, level, ()) == (int(times) if str(level) in when else 1)
    tags = [word for word in when if not word.isdigit()]
    assert all(multiplier(attack, 3, [tag]) == int(times) for tag in tags)
    assert len(NATURES[attack].tags) == len(tags)


@pytest.mark.parametrize(
    ("attack", "defence", "left"),
    [
        ("9H", "9H", ""),
        ("9H", "9C", ""),
        ("9H", "10S", "flesh"),
        ("9H", "9S", "maim"),
        ("9H", "8H", "maim"),
        ("JOKER", "JOKER", ""),
        ("KH 9S", "AC 10S", ""),
        ("KH 9S", "KC", "maim"),
        ("KH 9S", "AC AH", ""),
        ("9H 2S", "AH", ""),
    ],
)
def test_active_defence(attack, defence, left):
    coming = blows(attack)
    assert levels(parry(coming, attack_pips(coming), cards(defence)).blows) == left


def test_it_takes_boon_96_to_stop_a_joker_and_penetration_adds_to_each_card_alone():
    [joker], [five], [ten] = blows("JOKER"), blows("5D"), blows("10D")
    assert can_soak(joker, dice_of(96).max_soak)
    assert not can_soak(joker, dice_of(95).max_soak)
    assert all(can_soak(five, most, 5) == can_soak(ten, most) for most in range(16))
    assert soak_pips(blows("5D 5S"), 20, 5).blows == ()


def test_two_points_of_score_soak_a_pip_from_the_highest_card_within_reach():
    soaking = soak_pips(blows("KS 4H 8H"), 11, 8)
    assert [blow.pips for blow in soaking.blows] == [13, 4, 3]
    assert (levels(soaking.blows), soaking.worst) == ("mortal distract distract", 1)
    assert soak_pips(blows("3H"), 4, 8).blows == ()


@pytest.mark.parametrize(
    ("face", "left", "worst"),
    [("5H", "flesh", 5), ("5S", "distract", 4), ("3C", "", 4), ("JOKER", "carnage", -1)],
)
def test_a_low_card_takes_the_place_of_an_ace(face, left, worst):
    soaking = soak_cards(blows("AS"), {0: face}, Stakes.HIGH)
    assert (levels(soaking.blows), soaking.worst) == (left, worst)


@pytest.mark.parametrize(
    ("old", "new", "merged"), [((0,), (0,), [1]), ((), (0, 0, 0), [2]), ((4,), (4,), [5, 3])]
)
def test_toxins_merge(old, new, merged):
    before, after = (
        tuple(Wound(n, Suit.SPADES, AttackType.TOXIN) for n in ns) for ns in (old, new)
    )
    kept, added = stacked(before, after)
    assert (kept, [wound.level for wound in added]) == ((), merged)


@pytest.mark.parametrize(
    ("faces", "left"),
    [
        ("QH", "mortal maim flesh"),
        ("QC", "mortal cripple flesh"),
        ("QD", "mortal cripple maim"),
        ("AH QH", "maim flesh distract"),
    ],
)
def test_healing(faces, left):
    wounds = Wound(4, Suit.SPADES), Wound(3, Suit.SPADES), Wound(2, Suit.CLUBS)
    assert levels(healed(wounds, cards(faces))) == left


def test_a_difficulty_of_five_is_met_by_a_two_and_a_three_or_a_five():
    passes = [attempt(cards(each), 5, Stakes.HIGH).is_passed for each in ("2S 3H", "5D", "4D")]
    assert passes == [True, True, False]


def test_successes_are_spare_at_any_stakes_and_pips_in_low():
    assert [attempt(cards("KS"), 8, stakes)[2:] for stakes in Stakes] == [(5, 2), (0, 2), (0, 2)]


@pytest.mark.parametrize(
    ("faces", "difficulty", "spare"),
    [("2S 3H KD", 5, 4), ("5S KD", 14, 2), ("QS KD", 24, 0), ("AS AH", 4, 10), ("AS", 15, 0)],
)
def test_each_card_spares_the_successes_that_the_stage_did_not_need(faces, difficulty, spare):
    assert attempt(cards(faces), difficulty, Stakes.HIGH).spare_levels == spare


@pytest.mark.parametrize(
    "raised", [{"combines": True}, {"levels": 1}, {"levels": -1}, {"target_distracts": 2}]
)
def test_a_soak_card_is_worth_its_own_pips_whatever_changed_the_attack(raised):
    soaking = soak_cards(blows("10S QS", **raised), {0: "5H", 1: "8S"}, Stakes.HIGH)
    assert levels(soaking.blows) == "flesh flesh"


def test_a_soak_card_is_valued_at_the_stakes():
    attack = strike(spread_of(("AS",)), StrikeContext(Stakes.MEDIUM)).blows
    assert levels(soak_cards(attack, {0: "QH"}, Stakes.MEDIUM).blows) == "maim"


@pytest.mark.parametrize(("level", "left"), [(2, "flesh"), (1, "distract"), (0, "")])
def test_a_healed_wound_goes_down_one_class_and_no_further(level, left):
    assert levels(healed((Wound(level, Suit.SPADES),), cards("AH"))) == left
