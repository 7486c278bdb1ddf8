"""Positions in which one move would be plainly silly."""

import pytest

from engines.games.locus.content.cards import Card
from engines.games.locus.rules.moves import Attack, End
from engines.games.locus.rules.state import hand_of, support_of
from tests.engines.games.locus.tables import Table, character
from tests.engines.games.locus.test_master import choice, table_with

LOST = (1, 1, 5, 5)


def plays(table):
    """What adept does before it attacks or ends the turn, as the first two words of each move."""
    made = []
    while table.question == "enforce" and not isinstance(
        move := choice(table, "adept"), Attack | End
    ):
        made.append(" ".join(str(move).split()[:2]))
        table.do(move)
    return made


def with_allies(table, *names, player=0):
    for name in names:
        table.put(name, player)
    return table


@pytest.mark.parametrize(("allies", "is_played"), [(0, False), (2, False), (4, True)])
def test_personality_is_raised_only_for_allies_who_would_be_left_out(allies, is_played):
    table = with_allies(table_with("Rally"), *["Pawn"] * allies)
    assert plays(table) == (["play rally"] if is_played else [])


@pytest.mark.parametrize(("fixity", "is_played"), [(0, False), (2, True)])
def test_allies_are_not_all_retired_to_pay_for_their_own_boost(fixity, is_played):
    table = with_allies(table_with("Wild Strength", ann={"fixity": fixity}), "Pawn", "Pawn")
    assert bool(plays(table)) == is_played


@pytest.mark.parametrize(("mauls", "is_played"), [(0, True), (4, False)])
def test_an_attack_is_boosted_only_if_it_will_be_made(mauls, is_played):
    table = with_allies(table_with("Tailwind"), *["Granite Maul"] * mauls, player=1)
    assert bool(plays(table)) == is_played
    assert isinstance(choice(table, "adept"), Attack) == is_played


def test_no_dice_are_bought_beyond_the_most_that_can_be_rolled():
    table = table_with()
    table.do(*[f"gm modify {table['Ann'].handle} dice 3 turn"] * 2).give("Tailwind")
    assert plays(table) == []


@pytest.mark.parametrize(("hand", "count"), [((), 0), (("Granite Maul",), 2)])
def test_fixity_is_bought_only_for_a_card_that_needs_it(hand, count):
    assert (
        len(plays(with_allies(table_with(*hand, ann={"fixity": 1}), "Apprentice Smith"))) == count
    )


def test_the_means_for_a_winning_blow_are_not_spent_on_anything_else():
    table = table_with("Tailwind", "Fireball", ann={"fixity": 4}, bob={"health": 2})
    assert (plays(table), table.board.outcome.winner) == (["play fireball"], 0)


@pytest.mark.parametrize(("health", "is_played"), [(1, False), (10, True)])
def test_an_ally_is_not_destroyed_if_its_death_would_be_fatal(health, is_played):
    table = table_with("Scorch", ann={"health": health})
    sprite = table.put("Ember Sprite", 1)
    for _ in range(2):
        table.put("Granite Maul", 1, on=sprite)
    assert bool(plays(table)) == is_played


@pytest.mark.parametrize(("health", "is_played"), [(1, False), (10, True)])
def test_a_foe_is_not_hurt_if_what_it_deals_back_would_be_fatal(health, is_played):
    table = table_with("Fireball", ann={"health": health})
    assert bool(plays(with_allies(table, "Spiked Mail", "Stick", player=1))) == is_played


@pytest.mark.parametrize(("card", "is_played"), [("Lodestone", False), ("Short Sword", True)])
def test_an_ally_is_given_only_equipment_that_works_in_a_combat(card, is_played):
    assert bool(plays(with_allies(table_with(card, ann={"armor": 0}), "Pawn"))) == is_played


@pytest.mark.parametrize("level", ["novice", "adept", "master"])
def test_an_ally_whose_equipment_lowers_personality_is_allowed_for(level):
    lowering = {"action": "modify", "stat": "personality", "amount": -1}
    mask = Card(
        name="Mask", kind="equipment", abilities=[{"trigger": "standing", "effects": [lowering]}]
    )
    table = with_allies(Table(cards=[mask]), "Pawn", "Pawn", player=1)
    table.put("Mask", 1, on=table["Pawn"])
    table.attack()
    assert table.do(choice(table, level)).question == "add"


def test_of_foes_who_stand_alike_the_next_to_play_is_chosen_and_not_the_first_seat():
    table = Table(*([character(name)] for name in ("Ann", "Bob", "Cy"))).do("end")
    table.state.cards.move_all(hand_of(1), support_of(1))
    assert choice(table, "adept").target == table["Cy"].handle
    assert choice(table.give("Fireball", player=1), "adept").terms.target == table["Cy"].handle


def beaten(rival_has, *, lives=2):
    """Ann is on 1 health, with three Pawns assigned, and is about to take 3 damage."""
    stinger = Card(
        name="Stinger",
        kind="equipment",
        abilities=[{"trigger": "win", "effects": [{"action": "damage", "target": "rival"}]}],
    )
    own = [character("Ann", health=1, personality=3), character("Ann II")][:lives]
    table = with_allies(Table(own, [character("Bob")], cards=[stinger]), *rival_has, player=1)
    table.dice(*LOST * 3).attack(*[table.put("Pawn") for _ in range(3)])
    while table.question != "deflect":
        table.defend() if table.question == "defend" else table.do("pass")
    return table


@pytest.mark.parametrize(
    ("rival_has", "lives", "given_up"),
    [(["Salamander"], 2, 0), (["Stinger"], 2, 0), (["Stinger"], 1, 0), (["Salamander"], 1, 3)],
)
def test_allies_do_not_die_for_a_character_that_a_printed_ability_will_kill(
    rival_has, lives, given_up
):
    assert len(choice(beaten(rival_has, lives=lives), "adept").allies) == given_up


@pytest.mark.parametrize(
    "abilities",
    [
        [{"trigger": "activate", "effects": [{"action": "ready", "target": "this"}]}],
        [{"trigger": "activate", "effects": [{"action": "ready", "target": "allies"}]}],
        [{"trigger": "activate", "effects": [{"action": "return", "target": "this"}]}],
        [{"effects": [{"action": "return", "target": "this"}]}],
        [{"effects": [{"action": "return", "target": "ally"}]}],
        [
            {"effects": [{"action": "destroy", "target": "this"}]},
            {"trigger": "dies", "effects": [{"action": "recover"}]},
        ],
    ],
)
def test_an_ally_that_readies_or_returns_itself_is_not_played_round_and_round(abilities):
    table = Table(cards=[Card(name="Echo", kind="ally", abilities=abilities)])
    table.state.cards.move_all(hand_of(0), support_of(0))
    assert len(plays(table.give("Echo", "Echo"))) <= 2
