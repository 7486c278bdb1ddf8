"""Skill checks, helpers and challenges, in and out of initiative."""

import pytest

from engines.core.errors import FacedownError
from engines.games.wildcard.rules.preview import explain_check
from tests.engines.games.wildcard.tables import Table, who

BOTH, SKILL, EMOTION = (f"1/stab/{x}" for x in ("fear/stealth", "joy/stealth", "fear/lore"))
NEITHER = "1/stab/joy/lore"
SNEAK = {"name": "Sneak", "target": 3, "emotions": ["fear"], "skills": ["Stealth"]}


def pair(**scene):
    return Table(who("Ann", BOTH, SKILL, EMOTION), who("Cy", BOTH, SKILL, size=11), **scene)


def sneaking(target):
    return pair().do("check fear stealth", f"target {target}")


def test_a_card_with_both_is_two_points_and_one_with_the_skill_is_one():
    assert sneaking(6).do(f"discard {BOTH} {SKILL}").board.check.points == 3
    assert explain_check("fear", "Stealth", ["fear/stealth", "joy/stealth"]).value == 3


def test_a_helpers_card_is_one_point_even_with_the_skill():
    table = pair(challenges=[SNEAK | {"target": 2}]).do("check fear stealth at 1")
    assert table.do(f"discard {EMOTION}").board.check.points == 1
    assert table.do(f"discard {BOTH}").board.progress == ("met",)
    table = pair(challenges=[SNEAK]).do("check fear stealth at 1", f"discard {EMOTION}")
    assert table.do(f"discard {BOTH}").board.progress == ("open",)
    assert explain_check("fear", "stealth", ["fear/lore"], ["fear/stealth"]).value == 2


def test_a_helpers_card_without_the_emotion_is_not_allowed():
    refusal = sneaking(3).do("discard").refusal(f"discard {SKILL}")
    assert refusal == "Helping: A helper’s card must have Fear."
    assert explain_check("fear", "stealth", [], ["joy/stealth"]).value is None


def test_a_card_with_neither_or_a_wound_cannot_be_discarded():
    table = Table(who("Ann", NEITHER)).do("adjust ann wounds +1", "check fear stealth", "target 1")
    assert "neither Fear nor Stealth" in table.refusal(f"discard {NEITHER}")
    assert "no emotion" in table.refusal("discard wound")


def test_a_card_that_is_written_wrongly_is_named():
    with pytest.raises(FacedownError, match="not 'fear'"):
        explain_check("fear", "stealth", ["fear"])


def test_a_person_as_dealer_states_the_target_and_the_ai_takes_the_usual_one():
    assert pair().do("check fear stealth for Slip past").asked == ("set the target", "ann")
    assert pair(people=("A", None)).do("check fear stealth").board.check.target == 3


def test_the_checker_pays_for_each_card_and_a_helper_pays_nothing_but_draws_later():
    table = sneaking(4).do(f"discard {BOTH} {SKILL}", f"discard {BOTH}")
    assert (table["ann"].ip, table["cy"].ip) == (8, 10)
    assert (table.hand("ann"), table.hand("cy")) == ((3, 0), (2, 0))
    assert table.do("pass").hand("cy") == (3, 0)


def test_a_failed_check_costs_at_least_one_ip_and_its_cards_stay_spent():
    assert sneaking(3).do("discard", "discard")["ann"].ip == 9
    table = sneaking(4).do(f"discard {BOTH}", "discard")
    assert table.state.cards.faces_in("discards:ann") == (BOTH,)


def test_no_helper_is_asked_once_the_check_is_met_or_plainly_out_of_reach():
    assert sneaking(2).do(f"discard {BOTH}").asked == ("act", "cy")
    assert sneaking(6).do(f"discard {BOTH}").asked == ("act", "cy")


@pytest.mark.parametrize(
    ("approach", "target"),
    [("fear stealth", 3), ("joy stealth", 4), ("fear lore", 5), ("joy lore", 6)],
)
def test_a_challenge_is_harder_by_a_way_that_does_not_suit_it(approach, target):
    assert pair(challenges=[SNEAK]).do(f"check {approach} at 1").board.check.target == target


def test_a_challenge_is_tried_from_its_zone_and_met_once_for_its_reward():
    assert "first get to zone 2" in pair(challenges=[SNEAK | {"zone": 2}]).refusal(
        "check fear stealth at 1"
    )
    table = pair(challenges=[SNEAK | {"reward": [{"kind": "wound", "amount": 2}]}])
    assert table.do("check fear stealth at 1", f"discard {BOTH} {SKILL}")["bob"].wounds == 2
    assert "has been met" in table.refusal("check fear stealth at 1")


def test_outside_initiative_nothing_costs_ip_and_everyone_draws_at_once():
    table = pair(challenges=[SNEAK], initiative=False)
    assert table.refusal("move 3").startswith("Outside initiative")
    table.do("check fear stealth at 1", f"discard {BOTH}", f"discard {BOTH}")
    assert (table["ann"].ip, table.hand("ann"), table.hand("cy")) == (10, (3, 0), (3, 0))
    assert not table.do("pass").board.in_initiative
    assert table.do("pass").board.in_initiative


@pytest.mark.parametrize(("cards", "winner"), [(f"{BOTH} {SKILL}", 0), ("", 1)])
def test_a_scene_with_no_foe_turns_on_its_challenges(cards, winner):
    table = Table(who("Ann", BOTH, SKILL), foes=[], challenges=[SNEAK], needs=1, initiative=False)
    outcome = table.do("check fear stealth at 1", f"discard {cards}").board.outcome
    assert (outcome.winner, outcome.reason) == (winner, "challenges")
