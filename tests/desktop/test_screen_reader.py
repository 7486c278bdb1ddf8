"""What a screen reader is told of a table, and what it can do there."""

import pytest
from PySide6.QtGui import QAccessible

from desktop.table.accessible_pieces import PRESS
from engines.core.chance import Chance
from engines.core.seats import Hands, Onlooker
from engines.matches.match import Match
from engines.registry import GAMES
from tests.desktop.games.wildcard.playing import held
from tests.desktop.screens.test_game_night import table_for
from tests.engines.games.wildcard.tables import CLUB, Table, who
from tests.support.reader import nodes_of


def node(app, start):
    return next(each for each in nodes_of(app.felt) if each.name.startswith(start))


def press(app, start):
    widget = node(app, start).widget
    QAccessible.queryAccessibleInterface(widget).actionInterface().doAction(PRESS)
    return app.settle()


def test_a_reader_finds_a_card_in_its_zone_plays_it_and_hears_the_result(app, reader):
    app.open(match := Table(who("Ann", CLUB), people=("You", None)).match())
    assert app.heard[-1].count(app.prompt.title) == 1
    card = node(app, app.pieces[held(app, CLUB)].tip.partition("\n")[0])
    assert (card.role, card.states) == ("Button", ("movable",))
    assert card.widget.parent() is node(app, "Hand").widget
    assert "pressed" in node(press(app, card.name), card.name).states
    press(app, "Bob, ").press("Space")
    assert match.moves[0].move == f"play {CLUB} on bob"
    assert sum("Ann plays Club on Bob: 2 Wounds." in each for each in app.heard) == 1


def test_with_no_reader_the_table_has_no_nodes(app):
    app.click("Quick play: WildCard").press("Tab")
    assert "Hand" not in [each.name for each in nodes_of(app.felt)]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_curtain_leaves_nothing_of_the_last_hand_to_be_heard(app, reader, game):
    """The tree behind it is the same as if nobody had yet looked, and so are the words."""
    match = Match.begin(table_for(game, Hands.PRIVATE), 0)
    while not match.decision.needs_secrets:
        match.play(game.agents["adept"](match.view(match.decision.seat), Chance(0)))

    def tree():
        found = nodes_of(app.felt)
        return sorted((each.name, each.description) for each in found if each.name)

    controller = app.open(match).table.controller
    public, name = tree(), app.table.overlay.name
    assert app.heard[-1].endswith(curtain := f"Over to {name}. Space: Show my cards.")
    felt = QAccessible.queryAccessibleInterface(app.felt)
    assert felt.indexOfChild(QAccessible.queryAccessibleInterface(app.table.overlay)) >= 0
    app.press("Space", "Home")
    assert tree() != public
    controller.privacy.put_away()
    controller.carry_on()  # No event is handled, so nothing has yet been deleted.
    assert controller.view == match.view(Onlooker.PUBLIC)
    assert set(tree()) == set(public)
    assert app.heard[-1] == curtain
