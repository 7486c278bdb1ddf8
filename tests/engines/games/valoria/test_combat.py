import pytest

from engines.core.errors import FacedownError
from engines.games.valoria.content.checks import successes
from engines.games.valoria.content.spells import COURT, standard_spells
from engines.games.valoria.rules.damage import blow, weapon_of, wounds_of
from tests.engines.games.valoria.scenes import Table, foe, hero

STRIKE = "attack orc short-sword"


def test_initiative_goes_by_successes_then_body_then_heroes():
    table = Table([hero(), hero(name="Bo", body=3)], [foe(), foe(body=3), foe(), foe(body=3)])
    keys = [
        (-successes(f.initiative), -f.sheet.body, f.side)
        for f in map(table.__getitem__, table.board.order)
    ]
    assert keys == sorted(keys)


def test_a_turn_is_one_move_and_one_action_in_either_order():
    table = Table(hero(), apart=10).turn("ann")
    assert (table["ann"].space, table["orc"].space) == (8, 18)
    assert "up to five" in table.refusal("move 14")
    assert "moved already" in table.play("move 13").refusal("move 12")
    assert table.play("defend").asked == ("turn", "orc")
    assert "no action left" in table.play("defend").refusal("defend")
    assert table.play("move 14").asked == ("turn", "ann")


@pytest.mark.parametrize(("dice", "wounds"), [("522 62", 0), ("562 62", 2), ("565 62", 3)])
def test_a_tie_misses_and_a_clean_hit_deals_one_more(dice, wounds):
    assert Table(hero()).turn("ann").play(STRIKE, dice)["orc"].wounds == wounds


@pytest.mark.parametrize(
    ("weapon", "ours", "theirs", "wounds"),
    [
        ("Long Sword", {}, {}, 3),
        ("Long Sword", {"shield": True}, {}, 2),
        ("Great Axe", {}, {"armour": "Leather", "shield": True}, 1),
        ("Dagger", {}, {"armour": "Full Plate"}, 1),
        ("Flail", {}, {"shield": True}, 2),
        ("Mace", {}, {"tags": ["Undead"]}, 3),
    ],
)
def test_damage(weapon, ours, theirs, wounds):
    sheet = hero(weapons=[weapon], **ours)
    assert wounds_of(blow(sheet, foe(**theirs), sheet.weapons[0])) == wounds
    assert wounds_of(blow(sheet, foe(), weapon_of(sheet, "unarmed"))) == 1


@pytest.mark.parametrize(
    ("weapon", "body", "furthest"),
    [
        ("mace", 2, 1),
        ("staff", 2, 2),
        ("dagger", 2, 5),
        ("spear", 2, 2),
        ("spear", 3, 10),
        ("long-bow", 3, 20),
        ("long-bow", 2, -1),
    ],
)
def test_range(weapon, body, furthest):
    table = Table(hero(weapons=[weapon], body=body)).turn("ann")
    table["ann"].space = 1
    for distance in range(24):
        table["orc"].space = 1 + distance
        assert bool(table.refusal(f"attack orc {weapon}")) == (distance > furthest)


def test_a_crossbow_reloads_a_thrown_dagger_is_gone_and_a_shield_takes_a_hand():
    table = Table(hero(weapons=["Light Crossbow", "Dagger", "Dagger"]), apart=3).turn("ann")
    assert "reloaded" in table.play("attack orc light-crossbow").turn("ann").refusal(
        "attack orc light-crossbow"
    )
    assert not table.play("reload light-crossbow").turn("ann").refusal("attack orc light-crossbow")
    table.play("attack orc dagger").turn("ann").play("attack orc dagger").turn("ann")
    assert "thrown" in table.refusal("attack orc dagger")
    assert "two hands" in Table(hero(weapons=["Staff"], shield=True)).turn("ann").refusal(
        "attack orc staff"
    )


def test_shooting_beside_a_foe_costs_a_die():
    pools = [
        Table(hero(weapons=["Sling"]), apart=n).turn("ann").pool("attack orc sling")[0]
        for n in (1, 2)
    ]
    assert pools == [1, 2]


def test_defend_lasts_until_the_next_turn_and_assist_for_one_action():
    table = Table([hero(), hero(name="Bo"), hero(name="Cy")]).turn("ann").play("defend").turn("orc")
    assert table.pool("attack ann short-sword") == (3, 3)
    assert not table.turn("ann")["ann"].is_defending
    assert table.turn("bo").play("assist ann")["ann"].is_assisted
    assert table.turn("ann").pool(STRIKE) == (4, 2)
    assert table.play("defend").turn("ann").pool(STRIKE) == (3, 2)
    table["bo"].is_assisted, table["cy"].space = True, table["ann"].space - 6
    assert "already" in table.refusal("assist bo")
    assert "six spaces away" in table.refusal("assist cy")


def test_items_are_used_up_for_good():
    table = Table(hero(items=["healing draught", "FIRE FLASK"])).play("wounds ann 3").turn("ann")
    table.play("item healing-draught ann").turn("ann").play("item fire-flask orc")
    assert (table["ann"].wounds, table["orc"].wounds) == (1, 2)
    assert "no such item" in table.next_scene().turn("ann").refusal("item fire-flask orc")


@pytest.mark.parametrize(
    ("card", "needed", "wounds"),
    [("4S", 1, 1), ("5S", 1, 2), ("9S", 1, 2), ("10S", 1, 3), ("JS", 2, 3), ("AS", 3, 3)],
)
def test_a_spade_passes_armour_and_is_spent_even_if_it_fails(card, needed, wounds):
    for passes in (True, False):
        table = Table(hero("mage", mind=3), [foe(protection=4)]).holding("ann", card)
        table.play(f"cast {card} orc", ("5" * (needed - (not passes))).ljust(3, "2"))
        assert (table["orc"].wounds, table.state.hand("ann")) == (wounds * passes, ())


def test_a_club_absorbs_a_diamond_moves_and_a_bard_casts_with_spirit():
    table = Table(hero("bard", spirit=1)).holding("ann", "5C", "5D").play("cast 5C ann", "5")
    table.turn("orc").play("attack ann short-sword", "555 22").turn("ann")
    assert (table["ann"].wounds, table["ann"].ward) == (1, 0)
    there = table["orc"].space
    assert "up to four" in table.refusal(f"cast 5D orc to {there + 5}")
    assert table.play(f"cast 5D orc to {there + 4}", "6")["orc"].space == there + 4


def test_face_cards_reach_a_crowd_stun_and_hex():
    assert len({standard_spells().castings[face].spell.name for face in COURT}) == 12
    table = Table(hero("mage", mind=3), [foe(), foe("Imp"), foe("Far")]).holding("ann", "QC", "KS")
    table["far"].space += 3
    table.play("cast QC orc", "552")
    assert [(f.wounds, f.boon) for f in table.board.fighters.values()] == [
        (0, 0),
        (1, -2),
        (1, -2),
        (0, 0),
    ]
    table.turn("ann").play("cast KS imp", "555")
    while table.board.actor.id != "imp":
        table.play("end")
    assert "no action left" in table.refusal("defend")
    assert table.turn("imp").pool("attack ann short-sword")[0] == 1


def test_a_fight_ends_by_defeat_flight_surrender_or_a_hundred_rounds():
    assert (
        Table(hero()).play("wounds orc 11").turn("ann").play(STRIKE, "522 22").board.outcome.winner
        == 0
    )
    assert Table(hero()).turn("ann").play("flee").board.outcome.fates == {
        "ann": "fled",
        "orc": "standing",
    }
    assert Table(hero()).turn("orc").play("yield").board.outcome.winner == 0
    table = Table(hero())
    for _ in range(200):
        table.play("end")
    assert (table.board.round, table.board.outcome.winner) == (100, None)


def test_a_ruling_that_fells_the_attacker_ends_the_roll():
    table = Table([hero("warrior"), hero(name="Bo")]).turn("ann").play(STRIKE, "222 22")
    assert table.play("wounds ann 5").asked[0] == "turn"


def test_wounds_and_hands_carry_over_and_a_camp_mends_them():
    first = Table([hero("mage"), hero(name="Bo")]).play("wounds bo 5").holding("ann", "2H", "2S")
    camp = first.next_scene(kind="rest")
    assert (camp["bo"].wounds, set(camp.state.hand("ann"))) == (5, {"2H", "2S"})
    assert "only healing" in camp.refusal("cast 2S bo")
    assert "once today" in camp.play("tend bo", "56").refusal("tend bo")
    camp.play("cast 2H bo", "52").play("end")
    assert (camp["bo"].wounds, camp["bo"].is_tended, len(camp.state.hand("ann"))) == (1, False, 3)


def test_a_party_that_is_all_down_must_rest():
    beaten = Table(hero()).play("wounds ann 5")
    with pytest.raises(FacedownError, match="must rest"):
        beaten.next_scene()
    assert beaten.next_scene(kind="rest").next_scene()["ann"].wounds == 3
