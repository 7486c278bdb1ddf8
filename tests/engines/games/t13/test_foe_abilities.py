import pytest

from engines.core.chance import Chance
from engines.core.scene_parts import scene_parts
from engines.games.t13.ai.adept import best_move, candidates
from engines.games.t13.content.characters import ready_characters
from engines.games.t13.game import T13 as GAME
from engines.games.t13.rules.moves import Play, Purpose
from engines.matches.exchanges import exchanges
from engines.party.foes import FoeAbility
from tests.engines.games.t13.tables import Table, sheet


def against(*abilities, party=None, **changes):
    return Table(party, [sheet("Bob", foe_abilities=abilities, **changes)])


def bitten(*abilities):
    """Bob has given Ann a Maim, and the second Phase has begun."""
    return against(*abilities).give("bob", "8S").play("pass", "attack 8S on ann", "pass")


def idle(table, phases):
    until = table.board.elapsed + phases
    while table.board.elapsed < until:
        table.play("pass")
    return table


def summaries(table):
    view = GAME.view(table.state, table["ann"].seat)
    lines = [line for event in table.log for line in GAME.narrate(view, event)]
    return [each.summary for each in exchanges(lines)]


def test_the_grabbed_cannot_defend_until_the_foe_is_wounded():
    table = bitten("grabs").give("ann", "8H AC").give("bob", "9S")
    assert "Bob attacks Ann: a Maim, a grab." in summaries(table)
    table.play("pass", "attack 9S on ann")
    assert (table.last("met").target, table.wounds("ann")) == ("ann", ["maim", "maim"])
    table.play("attack 8H on bob", "pass")
    assert not table["ann"].grabbed_by


@pytest.mark.parametrize(
    "ruling", ["mend ann all", "gm set ann grabbed off", "gm set bob state fled"]
)
def test_a_ruling_ends_a_grab(ruling):
    assert not bitten("grabs").play(ruling)["ann"].grabbed_by


def test_a_grab_ends_with_the_round():
    table = idle(bitten("grabs"), 8)
    assert table["ann"].grabbed_by == "bob"
    assert not idle(table, 1)["ann"].grabbed_by


def test_poison_gives_three_distracts_unless_a_heal_cures_it():
    table = idle(bitten("poison"), 4)
    assert table.wounds("ann") == ["maim", "distract", "distract", "distract"]
    assert "Poison works on Ann: a Distract." in summaries(table)
    cured = bitten("poison").give("ann", "AH").play("heal AH on ann")
    assert "distract" not in idle(cured, 2).wounds("ann")


def test_a_second_attack_comes_from_the_deck_and_may_be_defended():
    table = against("second attack").give("bob", "8S").give("ann", "KC").stack("QH")
    table.play("pass", "attack 8S on ann", "pass")
    assert (table.asked, table.board.attack.blows[0].face) == (("ann", "defend"), "QH")
    assert table.play("defend KC").wounds("ann") == ["maim"]
    assert "Bob attacks Ann again: no wound." in summaries(table)


@pytest.mark.parametrize("level", ["novice", "adept"])
def test_an_area_attack_takes_everyone_for_nothing(level):
    table = against("area attack", party=[sheet("Ann"), sheet("Cat")]).give("bob", "QS")
    table.stack("2H 3D").play("pass", "pass", "use 1")
    move = GAME.agents[level](GAME.view(table.state, table["bob"].seat), Chance(0))
    assert move.targets == ("ann", "cat")
    assert table.play("attack QS on ann,cat", "pass", "pass").wounds("cat") == ["mortal"]


def test_regeneration_gives_back_a_heart_every_second_phase_and_then_an_annex():
    table = against("regenerates").play("wound bob carnage clubs", "wound bob maim clubs")
    table.play("wound bob cripple clubs", "lock 1")
    assert [idle(table, 2).wounds("bob") for _ in range(4)] == [
        ["mortal", "maim", "cripple"],
        ["maim", "cripple"],
        ["maim"],
        ["maim"],
    ]


def test_a_foe_flees_on_its_turn_with_half_its_hearts_gone():
    table = against("flees when hurt").play("wound bob carnage clubs", "pass")
    assert table.asked == ("bob", "act")
    table.play("wound bob mortal clubs")
    assert (table["bob"].fate, table.board.outcome.winner) == ("fled", 0)
    assert GAME.encounter_rules.downed(table.state) == []


def test_followers_flee_only_if_they_have_lost_a_leader_and_stay_if_brought_back():
    timid = sheet("Bob", foe_abilities=["flees when leaderless"])
    assert idle(Table(foes=[timid]), 1)["bob"].is_in
    table = Table(foes=[timid, sheet("Boss", foe_role="leader"), sheet("Cy")])
    assert table.play("gm set boss state beaten", "pass")["bob"].fate == "fled"
    assert idle(table.play("gm set bob state standing"), 2)["bob"].is_in


def test_abilities_do_nothing_in_the_party():
    table = Table([sheet("Ann", foe_abilities=["grabs", "poison"])]).strike("8S")
    assert (table.wounds("bob"), table["bob"].grabbed_by, table["bob"].poison) == (["maim"], "", 0)


@pytest.mark.parametrize(
    ("preference", "target"), [("the weakest", "cat"), ("the strongest", "dot"), ("casters", "eve")]
)
def test_every_level_but_random_keeps_to_a_preference(preference, target):
    party = [
        sheet("Ann"),
        sheet("Cat"),
        sheet("Dot", "skill", annex={"boon": 60}),
        sheet("Eve", annex={"boon": 40}),
    ]
    table = against(f"prefers {preference}", party=party).give("bob", "AS")
    table.play("wound cat mortal clubs", *["pass"] * 4).stack("2H 3D").play("use 1")
    view = GAME.view(table.state, table["bob"].seat)
    moves = [GAME.agents["novice"](view, Chance(0)), *candidates(view)]
    attacks = [each for each in moves if isinstance(each, Play) and each.purpose is Purpose.ATTACK]
    assert {each.targets[0] for each in attacks} == {target}


def test_the_adept_goes_for_a_leader_whose_followers_would_flee():
    foes = [sheet("Bob", foe_abilities=["flees when leaderless"]), sheet("Boss", foe_role="leader")]
    table = Table(foes=foes).give("ann", "AS").stack("2H 3D").play("use 1")
    assert best_move(table.state).targets[0] == "boss"


def test_the_ready_foes_use_every_ability_and_each_leader_and_loner_has_an_arrival():
    foes = [each for each in ready_characters() if each.family]
    heroes = {each.name for each in ready_characters() if not each.family}
    assert heroes == {"Ines Varga", "Sister Maud", "Wick"}
    assert len({each.glyph for each in foes}) == len(foes) >= 30
    assert {ability for each in foes for ability in each.foe_abilities} == set(FoeAbility)
    arrivals = {(f.name, name) for f in scene_parts("t13").families for name in f.arrivals}
    assert arrivals == {(each.family, each.name) for each in foes if each.foe_role != "follower"}
