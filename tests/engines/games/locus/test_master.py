"""Positions in which the right play takes a plan, a count or the exact odds."""

import pytest

from engines.core.chance import Chance
from engines.core.phrases import slug
from engines.games.locus.rules.moves import Attack, End
from engines.games.locus.rules.state import hand_of, support_of
from tests.engines.games.locus.tables import GAME, Table, character


def choice(table, level="master", seed=0):
    return GAME.agents[level](GAME.view(table.state, table.board.decision.seat), Chance(seed))


def table_with(*hand, ann=None, bob=None):
    """One character each, and in Ann's hand only these."""
    table = Table([character("Ann", **ann or {})], [character("Bob", **bob or {})])
    table.state.cards.move_all(hand_of(0), support_of(0))
    return table.give(*hand)


def enforce(table, level):
    while table.question == "enforce" and not isinstance(
        move := choice(table, level), Attack | End
    ):
        table.do(move)
    return table


@pytest.mark.parametrize(("level", "wins"), [("master", True), ("adept", False)])
def test_a_kill_that_needs_the_whole_turn_in_order_is_found(level, wins):
    table = table_with("Fireball", "Tailwind", "Melt", ann={"fixity": 2}, bob={"health": 2})
    table.put("Torchbearer")
    assert (enforce(table, level).board.outcome is not None) == wins


def test_equipment_goes_to_an_ally_who_is_then_taken_into_the_fight():
    table = table_with("Granite Maul", ann={"armor": 0, "personality": 1})
    _, smith, _ = table.put("Pawn"), table.put("Quarry Mule"), table.put("Pawn")
    assert choice(enforce(table, "master")).allies == (smith.handle,)


def test_a_round_is_won_with_the_one_ally_that_is_enough():
    table = table_with()
    pawn, badger = table.put("Pawn"), table.put("Grey Badger")
    table.dice(4, 1, 5, 1).attack(pawn, badger)
    assert (choice(table).ally, choice(table, "adept").ally) == (badger.handle, pawn.handle)


@pytest.mark.parametrize(("roll", "move"), [((1, 1), "play second-chance"), ((6, 1), "pass")])
@pytest.mark.parametrize("seed", range(3))
def test_a_reroll_is_judged_by_its_odds_and_not_by_how_one_deal_falls(roll, move, seed):
    table = table_with("Second Chance", bob={"combat_level": 4})
    table.dice(*roll, 3, 2, 1, 1).attack()
    assert str(choice(table, seed=seed)) == move


@pytest.mark.parametrize(("ally", "deflects"), [("Sapling", True), ("Hedge Healer", False)])
def test_an_ally_deflects_if_it_is_worth_less_than_the_wound(ally, deflects):
    table = table_with(bob={"combat_level": 4})
    table.lead(0).health = 8
    for _ in range(3):
        table.put("Pawn")
    table.dice(1, 1, 5, 5, 5, 5).attack(table.put(ally))
    while table.question == "add":
        table.do("pass")
    assert bool(choice(table).allies) == deflects


@pytest.mark.parametrize(("shown", "is_kept"), [("Pawn", False), ("Granite Maul", True)])
def test_what_is_kept_depends_on_a_count_of_what_is_left_to_draw(shown, is_kept):
    table = table_with("Fireball").attack().fight_on()
    faces = table.matchup.faces[0][1]
    faces[:] = ["fireball"] + ["pawn", "granite-maul"] * 40
    table.state.cards.create("discards:0", [slug(shown)] * 40)
    assert (choice(table) == End()) == is_kept


def test_hints_weigh_the_masters_move():
    table = table_with("Fireball", "Tailwind", "Melt", ann={"fixity": 2}, bob={"health": 2})
    table.put("Torchbearer")
    assert choice(table, "adept") != choice(table)
    assert choice(table) in GAME.candidates(GAME.view(table.state, table.board.decision.seat))
