"""Wounds, pushing through them, and falling."""

from itertools import permutations
from statistics import fmean

import pytest

from engines.core.chance import Chance
from engines.games.wildcard.rules import events, hands
from engines.games.wildcard.rules.arithmetic import Stack, fall_chance
from engines.games.wildcard.rules.preview import preview_action
from tests.engines.games.wildcard.tables import CLUB, FILLER, GAME, Table, seating_for, who

UNCROWDED = {"crowding": False}
THROW_ALL = "play " + "; ".join([f"{FILLER} on bob"] * 3)


def hurt(wounds, *hand, size=6, **scene):
    table = Table(who("Ann", *hand, size=size), foes=[who("Bob", size=20)], **scene)
    return table.do(f"adjust ann wounds +{wounds}")


def test_wounds_swell_a_hand_and_nothing_is_drawn_until_it_is_below_three():
    table = hurt(2, CLUB)
    assert table.hand("ann") == (3, 2)
    assert table.do(f"play {CLUB} on bob").hand("ann") == (2, 2)
    assert table.give_turn("ann").do(f"pass {FILLER} {FILLER}").hand("ann") == (1, 2)


def test_pushing_through_discards_one_wound_for_one_ip_and_it_stays_in_the_deck():
    assert Table().refusal("push") == "Pushing through: Ann holds no Wound."
    table = hurt(2).do("push")
    assert (table.hand("ann"), table["ann"].ip, table["ann"].deck_size) == ((3, 1), 9, 8)


def test_a_pass_cannot_discard_a_wound():
    assert hurt(1).refusal("pass wound") == "Passing: A Pass cannot discard a Wound."


def test_the_action_that_empties_a_hand_of_three_wounds_resolves_and_then_fells():
    table = hurt(3).do(THROW_ALL)
    assert (table["ann"].fate, table["bob"].wounds) == ("fallen", 3)


def test_with_no_crowding_one_standard_card_holds_off_any_number_of_wounds():
    table = hurt(9, size=4, options=UNCROWDED).do(f"pass {FILLER} {FILLER}")
    assert (table["ann"].is_standing, table.view.wounds_to_fall("ann")) == (True, None)


@pytest.mark.parametrize(("size", "borne"), [(4, 2), (5, 2), (10, 5), (11, 5), (16, 8)])
def test_each_wound_beyond_half_the_deck_knocks_a_card_out_until_the_hand_is_full(size, borne):
    table = hurt(borne, size=size)
    assert table.hand("ann") == (3, borne)
    assert table.do("adjust ann wounds +2").hand("ann") == (1, borne + 2)
    assert GAME.view(table.state, 1).holdings["ann"].discards.faces == (FILLER, FILLER)
    log = GAME.apply(table.state, GAME.parse_move("adjust ann wounds +1"))
    assert events.Fell("ann", events.Cause.FULL_HAND) in log


def test_wounds_that_were_pushed_through_still_count_towards_crowding():
    table = hurt(3).do("push").give_turn("ann").do("push")
    assert table.do("adjust ann wounds +1").hand("ann") == (2, 2)


@pytest.mark.parametrize(
    "options", [{}, {"wound_limit": True}, {"wound_limit": True, "crowding": False}], ids=str
)
def test_the_measure_of_danger_is_exactly_the_wounds_that_fell(options):
    encounter = GAME.encounters()[0].but(options=options)
    state, _ = GAME.start(encounter, seating_for(encounter, None), 5)
    while decision := GAME.decision(state):
        view = GAME.view(state, decision.seat)
        for each in view.board.standing():
            left = view.wounds_to_fall(each.id)
            for count in (left - 1, left):
                trial = state.copy()
                hands.wound(trial, trial.board[each.id], count, 0, [])
                assert trial.board[each.id].is_standing == (count < left)
        GAME.apply(state, GAME.agents["adept"](view, Chance(0)))


@pytest.mark.parametrize("encounter", GAME.encounters(), ids=lambda each: each.name)
def test_in_the_ready_encounters_every_fall_is_a_hand_full_of_wounds(encounter):
    causes = set()
    for seed in range(4):
        state, _ = GAME.start(encounter, seating_for(encounter, None), seed)
        while decision := GAME.decision(state):
            move = GAME.agents["adept"](GAME.borrow_view(state, decision.seat), Chance(0))
            causes |= {e.cause for e in GAME.apply(state, move) if isinstance(e, events.Fell)}
        assert state.board.outcome.reason != events.Ending.TURN_LIMIT
    assert causes == {events.Cause.FULL_HAND}


def test_a_minor_foes_cap_can_be_switched_off():
    def fate(**options):
        table = Table(foes=[who("Bob", size=12, falls_at=1)], options=options)
        return table.do("adjust bob wounds +1")["bob"].fate

    assert (fate(), fate(minor_foes=False)) == ("fallen", "standing")


def test_a_hit_fells_a_helper_who_gave_away_the_whole_hand():
    table = Table(who("Ann"), who("Cy", size=11))
    table.do("check attraction lore", "target 3", "discard", "discard " + f"{FILLER} " * 3)
    assert table.do("adjust cy wounds +2")["cy"].is_standing
    assert table.do("adjust cy wounds +1")["cy"].fate == "fallen"


def test_a_discarded_wound_comes_round_and_fells_as_often_as_the_forecast_says():
    table = hurt(3, size=4, options=UNCROWDED).do("push").give_turn("ann")
    table.do(f"pass {FILLER} {FILLER} {FILLER}")
    move = GAME.parse_move(f"pass {FILLER}")
    assert preview_action(table.give_turn("ann").view, move).risk == pytest.approx(1 / 5)

    def falls(seed):
        state = GAME.sample(table.view, Chance(seed))
        GAME.apply(state, move)
        return not state.board["ann"].is_standing

    assert fmean(map(falls, range(500))) == pytest.approx(1 / 5, abs=0.05)


@pytest.mark.parametrize("held", range(4))
@pytest.mark.parametrize(("pile", "discards"), [("", "sswww"), ("w", "ssww"), ("sww", "sw")])
def test_the_chance_of_falling_is_that_of_every_order_of_the_cards(held, pile, discards):
    deals = [first + then for first in permutations(pile) for then in permutations(discards)]
    expected = fmean("s" not in deal[: 3 - held] for deal in deals)
    stacks = [Stack(each.count("s"), each.count("w")) for each in (pile, discards)]
    assert fall_chance(Stack(0, held), *stacks) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("people", "option", "fate"),
    [
        (("A", None), None, "fallen"),
        ((None, "B"), None, "fallen"),
        (("A", "B"), None, "standing"),
        (("A", "B"), True, "fallen"),
        (("A", None), False, "standing"),
    ],
)
def test_as_many_wounds_as_cards_fell_by_an_option_that_may_wait_for_an_ai(people, option, fate):
    table = hurt(5, people=people, options=UNCROWDED | {"wound_limit": option})
    assert table["ann"].is_standing
    assert table.do("adjust ann wounds +1")["ann"].fate == fate


def test_the_wound_limit_is_off_by_default_even_when_an_ai_plays():
    assert hurt(6, people=("A", None), options=UNCROWDED)["ann"].is_standing


def test_the_fallen_leave_the_clock_and_cannot_be_targets():
    table = Table(foes=[who("Bob", size=4, falls_at=1), who("Dot", size=12)])
    assert table.do("adjust bob wounds +1").asked == ("act", "ann")
    assert table.refusal(f"play {FILLER} on bob") == "Falling: Bob has fallen."


@pytest.mark.parametrize("falling", ["unconscious", "dead"])
def test_falling_is_what_the_encounter_says(falling):
    assert hurt(3, falling=falling).do(THROW_ALL).board.outcome.fates["ann"] == falling
