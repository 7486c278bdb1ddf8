"""Rules of the source that are easy to get wrong, each with the value that the source gives."""

import pytest

from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.games.t13.content.rule_links import Rule
from tests.engines.games.t13.tables import GAME, Table, sheet
from tests.support.scoring import enter, keeping_score

ANY_TYPE = {"types_by_annex": False}


def chase(*difficulties, **scene):
    stages = [{"name": f"Stage {n}", "difficulty": n} for n in difficulties]
    return Table(**{"kind": "chase", "stages": stages} | scene)


def distract(table, who, count=1):
    return table.play(*[f"wound {who} distract clubs"] * count)


def told(table):
    view = GAME.view(table.state, 1)
    return " ".join(line.text for event in table.log for line in GAME.narrate(view, event))


def test_a_healed_maim_is_a_flesh_wound_and_costs_a_card():
    table = Table().give("ann", "QH 2S 3S").play("wound ann maim clubs", "heal QH on ann")
    assert (table.wounds("ann"), table.asked) == (["flesh"], ("ann", "bleed"))
    assert (table.play("discard 2S").wounds("ann"), table.pool("ann")) == ([], ("3S",))


def test_a_rest_heals_by_one_class_too():
    table = Table().play("wound ann maim clubs", "wound ann distract clubs", "end-scene party")
    [ann] = GAME.encounter_rules.rested(GAME.carry_over(table.state)).party
    assert [wound.level for wound in ann.wounds] == [1]


def test_a_distract_that_the_attack_leaves_lowers_the_defence():
    table = distract(Table().give("ann", "10H").give("bob", "JC"), "bob", 2)
    table.play("attack 10H on bob", "defend JC")
    assert (table.wounds("bob"), table.board.attack.trail[1].totals) == (["mortal"], (9, 10))
    assert "Distracted: J♣ counts as 9" in told(table)


@pytest.mark.parametrize(
    ("face", "pips"), [("AS", 13), ("QS", 11), ("9S", 7), ("5S", 4), ("4S", 0)]
)
def test_a_distract_lowers_a_stunt_and_is_spent(face, pips):
    table = distract(chase(4, 60).give("ann", face), "ann")
    move = GAME.parse_move(f"stunt {face}")
    foreseen = GAME.preview(GAME.view(table.state, 1), move).calculations["play"]
    table.play(str(move))
    assert (table.last("attempted").attempt.pips, foreseen.value) == (pips, pips)
    assert table.wounds("ann") == []


def test_a_distract_lowers_a_card_played_on_a_snare():
    table = Table([sheet("Ann", attack="snare")]).strike("8C").give("bob", "9C 10C")
    with pytest.raises(IllegalMove, match="A Distract lowers"):
        distract(table, "bob").play("free 9C on bob")
    assert table.play("free 10C on bob")["bob"].snares[0].is_loosened
    assert table.wounds("bob") == ["maim"]


def test_a_distract_raises_a_heal_played_on_its_bearer():
    table = Table([sheet("Ann"), sheet("Al")]).give("ann", "QH").play("wound al mortal clubs")
    assert distract(table, "al").play("heal QH on al").wounds("al") == ["cripple"]


def test_a_distract_raises_a_card_from_the_deck():
    table = Table([sheet("Ann", attack="kick")]).stack("QD 2H 2C").strike("2D")
    assert table.wounds("bob") == ["carnage"]
    assert "A Distract raises the Q♦." in told(table)


def test_pips_are_soaked_unasked_and_cost_grt():
    table = Table(foes=[sheet("Bob", rook=146)]).strike("2S")
    assert (table.last("met").verdict, table.last("met").grt, table.landed()) == (
        "rolled",
        1,
        [],
    )


def test_a_soak_card_does_not_keep_the_attackers_flush():
    shield = {"name": "Shield", "boon": 96, "mode": "cards"}
    table = Table(foes=[sheet("Bob", defences=[shield])]).give("bob", "5H 8D")
    assert table.strike("10S QS", "bob", "soak 5H:1 8D:2").landed() == ["flesh", "maim"]


@pytest.mark.parametrize("stakes", ["low", "medium", "high"])
def test_spare_successes_are_held_from_stage_to_stage_until_spent(stakes):
    table = chase(8, 20, 60, stakes=stakes).give("ann", "KS").play("stunt KS", "pass")
    assert table["ann"].progress.levels == 2
    table.give("ann", "QS 8H 2D").play("use 2", "prepare QS", "pass", "stunt 8H")
    assert table["ann"].progress[0::3] == (2, 2 + 3 * (stakes == "low"))


def test_held_successes_go_on_a_draw_or_on_wounds():
    table = chase(8, 60).give("ann", "KS 8H").play("stunt KS", "pass", "attack 8H on bob", "pass")
    assert (table.landed(), table["ann"].progress.levels) == (["mortal"], 0)
    table = chase(8, 60).give("ann", "KS 8H").play("stunt KS", "pass", "use 1 for cards")
    assert (len(table.pool("ann")), table["ann"].progress.levels) == (5, 0)


def test_in_a_task_each_keeps_the_successes_that_they_earned():
    table = chase(8, 8, 60, kind="task", party=[sheet("Ann"), sheet("Al")], foes=[])
    table.give("ann", "KS").give("al", "10S").play("stunt KS", "stunt 10S")
    assert (table["ann"].progress.levels, table["al"].progress.levels) == (2, 1)


@pytest.mark.parametrize(("annex", "pips"), [(1, 21), (2, 18)])
def test_a_talent_or_better_makes_a_straight_in_any_play(annex, pips):
    table = chase(60).prepare("ann", "5S 6H").give("ann", "7C").play(f"use {annex}", "stunt 7C")
    assert table.last("attempted").attempt.pips == pips


def test_a_maim_beyond_the_slots_takes_a_nimbed_before_an_umbral():
    modifiers = [{"name": "Dark", "source": "umbral", "pips": 1}, {"name": "Bright", "pips": 2}]
    table = Table([sheet("Ann", "talent", annex={"modifiers": modifiers})])
    assert table.play(*["wound ann maim clubs"] * 9)["ann"].edge(0).pips == 1
    assert table.play("wound ann maim clubs")["ann"].edge(0).pips == 0
    assert "takes Bright from Ann’s First, and drops it a tier." in told(table)
    assert "takes Dark from Ann’s First." in told(table)
    assert table.play("mend ann 1", "mend ann 1")["ann"].edge(0).pips == 3


def test_a_cripple_that_comes_of_healing_locks_even_the_last_annex():
    table = Table([sheet("Ann", annexes=["Knife"])]).give("ann", "AH")
    table.play("wound ann mortal clubs", "heal AH on ann")
    assert (table["ann"].ready_annexes(), table["ann"].is_in) == ([], True)


@pytest.mark.parametrize(
    ("move", "wounds"),
    [
        ("attack 2D on bob as lecture", ["lecture"] * 3),
        ("attack 2S on bob as duck", ["duck"] * 2),
        ("attack 8S on bob", ["pound"] * 3),
        ("attack 8S on bob as snare", ["snare"]),
    ],
)
def test_without_types_by_annex_a_card_makes_any_type_of_its_suit(move, wounds):
    table = Table(options=ANY_TYPE).give("ann", "2D 2S 8S").play(move, "pass")
    assert [wound.type for wound in table["bob"].wounds] == wounds
    assert str(GAME.parse_move(move)) == move


@pytest.mark.parametrize(("options", "kind"), [(ANY_TYPE, "rip"), ({}, "duck"), (ANY_TYPE, "x")])
def test_a_type_that_cannot_be_made_is_refused(options, kind):
    with pytest.raises(IllegalMove) as refusal:
        Table(options=options).give("ann", "2D").play(f"attack 2D on bob as {kind}")
    assert refusal.value.rule == Rule.TYPES


def test_keeping_score_asks_for_the_type_where_the_annex_does_not_set_it():
    match = keeping_score(GAME, GAME.encounters()[0].but(options=ANY_TYPE))
    enter(match, "ines-varga-rolls=34; captain-roake-rolls=55")
    log = enter(match, "action=play-one-card; cards=AS; type=snare; defence=one-card; cards.2=AC")
    assert "Type Snare" in " ".join(log.split())


@pytest.mark.parametrize("seed", range(6))
def test_an_ordeal_with_every_departure_switched_plays_to_an_end(seed):
    options = ANY_TYPE | {"may_decline_soak": True, "round_phases": 0, "carnages": 9}
    cast = [sheet(name, rook=40, defences=["Buckler"]) for name in "ABCD"]
    table, chance = Table(cast[:2], cast[2:], options=options), Chance(seed)
    while decision := GAME.decision(table.state):
        agent = GAME.random_move if chance.below(2) else GAME.agents["adept"]
        table.play(str(agent(GAME.view(table.state, decision.seat), chance)))
    assert "Type" in told(table)
