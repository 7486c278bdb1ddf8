import pytest

from engines.core.errors import IllegalMove
from tests.engines.games.locus.tables import Table


def test_a_die_is_turned_before_the_round_is_settled():
    table = Table().dice(1, 1, 5, 5).attack()
    ann = table["Ann"].handle
    table.do(f"gm die {ann} 1 6", f"gm die {ann} 2 6").fight_on()
    assert table.wounds() == (0, 3)


def test_a_modifier_lasts_as_long_as_it_is_ruled_to():
    table = Table()
    table.do(f"gm modify {table['Bob'].handle} dice 2 turn")
    assert [each.amount for each in table["Bob"].modifiers] == [2]
    assert table.do("end")["Bob"].modifiers == ()


def test_locus_follows_a_character_to_the_discards_and_back():
    table = Table().do("gm discard bob from table:1")
    assert (table.board.players[1].locus, table.lead(1).face) == (10, "bob-ii")
    table.do("gm move bob from discards:1 to table:1")
    assert (table.board.players[1].locus, table["Bob"].health) == (20, 10)


def test_a_character_that_is_removed_breaks_off_its_combat_and_costs_no_locus():
    table = Table().attack()
    table.do(f"gm remove {table['Bob'].handle}")
    assert (table.question, table.board.players[1].locus) == ("consolidate", 20)
    assert table.lead(1).face == "bob-ii"


def test_an_ally_enters_play_for_nothing_and_a_character_never_enters_a_hand():
    table = Table().do("gm move top from support:1 to table:1")
    assert table["Pawn"].owner == 1
    with pytest.raises(IllegalMove, match="A character goes only"):
        table.do("gm move ann from table:0 to hand:0")


@pytest.mark.parametrize("target", ["hand:1", "support:1"])
def test_the_top_card_in_play_is_the_one_that_was_checked_and_not_the_last_to_enter(target):
    table = Table()
    table.put("Pawn", 1)
    table.do("gm discard bob from table:1", f"gm move top from table:1 to {target}")
    assert (table.lead(1).face, table.has("Pawn")) == ("bob-ii", False)
    assert "bob-ii" not in table.state.cards.faces_in(target)
