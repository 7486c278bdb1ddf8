from tests.engines.games.t13.tables import Table, sheet


def test_a_roll_is_called_for_in_the_middle_of_an_ordeal():
    table = Table().play("gm load bob 9 2", "gm check bob 1 8")
    assert table.last("tested").dice == (6, 2)
    assert (table.last("ruled").text, table.asked) == ("Bob succeeds.", ("ann", "act"))


def test_a_modifier_of_the_referees_own_counts_until_it_is_lifted():
    table = Table().play("gm lay ann 2 pips", "gm lay ann -1 pips")
    assert table["ann"].edge(None).pips == 1
    assert table.play("gm set ann ruling off")["ann"].edge(None).pips == -1


def test_a_full_action_that_loses_its_cards_comes_to_nothing():
    table = Table().play("use 1", "gm discard all from pool:ann")
    assert (table.board.action, table.asked) == (None, ("bob", "act"))
    assert table["ann"].rts[0] > 0


def test_an_attack_ends_when_its_maker_is_removed():
    table = Table([sheet("Ann"), sheet("Cy")]).give("ann", "QH").play("attack QH on bob")
    assert table.asked == ("bob", "defend")
    assert (table.play("gm remove ann").asked, table.wounds("bob")) == (("cy", "act"), [])
