"""Our foe abilities. Bob has the smaller deck, and so acts first."""

import pytest

from engines.core.chance import Chance
from engines.games.wildcard.rules.board import Fate
from engines.games.wildcard.rules.preview import change_of, preview_action
from engines.matches.exchanges import exchanges
from engines.party.foes import FoeAbility
from tests.engines.games.wildcard.tables import CLUB, DASH, GAME, MEND, STAB, Table, who

CLUB_ANN = f"play {CLUB} on ann"


def bob(*abilities, size=8, **more):
    return who("Bob", CLUB, size=size, foe_abilities=abilities, **more)


def test_the_grabbed_can_only_fight_their_holder_until_it_is_wounded():
    table = Table(who("Ann", STAB, DASH), foes=[bob("grabs"), who("Cy", size=14)]).do(CLUB_ANN)
    for move in ("move 3", f"play {DASH} to 2", f"play {STAB} on cy", "flee"):
        assert table.refusal(move).startswith("Foe abilities: Ann is grabbed")
    for seed in range(20):
        GAME.apply(table.state.copy(), GAME.random_move(table.view, Chance(seed)))
    assert table.do(f"play {STAB} on bob")["ann"].held_by == ""


@pytest.mark.parametrize("ruling", ["gm set bob zone 6", "gm remove bob", "gm set ann grabbed off"])
def test_a_ruling_ends_a_grab(ruling):
    table = Table(foes=[bob("grabs"), who("Cy", size=14)]).do(CLUB_ANN)
    assert table["ann"].held_by == "bob"
    assert table.do(ruling)["ann"].held_by == ""


def test_poison_puts_two_wounds_on_the_discards():
    table = Table(foes=[bob("poison")]).do(CLUB_ANN)
    for wounds in (3, 4, 4):
        assert table.give_turn("ann").do("pass")["ann"].wounds == wounds
    assert table.hand("ann") == (3, 2)


def test_healing_cures_poison():
    table = Table(who("Ann", MEND), foes=[bob("poison")]).do(CLUB_ANN, f"play {MEND} on ann")
    assert (table["ann"].wounds, table["ann"].poison) == (0, 0)


def test_a_blow_that_guard_stops_neither_grabs_nor_poisons():
    ann = Table(foes=[bob("grabs", "poison")]).do("gm set ann guard 2", CLUB_ANN)["ann"]
    assert (ann.held_by, ann.poison) == ("", 0)


@pytest.mark.parametrize(
    ("ability", "wounds"), [("second attack", [3, 0, 0]), ("area attack", [2, 1, 0])]
)
def test_extra_attacks_land_as_previewed(ability, wounds):
    table = Table(who("Ann"), who("Di"), who("Ed", zone=3), foes=[bob(ability)])
    foreseen = preview_action(table.view, GAME.parse_move(CLUB_ANN)).board
    for board in (foreseen, table.do(CLUB_ANN).board):
        assert [each.wounds for each in board.on_side(0)] == wounds


def test_the_log_sums_a_play_and_its_abilities_up_as_one_exchange():
    table = Table(foes=[bob("second attack", "poison")])
    happened = GAME.apply(table.state, GAME.parse_move(CLUB_ANN))
    [exchange] = exchanges([line for each in happened for line in GAME.narrate(table.view, each)])
    assert exchange.summary == "Bob plays Club on Ann and a second attack: 3 Wounds, poisoned."


def test_advice_on_a_move_says_what_it_brings_near():
    advice = GAME.evaluator.describe(Table(who("Ann", zone=1)).view, GAME.parse_move("move 2"))
    assert advice.reason.startswith("That puts Bob at Medium range.")


def test_a_hero_has_no_use_of_foe_abilities():
    ann = who("Ann", CLUB, size=6, foe_abilities=["second attack"])
    assert Table(ann, foes=[bob("grabs")]).do(f"play {CLUB} on bob")["bob"].wounds == 2


@pytest.mark.parametrize(("move", "left"), [(CLUB_ANN, 0), ("pass", 1)])
def test_regeneration_follows_a_card(move, left):
    assert Table(foes=[bob("regenerates")]).do("gm set bob wounds 1", move)["bob"].wounds == left


def test_one_that_flees_when_hurt_goes_at_more_than_half_its_deck():
    table = Table(who("Ann", STAB), foes=[bob("flees when hurt")]).do("gm set bob wounds 4")
    view, stab = table.give_turn("ann").view, f"play {STAB} on bob"
    assert view.wounds_to_fall("bob") == 1
    assert change_of(view, preview_action(view, GAME.parse_move(stab)).board["bob"]) == "flees"
    assert table.do(stab).board.outcome.fates["bob"] == "fled"


@pytest.mark.parametrize(("role", "fate"), [("leader", Fate.FLED), ("loner", Fate.STANDING)])
@pytest.mark.parametrize("ruling", ["gm set cy state fallen", "gm remove cy"])
def test_only_the_loss_of_a_leader_routs_a_follower(role, fate, ruling):
    table = Table(foes=[bob("flees when leaderless"), who("Cy", foe_role=role)])
    assert table.do(ruling)["bob"].fate is fate


@pytest.mark.parametrize("level", ["novice", "adept"])
@pytest.mark.parametrize(
    ("kind", "target"), [("the weakest", "ann"), ("the strongest", "di"), ("casters", "ed")]
)
def test_the_ai_follows_a_preference(level, kind, target):
    party = who("Ann", size=9), who("Di", size=16), who("Ed", "1/block/joy/lore", size=12)
    table = Table(*party, foes=[bob(f"prefers {kind}")])
    move = GAME.agents[level](table.view, Chance(0))
    assert {part.target for part in move.parts} == {target}


def test_every_ability_has_a_rule_and_a_ready_foe():
    rules = GAME.encounter_rules
    used = {ability for foe in rules.ready(1) for ability in foe.foe_abilities}
    assert used == set(rules.foe_ability_rules) == set(FoeAbility)


@pytest.mark.parametrize(("falling", "dead"), [("dead", ["Ann"]), ("unconscious", [])])
def test_the_fallen_are_dead_only_where_the_scene_says_so(falling, dead):
    table = Table(falling=falling).do("gm set ann state fallen")
    assert GAME.encounter_rules.dead(table.state) == dead
