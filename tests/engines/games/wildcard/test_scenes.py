"""Content, files, rulings, and going on from one scene to the next."""

import pytest
from pydantic import ValidationError

from desktop.panels.rules_reader import summaries
from desktop.theme.glyphs import has_glyph
from engines.core.errors import FacedownError
from engines.files.problems import problems_in
from engines.games.wildcard.content.actions import ready_actions, ready_skills
from engines.games.wildcard.content.decks import Deck, ready_foes, ready_heroes
from engines.games.wildcard.content.encounter import Encounter
from engines.games.wildcard.content.rule_links import Rule
from tests.engines.games.wildcard.tables import CLUB, GAME, Table, who

DECKS = (*ready_heroes(), *ready_foes())
HEX = {"name": "Hex", "effects": [{"kind": "Wound", "amount": 3}], "range": "Far"}


def test_every_ready_action_and_skill_is_on_some_card():
    cards = [card for deck in DECKS for card in deck.cards]
    assert {card.action for card in cards} == {action.name for action in ready_actions()}
    assert {card.skill for card in cards} == set(ready_skills())
    assert [*map(len, (ready_actions(), ready_skills(), ready_heroes(), ready_foes()))] == [
        21, 12, 6, 36,
    ]  # fmt: skip


def test_every_glyph_exists(qapp):
    for each in (*DECKS, *ready_actions()):
        assert has_glyph(each.glyph)


def test_every_rule_that_is_pointed_to_is_on_the_page():
    assert set(Rule) == set(summaries(GAME.id))


def test_a_deck_may_bring_its_own_actions_and_skills_in_any_case():
    ann = who("Ann", "3, hex, FEAR, sailing", actions=[HEX], skills=["Sailing"], zone=1)
    table = Table(ann).do("play 3/hex/fear/sailing on bob")
    assert table["bob"].wounds == 3
    assert table.board.setting.skills["sailing"] == "Sailing"


@pytest.mark.parametrize(
    ("card", "actions", "words"),
    [
        ("2, Clob, Rage, Lore", [], "Club"),
        ("2, Club, Rage, Lor", [], "Lore"),
        ("2, Club, Anger, Lore", [], "rage"),
        ("0, Club, Rage, Lore", [], "1"),
        ("Club", [], "2, Club, Rage, Athletics"),
        (CLUB, [HEX, HEX], "same name"),
        (CLUB, [HEX | {"effects": [{"kind": "wound"}, {"kind": "heal"}]}], "all be for a foe"),
    ],
)
def test_a_bad_deck_is_refused_with_the_way_to_mend_it(card, actions, words):
    with pytest.raises(ValidationError) as raised:
        Deck(name="Bad", cards=[card, CLUB, CLUB, CLUB], actions=actions)
    assert words in problems_in(raised.value)[0].message


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"party": []}, "at least one hero"),
        ({"party": ["Odo", "Odo"]}, "Two heroes are called Odo"),
        ({"party": ["Oddo"]}, "Odo"),
        ({"foes": []}, "needs a foe to beat"),
        ({"needs": 1}, "more challenges"),
        ({"foes": [{"deck": "Wolf", "zone": 8}]}, "no zone 8"),
        ({"challenges": [{"name": "Swim", "skills": ["Swimming"]}]}, "Swimming"),
    ],
)
def test_a_scene_that_cannot_be_played_says_why(fault, words):
    with pytest.raises(ValidationError, match=words):
        Encounter(**{"name": "Bad", "party": ["Odo"], "foes": ["Wolf"]} | fault)


def going_on(wounds, **scene):
    table = Table(who("Ann"), who("Cy", size=11), people=("A", None), **scene)
    table.do("drive ann joy", f"adjust ann wounds +{wounds}", "end-scene party")
    return GAME.start(table.encounter, table.seating, 1, GAME.carry_over(table.state))[0]


def test_a_party_goes_on_with_its_wounds_shuffled_in_unless_it_rests():
    ann = going_on(2).board["ann"]
    assert (ann.wounds, ann.deck_size, ann.driven) == (2, 12, "joy")
    assert going_on(10, rest=True).board["ann"].deck_size == 10


def test_the_dead_do_not_go_on():
    with pytest.raises(FacedownError, match="Ann is dead"):
        going_on(10, falling="dead", rest=True)


def test_a_rest_raises_the_unconscious_and_removes_every_wound():
    table = Table(who("Ann"), who("Cy", size=11), people=("A", None))
    table.do("adjust ann wounds +10", "rest")
    assert (table["ann"].fate, table["ann"].wounds, table.hand("ann")) == ("standing", 0, (3, 0))


def test_a_foe_joins_at_the_present_moment_with_a_hand():
    table = Table().do("pass", "pass", "add-foe wolf")
    assert (table["wolf"].ip, table["wolf"].zone, table.hand("wolf")) == (9, 7, (3, 0))


def test_calling_initiative_again_gives_everyone_ten_and_keeps_the_time():
    table = Table().do("pass", "pass", "initiative off", "initiative on")
    assert (table["ann"].ip, table["bob"].ip, table.board.elapsed) == (10, 10, 1)


def test_only_the_dealer_sees_the_notes():
    state = Table(notes="A trap").state
    assert [GAME.view(state, seat).notes for seat in (1, 2)] == ["", "A trap"]
