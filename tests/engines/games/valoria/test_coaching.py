"""The novice's habits, the tutor's judgement, and the words of a hint."""

from math import log

import pytest

from engines.core.chance import Chance
from engines.games.valoria.ai.features import side_features
from tests.engines.games.valoria.scenes import GAME, Table, foe, gifted, hero


def view_of(table):
    return GAME.view(table.state, table.board.decision.seat)


def choice(table, level):
    return str(GAME.agents[level](view_of(table), Chance(0)))


def chance(table):
    return GAME.evaluator.chances(table.state)[0]


def advice(table, move):
    found = GAME.evaluator.describe(view_of(table), GAME.parse_move(move))
    return found.title, found.explained(shows_odds=True)


def test_the_novice_hits_the_nearest_where_the_adept_finishes_the_wounded():
    table = Table(hero(), [foe("Near"), foe("Far")]).turn("ann").play("wounds far 11")
    table["far"].space += 2
    assert choice(table, "novice") == "attack near short-sword"
    assert choice(table.play(choice(table, "adept")), "adept") == "attack far short-sword"


def test_the_novice_stays_after_a_shot_where_the_adept_steps_back():
    table = Table(hero(weapons=["Short Bow"]), apart=5).turn("ann").play("attack orc short-bow")
    assert (choice(table, "novice"), choice(table, "adept")) == ("end", "move 5")


def test_the_novice_walks_up_to_a_foe_that_is_out_of_reach():
    assert choice(Table(hero(), apart=4).turn("ann"), "novice") == "move 14"


@pytest.mark.parametrize("wounds", range(4))
def test_a_wound_lowers_a_sides_chances_and_one_on_its_foe_raises_them(wounds):
    def after(ours, theirs):
        table = Table([hero(), hero(name="Bo")])
        return chance(table.play(f"wounds ann {ours}").play(f"wounds orc {theirs}"))

    assert after(wounds + 1, wounds) < after(wounds, wounds) < after(wounds, wounds + 1)


def test_a_foe_that_cannot_arrive_next_turn_is_no_threat():
    threats = [side_features(Table(hero(), apart=apart).state)[1].threat for apart in (6, 7)]
    assert threats[0] > threats[1] == 0


def test_a_trial_is_judged_by_its_exact_odds():
    table = Table(hero(), kind="trial", checks=[{"skill": "lore", "difficulty": 1}] * 2)
    both_fail = (8 / 27) ** 2
    assert side_features(table.state)[0].trial == pytest.approx(log((1 - both_fail) / both_fail))


def test_a_hint_to_walk_says_what_for():
    table = Table(hero(), apart=4).turn("ann")
    assert advice(table, "move 14") == (
        "Move to 14. Short Sword at Orc",
        "43% to hit. A hit deals two wounds, of 12 left.",
    )


def test_a_hint_after_acting_says_who_can_reach():
    table = Table(hero(), apart=4).turn("ann").play("defend")
    assert advice(table, "end")[1] == "Orc can reach space 11 next turn."
    assert advice(table, "move 8")[1] == "No foe’s weapon can reach space 8 next turn."


def test_a_hint_on_a_reroll_gives_its_odds():
    table = Table(gifted("reroll", "attack", "combat")).turn("ann")
    table.play("attack orc short-sword", "111 11")
    assert advice(table, "use gift") == (
        "Use Gift",
        "70% that the roll then goes your way. "
        "Once a combat, reroll all the dice of one attack roll.",
    )


@pytest.mark.parametrize(("weapon", "step"), [("Dagger", "move 5"), ("Great Axe", "move 14")])
def test_a_caster_keeps_away_only_while_its_spells_are_its_best_weapon(weapon, step):
    table = Table(hero("mage", weapons=[weapon]), apart=5).holding("ann", "5S").play("defend")
    assert choice(table, "adept") == step


def test_a_draught_counts_before_it_is_drunk():
    assert chance(Table(hero(items=["Healing Draught"]))) > chance(Table(hero()))


def test_a_spell_that_reaches_a_whole_crowd_is_one_candidate():
    table = Table(hero("mage"), [foe(), foe(), foe()]).holding("ann", "QS")
    assert sum(str(move).startswith("cast") for move in GAME.candidates(view_of(table))) == 1
