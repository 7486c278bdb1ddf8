import pytest

from engines.core.chance import Chance
from tests.engines.games.t13.tables import GAME, Table, sheet

SHIELDED = [sheet("Bob", defences=["Steel targe"])]


def view_of(table):
    return GAME.view(table.state, table.board.decision.seat)


def choice(table, level):
    return str(GAME.agents[level](view_of(table), Chance(0)))


def advice(table, move):
    found = GAME.evaluator.describe(view_of(table), GAME.parse_move(move))
    return found.title, " ".join(found.reason.split())


def test_the_novice_throws_its_highest_cards_where_the_adept_sees_a_flush():
    table = Table().give("ann", "KS QH JH 10H").stack("2C 3S").play("use 1")
    assert choice(table, "novice") == "attack KS QH JH on bob"
    table = Table().give("ann", "KS KH KH QH").stack("2C 3S").play("use 1")
    assert "KS" in choice(table, "novice")
    assert choice(table, "adept") == "attack KH KH QH on bob"


def test_the_novice_gives_up_a_turn_to_soak_a_distract():
    table = Table(None, [sheet("Bob", rook=13)], options={"may_decline_soak": True}).strike("2S")
    assert (choice(table, "novice"), choice(table, "adept")) == ("roll", "pass")


@pytest.mark.parametrize(("attack", "is_used"), [("10S", False), ("AS AH", True)])
def test_the_adept_breaks_a_shield_only_on_an_attack_that_is_worth_it(attack, is_used):
    table = Table(None, SHIELDED).give("bob", "2D 3D").stack("KC KC KD KD KH KH KS KS 2H 3H")
    table.strike(attack)
    assert (choice(table, "adept") != "soak") == is_used


def test_candidates_are_not_all_of_one_sort():
    table = Table().give("ann", "AS KH QS JH 9S").stack("2C 7D").play("use 1")
    moves = GAME.candidates(view_of(table))
    assert len({(move.purpose, len(move.faces)) for move in moves}) >= 3


def test_advice_gives_the_arithmetic():
    table = Table().give("ann", "KS 5S").stack("2C 3D")
    assert advice(table, "use 1") == (
        "Use First",
        "Draw 2 and play up to 3. You then lose two turns, and cannot defend meanwhile. "
        "First is ready again in seven Phases.",
    )
    assert advice(table.play("use 1"), "attack KS 5S on bob grt 1") == (
        "Attack Bob with K♠ 5♠, buying off one lost turn",
        "Carnage (Flush + 1). The cost takes 5♠.",
    )


def test_wounds_lower_a_sides_chances_and_a_stage_passed_raises_them():
    fight = Table()
    even = GAME.evaluator.chances(fight.state)[0]
    assert GAME.evaluator.chances(fight.play("wound ann carnage spades").state)[0] < even == 0.5
    chase = Table(kind="chase", stages=[{"name": "Wall", "difficulty": 5}] * 3)
    assert GAME.evaluator.chances(chase.give("ann", "5S").play("stunt 5S").state)[0] > 0.6
