import re

from desktop.widgets.options import Option
from engines.files.preferences import Settings
from engines.games.t13.game import T13 as GAME
from tests.desktop.games.t13.playing import match_for, play_a_move


def test_with_chances_off_no_question_and_no_hint_shows_one(app):
    match = match_for(GAME.encounters()[0], "You", "")
    app.open(match).table.configure(Settings(pace=0, show_odds=False))
    app.press("H").wait_until(lambda: app.table.coach_panel.message.hints)
    panel = app.table.coach_panel
    options = [
        (each.accessibleDescription(), each.toolTip()) for each in panel.findChildren(Option)
    ]
    assert options[0][0] == "1"
    assert not re.search("%|chance", repr((panel.message.heading, options)))
    app.press("H")
    while not app.is_over and match.position < 20:
        tips = [each.tip for each in app.pieces.values()]
        shown = repr((tips, app.prompt.text, app.table.readout.accessibleDescription()))
        assert not re.search("%|chance", shown, re.IGNORECASE)
        play_a_move(app, match)
