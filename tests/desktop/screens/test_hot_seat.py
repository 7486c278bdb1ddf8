"""Friends at one machine: whose secrets show, and who must agree to an undo."""

import pytest

from engines.ai.agents import agent_for, play_on
from engines.core.chance import Chance
from engines.core.seats import Hands, Onlooker
from engines.matches.match import Match
from engines.registry import GAMES
from tests.desktop.screens.test_game_night import table_for

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def handed_on(game, hands):
    """One person has just moved, with nothing drawn or shown, and another is to decide."""
    for seed in range(20):
        match = Match.begin(table_for(game, hands), seed)
        while before := match.decision:
            move = agent_for(game, "random")(match.view(before.seat), Chance(match.position))
            match.play(move, stop=True)
            is_passed = match.decision and match.decision.seat != before.seat
            if is_passed and not match.has_disclosed_since(match.position - 1):
                return match
    raise AssertionError("Play never passes on.")


@every_game
@pytest.mark.parametrize("hands", [Hands.PRIVATE, Hands.OPEN])
def test_going_back_into_another_persons_decision_needs_consent_and_is_logged(app, game, hands):
    position = (match := handed_on(game, hands)).position
    app.open(match).press("Ctrl+Z").click("Cancel")
    assert match.position == position
    app.press("Ctrl+Z").click("Take it back")
    assert match.position == position - 1
    assert "agrees to take back" in app.log
    assert hands is Hands.OPEN or not app.table.controller.privacy.sight
    assert "agrees to take back" in app.press("Ctrl+Shift+Z").log


@every_game
def test_a_peek_comes_only_after_a_curtain_that_names_its_owner(app, game):
    match = Match.begin(table_for(game, Hands.PRIVATE), 0)
    while match.decision.needs_secrets or len(app.open(match).table.controller.peekers) != 1:
        play_on(match, dict.fromkeys(match.seating.ids, "adept"), 1)
        match = match if match.decision else Match.begin(match.setup, match.seed + 1)
    controller, public = app.table.controller, app.table.frame
    [(seat, name)] = controller.peekers.items()
    assert app.press("P").table.overlay.name == name
    assert controller.view == match.view(Onlooker.PUBLIC)
    assert app.press("Space").table.controller.view == match.view(seat)
    assert app.press("Space").table.frame.pieces == public.pieces
    assert not controller.privacy.sight
    assert app.click("Home").click("Continue").table.controller.peekers == {seat: name}
