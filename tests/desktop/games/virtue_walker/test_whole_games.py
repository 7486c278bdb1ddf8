import pytest

from engines.core.seats import Hands
from tests.desktop.games.virtue_walker.playing import (
    BARROW,
    BRIDGE,
    DUEL,
    GATE,
    HEARING,
    TOWER,
    faces_in_hand,
    fill_trays,
    hand,
    play_to_the_end,
    table_for,
)


def test_two_clicks_from_launch_a_newcomer_is_dragging_cards(app):
    app.click("Quick play: Virtue-Walker").click("Engage")
    app.drag(hand(app)[0], "tray:ysolde")
    assert (len(hand(app)), app.pieces["plate:ysolde"].art.cards) == (9, 9)


@pytest.mark.parametrize(
    "setup",
    [
        table_for(BRIDGE, "A", "A", None),
        table_for(HEARING, "A", "B", "C", None),
        table_for(BRIDGE, None, None, "A"),
        table_for(TOWER, "A", None),
        table_for(DUEL, "A", "B", hands=Hands.OPEN),
    ],
    ids=["solo", "shared party", "as the Dealer", "heroic action", "open hands"],
)
def test_a_whole_game_by_mouse_with_no_curtain(app, setup):
    assert not play_to_the_end(app.sit(setup), app.drag, app.click_main)
    assert app.saved_match().outcome is not None


@pytest.mark.parametrize(
    ("setup", "people"),
    [
        (table_for(BRIDGE, "A", "B", "C", hands=Hands.PRIVATE), "ABC"),
        (table_for(BARROW, "A", "B", "C", "D", None, hands=Hands.PRIVATE), "ABCD"),
        (table_for(HEARING, "A", None, "A", "B", hands=Hands.PRIVATE), "AB"),
        (table_for(TOWER, "A", "B"), "AB"),
    ],
    ids=["three friends", "four friends", "with an AI between", "heroic action"],
)
def test_a_whole_hot_seat_game_costs_each_person_one_curtain_a_round(app, setup, people):
    curtains = play_to_the_end(app.sit(setup), app.drag, app.click_main)
    assert set(curtains.values()) == {1}
    assert {name for _, name in curtains} == set(people)
    assert app.saved_match().outcome is not None


def test_a_shared_party_sits_as_one_against_a_human_dealer(app):
    curtains = play_to_the_end(app.sit(table_for(BRIDGE, "A", "B", "C")), app.drag, app.click_main)
    assert [name for status, name in curtains if status.endswith("Round 1")] == ["A", "C"]


def test_a_whole_game_by_keyboard_alone(app):
    app.sit(table_for(BRIDGE, "A", "A", None))
    play_to_the_end(app, app.carry_by_keys, lambda: app.press("Space"))
    assert app.saved_match().outcome.winner == 1
    assert app.press("Space").table.controller.match.outcome is None


def test_twelve_foes_take_a_dealer_four_presses_to_reach_the_reveal(app):
    """Novices never revise, so there is only one pass."""
    fill_trays(app.sit(table_for(GATE, *[None] * 6, "A", level="novice")).press("Space")).press(
        "Space"
    )
    assert app.table.frame.phase == "Revise"
    app.press("Space")
    assert app.log.count(" shows ") == 18


def test_going_on_keeps_hands_and_wounds_and_the_dealer_can_change(app):
    fill_trays(app.sit(table_for(BRIDGE, "A", "A", None)).press("Space")).press("Space")
    while app.table.frame.phase != "Engage":
        app.press("Space")
    cards, trackers = (
        faces_in_hand(app),
        [app.pieces[f"plate:{w}"].art.trackers for w in ("ysolde", "brannoc")],
    )
    app.end_scene("party wins").click("Go on with this party")
    app.click("Seat of The Dealer").choose("Person").click("Hands: Open").click("Begin")
    assert app.table.controller.setup.seating.people == (1, 2)
    assert faces_in_hand(app) == cards
    assert [app.pieces[f"plate:{w}"].art.trackers for w in ("ysolde", "brannoc")] == trackers

    app.end_scene("Nobody wins").click("Go on with this party").click("Scene: Rest")
    app.click("This ends an adventure: +1 level").click("Begin")
    assert app.pieces["plate:ysolde"].art.detail == "Knight · level 3"

    app.click("Go on with this party").click("Scene: Heroic action").click("Hero: Brannoc")
    fill_trays(app.click("Against: A set difficulty").click("Begin")).press("Space").click_main()
    assert "the difficulty of 12" in app.log


def test_a_rematch_is_a_new_deal_of_the_same_table(app):
    setup = table_for(BRIDGE, "A", "A", None)
    first = faces_in_hand(app.sit(setup))
    app.end_scene("party loses").click("Rematch")
    assert app.table.controller.setup == setup
    assert faces_in_hand(app) != first
