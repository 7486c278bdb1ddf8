import pytest

from engines.core.decision import Result
from engines.core.errors import IllegalMove
from engines.games.locus.content.cards import Card
from tests.engines.games.locus.tables import GAME, Table, character

BOB = [character("Bob")]


def led_by(**traits):
    return Table([character("Ann", **traits)], BOB)


def refused(table, move, reason):
    before = table.state.copy()
    with pytest.raises(IllegalMove, match=reason):
        table.do(move)
    assert (table.state.board, table.state.cards) == (before.board, before.cards)


def test_survey_readies_everyone_and_refills_only_the_active_player_who_draws_to_seven():
    table = Table()
    pawn = table.put("Pawn")
    table.give("Spark").do(f"play spark on {table['Bob'].handle} retire {pawn.handle}")
    table.do("end discard pawn pawn")
    assert (pawn.is_retired, table["Ann"].fixity, len(table.hand())) == (False, 8, 5)
    table.do("end")
    assert (table["Ann"].fixity, len(table.hand())) == (9, 7)


def test_an_empty_deck_is_not_reshuffled_and_the_hand_stays_playable():
    table = Table()
    table.state.cards.move_all("support:0", "discards:0")
    table.do("end discard pawn", "end", "play pawn")
    assert (len(table.hand()), table.has("Pawn")) == (5, True)


def test_a_twist_lapses_with_its_turn_but_one_in_an_opening_hand_waits_for_its_owner():
    table = Table().give("Windfall").give("Windfall", player=1).do("end")
    assert (table.discards(), table.hand(1).count("windfall")) == (["windfall"], 1)
    assert table.do("end").discards(1) == ["windfall"]


def test_after_combat_only_allies_equipment_and_twists_are_played():
    table = Table().give("Study", "Field", "Stick", "Windfall").attack()
    refused(table, "play pawn", "middle of a combat")
    table.fight_on()
    refused(table, "play study", "no more abilities")
    refused(table, "play field", "no more abilities or locations")
    refused(table, f"attack {table['Bob'].handle} by {table['Ann'].handle}", "consolidate")
    table.do("play pawn", f"play stick on {table['Ann'].handle}", "play windfall")
    assert table.has("Stick")


def test_an_ability_is_paid_in_any_mix_and_equipment_in_fixity_alone():
    table = led_by(fixity=1).give("Spark", "Flamebrand")
    pawn = table.put("Pawn")
    refused(table, f"play spark on {table['Bob'].handle}", "costs 2, and you can pay 1")
    refused(table, f"play flamebrand on {table['Ann'].handle} retire {pawn.handle}", "ability card")
    table.do(f"play spark on {table['Bob'].handle} retire {pawn.handle}")
    assert (table["Ann"].fixity, pawn.is_retired, table.wounds()) == (0, True, (0, 1))


@pytest.mark.parametrize("do_they_retire", [True, False])
def test_allies_travel_only_if_as_many_retire_as_the_cost(do_they_retire):
    table = Table().give("Caldera")
    pawns = [table.put("Pawn").handle for _ in "abc"]
    table.put("Field")
    refused(table, f"play caldera retire {pawns[0]}", "only if 2")
    table.do("play caldera" + f" retire {pawns[0]} {pawns[1]}" * do_they_retire)
    assert (table.has("Pawn"), table.has("Field"), table["Ann"].fixity) == (
        do_they_retire,
        False,
        7,
    )


def test_elements_bind_abilities_and_equipment_but_not_allies():
    table = led_by(elements=()).give("Spark", "Flamebrand", "Salamander", "Study")
    refused(table, f"play spark on {table['Bob'].handle}", "needs Flame")
    refused(table, f"play flamebrand on {table['Ann'].handle}", "needs Flame")
    table.do("play study", "play salamander").do(f"play flamebrand on {table['Salamander'].handle}")
    assert table["Flamebrand"].holder == table["Salamander"].handle


def test_armor_limits_equipment_and_an_ally_holds_one():
    table = led_by(armor=1).give("Stick")
    table.put("Stick")
    table.put("Stick", on=table.put("Pawn"))
    table.put("Pawn")
    refused(table, f"play stick on {table['Ann'].handle}", "Armor 1")
    refused(table, f"play stick on {table['Pawn'].handle}", "Armor 1")


def test_good_and_evil_never_stand_together_even_under_a_neutral_character():
    refused(led_by(alignment="good").give("Cultist"), "play cultist", "cannot stand with Ann")
    table = Table().give("Cultist", "Hedge Healer").do("play cultist")
    refused(table, "play hedge-healer", "cannot stand with Cultist")


def test_a_type_requirement_and_a_cost_in_health():
    refused(Table().give("Lightning Lunge"), "play lightning-lunge", "Duelist")
    refused(led_by(health=1).give("Blood Pact"), "play blood-pact", "may not be fatal")


def test_an_ally_with_two_abilities_uses_one_even_if_it_is_readied():
    table = Table()
    torch, cook = table.put("Torchbearer"), table.put("Camp Cook")
    table.do(f"use {torch.handle} 1", f"use {cook.handle} 1 on {torch.handle}")
    refused(table, f"use {torch.handle} 2 discard pawn", "has used an ability")


def test_a_death_in_full():
    heir = character("Heir", alignment="good", fixity=3, locus=4)
    table = Table([character("Ann", health=1), heir], BOB)
    pawn, rat = table.put("Pawn"), table.put("Grave Rat")
    stick, sword = table.put("Stick"), table.put("Flamebrand")
    table.attack().fight_on()
    refused(table, f"claim {sword.handle} {pawn.handle}", "needs Flame")
    refused(table, f"claim {stick.handle} {pawn.handle} {stick.handle} {rat.handle}", "one piece")
    table.do(f"claim {stick.handle} {pawn.handle}")
    assert sorted(table.discards()) == ["ann", "flamebrand", "grave-rat"]
    assert (stick.holder, table["Heir"].fixity, table.board.players[0].locus) == (pawn.handle, 3, 4)
    assert table.board.active == 1, "an attacker who has died skips Consolidate"


def test_two_versions_of_one_person_are_never_in_play_together():
    young, old = (character(name, version_of="Ann") for name in ("Young Ann", "Old Ann"))
    table = Table([young, old, character("Cid")], BOB, in_play=3)
    assert [each.face for each in table.board.players[0].characters] == ["young-ann", "cid"]


def test_the_last_two_falling_together_is_a_draw_and_a_third_player_would_win():
    frail = [[character(name, health=1)] for name in ("Ann", "Bob", "Cid")]
    assert Table(*frail[:2]).attack().fight_on().board.outcome.results == (Result.DRAW,) * 2
    assert Table(*frail).attack().fight_on().board.outcome.winner == 2


@pytest.mark.parametrize(
    ("stats", "winner"), [({"locus": 11, "health": 1}, 0), ({"health": 9}, 1), ({}, None)]
)
def test_ten_quiet_rounds_end_the_match_on_locus_and_then_health(stats, winner):
    table = led_by(**stats).do(*["end"] * 19)
    assert table.board.outcome is None
    outcome = table.do("end").board.outcome
    assert (outcome.winner, outcome.reason) == (winner, "stall")


def test_cards_that_would_trigger_each_other_for_ever_stop():
    echo = {
        "trigger": "hurt",
        "effects": [{"action": "damage", "target": "foes"}, {"action": "heal"}],
    }
    table = Table(cards=[Card(name="Echo", kind="equipment", abilities=[echo])]).give("Spark")
    table.put("Echo")
    table.put("Echo", 1)
    assert table.do(f"play spark on {table['Bob'].handle}").wounds() == (0, 1)


def test_a_free_loop_of_plays_ends_with_the_sixtieth():
    bounce = {"effects": [{"action": "return", "target": "this"}]}
    table = Table(cards=[Card(name="Yo-yo", kind="ally", abilities=[bounce])]).give("Yo-yo")
    refused(table.do(*["play yo-yo"] * 60), "play yo-yo", "sixty plays")


def test_an_ally_that_must_be_sacrificed_is_not_offered_as_the_target():
    table = led_by(types=["Undead"]).give("Bone Scythe")
    table.put("Restless Bones")
    preview = GAME.preview(GAME.view(table.state, 1), GAME.parse_move("play bone-scythe"))
    assert preview.additions["target"] == (table["Ann"].handle,)
