"""The players' window shows of a foe what the party has seen, until the GM reveals more."""

import re

import pytest

from engines.ai.agents import play_on
from engines.core.encounter_rules import FOES
from engines.matches.match import Match, Setup
from engines.registry import GAMES
from engines.scorekeeping import at_a_real_table
from tests.desktop.screens.test_game_night import shown_to_players, table_for
from tests.engines.adventures.test_editing import every_adventure_game

OTHER_SHEETS = {
    "virtue-walker": lambda foe: foe.but(level=foe.level + 2, traits=[{"name": "Unseen"}]),
    "valoria": lambda foe: foe.but(
        wounds=foe.wounds + 3, protection=4, abilities=[], weapons=["Dagger"], items=[]
    ),
    "wildcard": lambda foe: foe.but(falls_at=7, cards=[foe.cards[0]] * len(foe.cards)),
    "t13": lambda foe: foe.but(
        annexes=[each.but(name=f"Unseen {at}") for at, each in enumerate(foe.annexes)],
        defences=[each.but(name=f"Unmet {at}") for at, each in enumerate(foe.defences)],
    ),
}


def with_other_sheets(game, encounter):
    for index, foe in enumerate(game.encounter_rules.sheets(encounter, FOES)):
        encounter = game.encounter_rules.splice(encounter, FOES, index, OTHER_SHEETS[game.id](foe))
    return encounter


@every_adventure_game
@pytest.mark.parametrize("way", [lambda setup: setup, at_a_real_table], ids=["table", "score"])
def test_what_the_party_has_not_seen_changes_nothing_until_it_is_revealed(app, game, way):
    setup = table_for(game)
    app.window.toggle_players()
    hidden, revealed = [], []
    for encounter in (setup.encounter, with_other_sheets(game, setup.encounter)):
        app.sit(way(Setup(game, encounter, setup.seating)))
        hidden.append(shown_to_players(app))
        app.click("The GM’s hand").click("Show every foe’s sheet")
        revealed.append(shown_to_players(app))
    assert hidden[0] == hidden[1]
    assert revealed[0] != hidden[0]
    assert shown_to_players(app.click("Home").click("Continue")) == revealed[1]
    assert shown_to_players(app.click("The GM’s hand").click("Show every foe’s sheet")) == hidden[1]


def test_the_players_log_tells_no_figure_of_a_concealed_foe(app):
    match = Match.begin(table_for(game := GAMES["virtue-walker"]), 0)
    match.play(game.parse_move("gm set bridge-troll injury 1"))
    while "Bridge Troll takes" not in " ".join(line.text for line in match.log(1)):
        play_on(match, dict.fromkeys(match.seating.ids, "adept"), 1)
    app.open(match).window.toggle_players()
    secrets = "injury to 1", re.search(r"Bridge Troll takes an injury \(\d of 5\)", app.log)[0]
    assert "Bridge Troll takes an injury" in (shown := shown_to_players(app)[1])
    assert [(each in app.log, each in shown) for each in secrets] == [(True, False)] * 2
    app.click("The GM’s hand").click("Rule on").choose("Bridge Troll").click("Show its sheet")
    assert all(each in shown_to_players(app)[1] for each in secrets)
