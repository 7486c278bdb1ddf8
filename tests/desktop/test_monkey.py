"""No exception, no stuck table and no secret shown, whatever is pressed.

For a long run: MONKEY_STEPS=500 MONKEY_SEED=1 python3 packaging/run.py test -k monkey
"""

import os

import pytest
from PySide6.QtGui import QDesktopServices

from engines.ai.agents import play_on
from engines.coaching.lessons import solo
from engines.core.errors import FacedownError
from engines.core.seats import Hands
from engines.matches.match import Match
from engines.party.adventure_rules import AdventureRules
from engines.registry import GAMES
from engines.simulation import forecast
from tests.desktop.screens.test_game_night import table_for
from tests.support.monkey import Monkey

STEPS, SEED = int(os.environ.get("MONKEY_STEPS", 15)), os.environ.get("MONKEY_SEED", "0")


def hot_seat(app, game):
    app.sit(table_for(game, Hands.PRIVATE))


def alone(app, game):
    app.click(f"Quick play: {game.name}")


def set_up(app, game):
    app.click(f"New game: {game.name}")


def workshop(app, game):
    app.workshop(
        game.name, "Adventures" if isinstance(game.encounter_rules, AdventureRules) else ""
    )


def shelf(app, game):
    app.window.open_workshop(game, game.encounter_rules.ready(0)[0])


def score(app, game):
    app.window.keep_score(solo(game, game.encounters()[0]))


def adventure(app, game):
    app.click(f"New game: {game.name}").click(game.encounter_rules.adventures[0].name)
    app.click("Friends and a GM").click("Set out")


def review(app, game):
    match = Match.begin(solo(game, game.encounters()[0]), 0)
    play_on(match, dict.fromkeys(match.seating.ids, "random"), 12)
    match.play(game.parse_move("gm end draw"))
    app.open(match).window.review(app.table.controller)


def open_table(app, game):
    app.click("The open table").press("Return")


STARTS = [
    (start, game)
    for start in (hot_seat, alone, set_up, workshop, shelf, score, adventure)
    for game in GAMES.values()
    if start is not adventure or isinstance(game.encounter_rules, AdventureRules)
] + [(review, GAMES["wildcard"]), (open_table, None)]


@pytest.mark.parametrize(
    ("start", "game"), STARTS, ids=lambda each: getattr(each, "id", getattr(each, "__name__", ""))
)
def test_a_monkey_does_no_harm(app, qtbot, monkeypatch, start, game):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    monkeypatch.setattr(forecast, "RUNS", 2 * (STEPS > 100))
    start(app, game)
    monkey = Monkey(app.settle(), f"{SEED} {start.__name__} {game and game.id}")
    for _ in range(STEPS):
        with qtbot.captureExceptions() as raised:
            try:
                monkey.step()
            except BaseException as error:
                error.add_note("\n".join(monkey.trail))
                raise
        # The window shows a refusal as a message.
        for fault in (error for _, error, _ in raised if not isinstance(error, FacedownError)):
            fault.add_note("\n".join(monkey.trail))
            raise fault
