from tests.engines.games.valoria.scenes import Table, foe, gifted, hero

STRIKE = "attack orc short-sword"


def test_loaded_dice_come_first_and_the_rest_fall_as_they_would_have():
    table = Table(hero()).turn("ann").play("gm load ann 6 5").play("gm load orc 1 1 4")
    table.play(STRIKE, "123 66")
    assert (table.board.roll.dice, table.board.roll.defence) == ((6, 5, 3), (1, 1))
    assert table.board.loaded == {"orc": (4,)}


def test_a_die_is_turned_while_an_ability_is_on_offer():
    table = Table(gifted("reroll", "melee", "combat")).turn("ann").play(STRIKE, "122 11")
    assert table.asked == ("ability", "ann")
    assert table.play("gm die ann 2 6")["orc"].wounds > 0


def test_a_latecomer_acts_last_and_a_removed_actor_passes_the_turn_on():
    table = Table(hero(), [foe(), foe("Imp")]).play("gm bring orc")
    assert table.board.order[-1] == "orc-2"
    order = table.turn("imp").board.order
    assert table.play("gm remove imp").asked == ("turn", order[order.index("imp") + 1])
