"""What cards do, and being Driven."""

import pytest

from tests.engines.games.wildcard.tables import (
    ANGRY_CLUB,
    BLOCK,
    CLUB,
    DASH,
    MEND,
    STAB,
    Table,
    who,
)


def played(face, target, *others, driven=None, **scene):
    return Table(who("Ann", face, driven=driven), *others, **scene).do(f"play {face} on {target}")


@pytest.mark.parametrize(("driven", "wounds"), [(None, 2), ("joy", 2), ("rage", 3)])
def test_a_card_whose_emotion_drives_its_player_deals_one_more(driven, wounds):
    assert played(ANGRY_CLUB, "bob", driven=driven)["bob"].wounds == wounds


def test_being_driven_also_adds_to_guard_healing_and_moving():
    assert played(BLOCK, "ann", driven="sadness")["ann"].guard == 3
    hurt = Table(who("Ann", MEND, size=6, driven="sadness")).do("adjust ann wounds +4")
    assert hurt.do(f"play {MEND} on ann")["ann"].wounds == 1
    assert Table(who("Ann", DASH, driven="joy")).do(f"play {DASH} to 1")["ann"].zone == 1
    assert Table(who("Ann", DASH)).refusal(f"play {DASH} to 1").startswith("Moving")


def test_a_card_or_the_dealer_changes_what_drives_someone():
    assert played("1/rouse/fear/charm", "cy", who("Cy", size=11))["cy"].driven == "fear"
    foes = [who("Bob", size=12, driven="rage")]
    assert played("2/daunt/fear/menace", "bob", foes=foes)["bob"].driven is None
    assert Table().do("drive ann joy")["ann"].driven == "joy"


def test_guard_adds_up_is_spent_wound_by_wound_and_lapses_at_its_owners_turn():
    table = Table(who("Ann", BLOCK, BLOCK), foes=[who("Bob", STAB, CLUB, size=12)])
    table.do(f"play {BLOCK} on ann; {BLOCK} on ann", f"play {STAB} on ann")
    assert (table["ann"].guard, table["ann"].wounds) == (3, 0)
    assert (table.do("pass").asked, table["ann"].guard) == (("act", "ann"), 0)


def test_what_guard_cannot_stop_goes_through():
    table = Table(who("Ann", BLOCK), foes=[who("Bob", ANGRY_CLUB, size=12, driven="rage")])
    table.do(f"play {BLOCK} on ann", f"play {ANGRY_CLUB} on ann")
    assert table["ann"].wounds == 1


def test_healing_takes_wounds_from_the_hand_before_the_discards():
    table = Table(who("Ann", MEND, size=6)).do("adjust ann wounds +3", "push").give_turn("ann")
    table.do("push").give_turn("ann").do(f"play {MEND} on ann")
    assert (table.state.pain("ann"), table["ann"].wounds) == (0, 1)
    assert table.state.cards.faces_in("discards:ann").count("wound") == 1


def test_an_area_touches_the_targets_side_in_its_zone_alone():
    foes = [who("Bob", size=12, zone=zone) for zone in (4, 4, 5)]
    table = played("4/sweep/joy/menace", "bob-1", foes=foes)
    assert [each.wounds for each in table.board.creatures.values()] == [0, 2, 2, 0]


@pytest.mark.parametrize(
    ("face", "start", "end", "ip"),
    [
        ("1/shove/joy/craft", 4, 6, 9),
        ("2/hook/joy/craft", 6, 4, 9),
        ("2/hook/joy/craft", 5, 4, 9),
        ("2/snare/joy/craft", 5, 5, 7),
    ],
)
def test_foes_are_pushed_pulled_and_delayed(face, start, end, ip):
    bob = played(face, "bob", foes=[who("Bob", size=12, zone=start)])["bob"]
    assert (bob.zone, bob.ip) == (end, ip)


def test_a_push_stops_at_the_end_of_the_line():
    assert played("1/shove/joy/craft", "bob", zones=5)["bob"].zone == 5


def test_nobody_is_hurried_on_to_before_the_present():
    urge = "2/urge/joy/charm"
    table = Table(who("Ann", urge), who("Cy", size=11)).do("adjust cy ip -2")
    assert table.do(f"play {urge} on cy")["cy"].ip == 10


def test_a_card_whose_target_has_just_fallen_is_spent_for_nothing():
    foes = [who("Bob", size=12, falls_at=2), who("Dot", size=12)]
    table = Table(who("Ann", CLUB, CLUB), foes=foes).do(f"play {CLUB} on bob; {CLUB} on bob")
    assert (table["bob"].fate, table["bob"].wounds, table["ann"].ip) == ("fallen", 2, 6)
