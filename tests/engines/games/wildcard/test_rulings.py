from tests.engines.games.wildcard.tables import CLUB, Table, who


def test_a_check_that_is_called_for_takes_nobodys_turn():
    table = Table(who("Ann"), foes=[who("Bob", CLUB, size=12)])
    table.do("gm set bob bonus 1", "gm check bob joy athletics 3")
    assert table.asked == ("discard", "bob")
    table.do(f"discard {CLUB}")
    assert table.asked == ("act", "ann")
    assert (table["bob"].ip, table["bob"].bonus, table.hand("bob")) == (10, 0, (3, 0))


def test_a_wound_that_is_drawn_by_ruling_is_held_face_up():
    table = Table().do("gm set ann wounds 1", "gm move all from pain:ann to draw:ann")
    assert table.do("gm draw hand:ann").hand("ann") == (3, 1)


def test_the_fallen_get_up_when_their_wounds_are_lowered():
    table = Table(foes=[who("Bob", falls_at=2), who("Cy")]).do("gm set bob wounds 2")
    assert "would fall again" in table.refusal("gm set bob state standing")
    assert table.do("gm set bob wounds 1")["bob"].is_standing
