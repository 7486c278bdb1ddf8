"""Initiative, ties, time, range and the kinds of action."""

import pytest

from engines.games.wildcard.content.encounter import TimeScale
from engines.games.wildcard.rules.arithmetic import band_at
from engines.games.wildcard.text.wording import duration
from tests.engines.games.wildcard.tables import (
    ANGRY_CLUB,
    BLOCK,
    CLUB,
    DASH,
    FILLER,
    SHOOT,
    STAB,
    Table,
    who,
)

MULTITASKING = {"multitasking": True}


def test_two_clubs_are_two_attacks_for_four_ip_and_then_the_hand_is_drawn_back_up():
    table = Table(who("Ann", CLUB, CLUB)).do(f"play {CLUB} on bob; {CLUB} on bob")
    assert (table["ann"].ip, table["bob"].wounds, table.hand("ann")) == (6, 4, (3, 0))


def test_cards_played_together_have_one_action_but_may_have_two_targets():
    table = Table(who("Ann", CLUB, ANGRY_CLUB, STAB), foes=[who("Bob", size=12)] * 2)
    assert "the same action" in table.refusal(f"play {CLUB} on bob-1; {STAB} on bob-1")
    assert "only one copy" in table.refusal(f"play {CLUB} on bob-1; {CLUB} on bob-2")
    table.do(f"play {CLUB} on bob-1; {ANGRY_CLUB} on bob-2")
    assert (table["bob-1"].wounds, table["bob-2"].wounds) == (2, 2)


def test_whoever_has_the_most_ip_acts_even_twice_running():
    table = Table(foes=[who("Bob", SHOOT, size=9)]).do(f"play {SHOOT} on ann", "pass", "pass")
    assert (table.asked, table["ann"].ip, table["bob"].ip) == (("act", "ann"), 8, 6)


def test_a_tie_goes_to_the_smaller_deck_and_wounds_count():
    table = Table(foes=[who("Bob", size=11)])
    assert table.asked == ("act", "ann")
    assert table.do("adjust ann wounds +2").asked == ("act", "bob")


@pytest.mark.parametrize(
    ("people", "asked"),
    [
        (("A", None), ("break the tie", "ann")),
        ((None, "B"), ("break the tie", "bob")),
        ((None, None), ("act", "ann")),
    ],
)
def test_a_person_breaks_a_tie_that_remains_and_seat_order_does_between_ai(people, asked):
    assert Table(foes=[who("Bob")], people=people).asked == asked


def test_the_chooser_may_pick_any_of_the_tied_and_no_other():
    table = Table(who("Ann"), who("Cy", size=11), foes=[who("Bob")])
    assert table.refusal("first cy") == "Ties: The tie is between Ann and Bob."
    assert table.do("first bob").asked == ("act", "bob")


def test_a_tie_between_the_sides_is_broken_in_public_and_one_within_a_side_is_not():
    assert not Table(foes=[who("Bob")]).board.decision.needs_secrets
    assert Table(who("Ann"), who("Cy")).board.decision.needs_secrets


def test_ip_goes_below_zero_and_everyone_gains_ten_when_nobody_has_any():
    table = Table(who("Ann", SHOOT)).do("adjust ann ip -9", "adjust bob ip -9")
    table.do(f"play {SHOOT} on bob")
    assert (table["ann"].ip, table.board.round) == (-3, 1)
    table.do("pass")
    assert (table["ann"].ip, table["bob"].ip) == (7, 10)
    assert (table.board.round, table.board.elapsed) == (2, 10)


@pytest.mark.parametrize(
    ("amount", "unit", "time"),
    [(1, "second", "14 s"), (10, "minute", "2 h 20 min"), (1, "day", "14 d")],
)
def test_the_dealer_says_what_an_ip_stands_for(amount, unit, time):
    assert duration(TimeScale(amount=amount, unit=unit), 14) == time


def test_the_party_loses_when_the_time_limit_has_gone_by():
    table = Table(time_limit=2).do("pass", "pass", "pass")
    assert table.board.outcome is None
    assert (table.do("pass").board.outcome.reason, table.board.outcome.winner) == ("time limit", 1)


def test_a_thousand_turns_is_a_draw():
    outcome = Table().do(*["pass"] * 1000).board.outcome
    assert (outcome.reason, outcome.winner) == ("turn limit", None)


@pytest.mark.parametrize(("cards", "cost"), [(0, 1), (1, 1), (2, 2), (3, 3)])
def test_a_pass_costs_one_ip_a_card_and_at_least_one(cards, cost):
    table = Table().do("pass " + f"{FILLER} " * cards)
    assert (10 - table["ann"].ip, table.hand("ann")) == (cost, (3, 0))


def test_a_move_is_one_zone_for_one_ip():
    table = Table()
    assert table.refusal("move 6") == "Moving: A Move goes from here to zone 3 or zone 5."
    named = Table(places=["Road", "Wood", "Bank", "Ford", "Mill", "Hill"])
    assert named.refusal("move 6").endswith("from here to Bank or Mill.")
    assert (table.do("move 5")["ann"].zone, table["ann"].ip) == (5, 9)


def test_to_leave_the_line_is_to_flee():
    assert "either end" in Table().refusal("flee")
    outcome = Table(who("Ann", zone=1)).do("flee").board.outcome
    assert (outcome.winner, outcome.fates["ann"]) == (1, "fled")


def test_each_zone_of_difference_is_a_band():
    assert [*map(band_at, range(6))] == ["melee", "close", "medium", "far", "sight", "sight"]


def test_range_is_a_maximum_and_a_refusal_uses_the_dealers_names():
    foes = [who("Bob", size=12, zone=1), who("Dot", size=12, zone=5)]
    table = Table(who("Ann", SHOOT, zone=1), foes=foes, bands=["A", "B", "C", "Yon", "Beyond"])
    assert (
        table.refusal(f"play {SHOOT} on dot") == "Range: Shoot reaches Yon, and Dot is at Beyond."
    )
    assert table.do(f"play {SHOOT} on bob")["bob"].wounds == 2


def test_multitasking_adds_like_cards_and_pays_for_the_dearest_action():
    play = f"play move 4; {CLUB} on bob; {BLOCK} on ann; {CLUB} on bob"
    ann = who("Ann", CLUB, CLUB, BLOCK, zone=3)
    assert "Without multitasking" in Table(ann).refusal(play)
    table = Table(ann, options=MULTITASKING).do(play)
    assert (table["ann"].ip, table["ann"].guard, table["bob"].wounds) == (6, 2, 4)


def test_multitasking_goes_in_the_order_chosen_with_one_move_and_no_wound():
    table = Table(who("Ann", CLUB, DASH, zone=2), options=MULTITASKING)
    assert table.refusal(f"play {CLUB} on bob; {DASH} to 4").startswith("Range")
    assert "at most one Move" in table.refusal("play move 3; move 4")
    assert "played alone" in table.refusal("play move 3; wound on ann")
    assert table.do(f"play {DASH} to 4; {CLUB} on bob")["ann"].ip == 8


def test_a_peaceful_scene_bars_violence_but_not_words():
    barb = "2/barb/joy/charm"
    table = Table(who("Ann", CLUB, barb), peaceful=True)
    assert "peaceful" in table.refusal(f"play {CLUB} on bob")
    assert table.do(f"play {barb} on bob")["bob"].wounds == 1
