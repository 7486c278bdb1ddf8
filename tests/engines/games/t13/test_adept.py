"""The adept makes no move that a person would see at once to be silly."""

import pytest

from engines.core.chance import Chance
from tests.engines.games.t13.tables import GAME, Table, sheet

TRACK = [{"name": "Wall", "difficulty": 60}] * 3


def choice(table):
    return str(GAME.agents["adept"](GAME.view(table.state, table.board.decision.seat), Chance(0)))


def attacked(faces, holding, **scene):
    table = Table(**scene).give("ann", faces).give("bob", holding).stack("2S 3S")
    return table.play("use 1", f"attack {faces} on bob")


@pytest.mark.parametrize("faces", ["AS KH", "AS AH AD"], ids=["wounding", "fatal"])
def test_it_spends_no_annex_on_an_attack_that_it_cannot_stop(faces):
    assert choice(attacked(faces, "2D 3D")) == "pass"


def test_it_spends_an_annex_where_two_cards_cancel_two_blows():
    table = attacked("AS KH", "AC KC", stakes="medium").stack("2D 3D")
    assert choice(table.play(choice(table))) == "defend AC KC"


def test_it_draws_against_a_fatal_attack_that_a_fresh_card_would_well_stop():
    assert choice(attacked("AH", "9D", stakes="medium")) == "pass"
    assert choice(attacked("QH", "9D", stakes="medium")) == "use 1"


@pytest.mark.parametrize(("leader", "other"), [("bob", "cy"), ("cy", "bob")])
def test_in_a_chase_it_attacks_the_runner_who_leads(leader, other):
    foes = [sheet("Bob"), sheet("Cy")]
    table = Table(None, foes, kind="chase", stakes="low", tone=1, stages=TRACK)
    table[leader].progress = table[leader].progress._replace(stage=2)
    table.give(leader, "2C").give("ann", "QS").stack("2H 3D").play("use 2")
    assert not table.pool(other), "The one behind is the easier mark."
    assert choice(table) == f"attack QS on {leader}"


def test_it_keeps_a_shield_from_one_carnage_but_not_from_a_fatal_attack():
    def soaks(faces):
        table = Table(None, [sheet("Bob", defences=["Steel targe"])]).give("bob", "2D 3D 4D")
        return choice(table.stack("2H 3H 4H 5H 6H 7H 8H 9H 2C 3C").strike(faces)) != "soak"

    assert (soaks("AS"), soaks("AS AH AD")) == (False, True)


@pytest.mark.parametrize("text", ["stunt JOKER AS QS", "prepare KD AS 2C", "defend 2C AS KH rt 1"])
def test_an_ace_of_spades_among_the_cards_is_not_read_as_the_word_as(text):
    assert str(GAME.parse_move(text)) == text
