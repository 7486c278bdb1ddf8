import pytest

from engines.core.chance import Chance
from engines.core.scene_parts import scene_parts
from engines.games.valoria.ai.adept import candidates
from engines.games.valoria.content.characters import ready_foes
from engines.games.valoria.game import VALORIA as GAME
from engines.games.valoria.rules import moves
from engines.party.foes import FoeAbility, FoeRole
from tests.engines.games.valoria.scenes import Table, foe, gifted, hero

HIT, MISS = "511 11", "111 11"


def against(*abilities, party=None, **changes):
    return Table(party or hero(), [foe(foe_abilities=abilities, **changes)])


def hit_by(*abilities, party=None):
    return against(*abilities, party=party).turn("orc").play("attack ann short-sword", HIT)


def test_a_grabbed_hero_stays_and_defends_badly_until_she_hits_back():
    table = hit_by("grabs")
    assert "Ann is grabbed." in table.log
    table.play("end")
    assert table.refusal("move 12") == "Ann is grabbed, and cannot move."
    assert table.play("attack orc short-sword", MISS).pool("attack ann short-sword") == (3, 1)
    table.play("end").play("attack orc short-sword", HIT)
    assert table.pool("attack ann short-sword") == (3, 2)


@pytest.mark.parametrize("move", ["move 17", "gm set ann grabbed off", "wounds orc 12"])
def test_a_grab_ends_when_the_grabber_leaves_or_the_gm_says_so(move):
    assert not hit_by("grabs").play(move)["ann"].grabbed_by


def test_poison_wounds_twice_and_is_not_carried_over():
    table = hit_by("poison", party=hero(items=["Healing Draught"]))
    wounds = [table.turn("ann").play("end")["ann"].wounds for _ in range(3)]
    assert wounds == [3, 4, 4]
    assert not hit_by("poison").next_scene()["ann"].poison


def test_healing_ends_poison_and_resistance_keeps_it_out():
    table = hit_by("poison", party=hero(items=["Healing Draught"])).turn("ann")
    assert table.play("item healing-draught ann").play("end")["ann"].wounds == 0
    assert not hit_by("poison", party=gifted("resistance", "poison"))["ann"].poison


def test_poison_can_end_the_fight():
    table = hit_by("poison").play("wounds ann 4").turn("ann").play("end")
    assert table.board.outcome.fates["ann"] == "down"


def test_a_second_attack_comes_once_a_turn():
    table = hit_by("second attack").play("attack ann short-sword", MISS)
    assert table.refusal("attack ann short-sword") == "Orc has no action left this turn."
    assert not table.turn("orc").play("attack ann short-sword", MISS).board.has_acted


def test_an_area_attack_catches_only_those_beside_the_target():
    table = against("area attack", party=[hero(), hero(name="Bo"), hero(name="Cy")])
    table.turn("cy").play("move 10").turn("orc").play("attack ann short-sword", HIT)
    assert [table[who].wounds for who in ("ann", "bo", "cy")] == [2, 1, 0]


def test_fire_stops_regeneration_for_a_turn():
    table = against("regenerates", party=hero(items=["Fire Flask"])).turn("ann")
    assert table.play("item fire-flask orc").turn("orc")["orc"].wounds == 2
    assert table.turn("ann").turn("orc")["orc"].wounds == 1


def test_a_foe_flees_at_half_its_wounds_and_is_not_counted_as_down():
    table = against("flees when hurt", wounds=5).turn("ann").play("attack orc short-sword", HIT)
    assert table.board.outcome is None
    table.play("wounds orc 3")
    assert table.board.outcome.fates == {"ann": "standing", "orc": "fled"}
    assert GAME.encounter_rules.downed(table.state) == []


def test_followers_flee_with_their_leader_until_the_gm_brings_them_back():
    runt = foe("Runt", foe_abilities=["flees when leaderless"])
    assert Table(hero(), [runt])["runt"].is_up
    table = Table(hero(), [foe("Chief", foe_role="leader"), runt, foe()]).play("wounds chief 12")
    assert table["runt"].has_fled
    assert table.play("wounds runt 0")["runt"].is_up


@pytest.mark.parametrize(
    ("preference", "target"),
    [("prefers the weakest", "ann"), ("prefers the strongest", "bo"), ("prefers casters", "cy")],
)
def test_every_ai_follows_a_preference(preference, target):
    party = [hero(body=1), hero(name="Bo", body=5), hero("mage", "Cy", body=3)]
    view = GAME.view(against(preference, party=party).turn("orc").state, 1)
    chosen = [*(agent(view, Chance(1)) for agent in GAME.agents.values()), *candidates(view)]
    assert {move.target for move in chosen if isinstance(move, moves.Attack)} == {target}


def test_the_ready_foes_use_every_ability_and_each_has_its_lines():
    assert {a for each in ready_foes() for a in each.foe_abilities} == set(FoeAbility)
    told = {(f.name, name) for f in scene_parts("valoria").families for name in f.arrivals}
    assert told == {(f.family, f.name) for f in ready_foes() if f.foe_role is not FoeRole.FOLLOWER}
