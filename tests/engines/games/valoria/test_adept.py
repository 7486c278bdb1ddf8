"""The adept makes no move that a person would see at once to be silly."""

from engines.core.chance import Chance
from engines.games.valoria.ai.adept_values import Planner
from tests.engines.games.valoria.scenes import GAME, Table, foe, hero


def choice(table):
    return str(GAME.agents["adept"](GAME.view(table.state, table.board.decision.seat), Chance(0)))


def mage():
    return hero("mage", weapons=["Dagger"], mind=4)


def test_a_mage_does_not_walk_into_the_pack_to_finish_a_foe_behind_it():
    brutes = [foe(name, body=4, weapons=["Great Axe"]) for name in ("Ug", "Og", "Ag")]
    table = Table(mage(), [*brutes, foe("Far")], apart=6).holding("ann", "10S", "5S")
    table.play("wounds far 9")["far"].space = table["ann"].space + 15
    assert choice(table).startswith("cast 10S")
    assert choice(table.play(choice(table), "55555"[: table.pool(choice(table))[0]])) == "move 6"


def test_a_mage_with_only_a_knife_leaves_the_melee_to_an_ally_but_fights_when_alone():
    def step(party):
        table = Table(party, apart=7).holding("ann").play("defend")
        return int(choice(table).split()[1]) - table["ann"].space

    assert step([mage(), hero(name="Bo")]) < 0 < step([mage()])


def test_a_mage_at_bay_uses_a_spell_before_the_knife():
    assert choice(Table(mage()).holding("ann", "10C").play("wounds ann 3")) == "cast 10C ann"


def test_two_archers_who_are_out_of_range_close_in():
    table = Table(hero(weapons=["Short Bow"]), [foe(weapons=["Short Bow"])], apart=20).turn("ann")
    assert choice(table) == f"move {table['ann'].space + 5}"


def test_a_foe_is_not_blown_away_from_the_friends_who_are_beating_it():
    def gain(party):
        table = Table(party, apart=1).holding("ann", "10D")
        return Planner(table.state).shove(table["orc"], 6)[1]

    assert gain([mage(), hero(name="Bo"), hero(name="Cy")]) < 0 < gain([mage()])


def test_a_flask_is_not_thrown_at_a_foe_whom_fire_cannot_hurt():
    proof = [{"name": name, "power": "resistance", "subject": "fire"} for name in ("A", "B")]
    thrower = hero(items=["Fire Flask"])
    assert choice(Table(thrower, apart=4).turn("ann")) == "item fire-flask orc"
    assert choice(Table(thrower, [foe(abilities=proof)], apart=4).turn("ann")) == "move 14"
