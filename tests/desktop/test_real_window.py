"""The installed app in a real X window, driven from outside by xdotool, and then killed."""

import os
import subprocess
import sys
import time

import pytest

from desktop.table.keys import HAND
from engines.coaching.lessons import solo
from engines.files import autosave, documents, journal
from engines.matches.match import Match
from engines.registry import GAMES
from tests.support.driver import PATIENCE

pytestmark = pytest.mark.real_window


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=60).stdout


def moves_once_saved(count):
    moves = None
    for _ in range(PATIENCE // 100):
        if saved := next(autosave.recent(), None):
            moves = [each.move for each in documents.read_match(saved.path).match.moves]
            if len(moves) >= count:
                return moves
        time.sleep(0.1)
    pytest.fail(f"Only these were played: {moves}")


def test_dragging_in_a_real_window_plays_a_round_that_survives_a_kill(launch, tmp_path):
    game = GAMES["virtue-walker"]
    setup = solo(game, game.encounters()[0])
    journal.write(Match.begin(setup, 0), tmp_path / "start.facedown")

    # A rehearsal off screen tells where things lie.
    app = launch((1600, 900)).sit(setup)

    def spot(key):
        point = app.table.felt.mapTo(app.window, app.spot(key))
        return point.x(), point.y()

    aim = spot("plate:ysolde"), spot("plate:toll-keeper")
    app.drag("plate:ysolde", "plate:toll-keeper").click("Engage")
    card = next(key for key, piece in app.pieces.items() if piece.target == HAND and key != "hand")
    face, offer = app.pieces[card].art.face, (spot(card), spot("tray:ysolde"))
    next(autosave.recent()).path.unlink()

    def drag(start, end):
        xdotool("mousemove", *start, "mousedown", 1, "sleep", 0.1, "mousemove_relative", 15, 15)
        xdotool("sleep", 0.1, "mousemove", *end, "sleep", 0.1, "mouseup", 1, "sleep", 0.3)

    command = [sys.executable, "-m", "facedown", tmp_path / "start.facedown"]
    with subprocess.Popen(command, env=os.environ | {"QT_QPA_PLATFORM": "xcb"}) as process:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Facedown$").split()[
                -1
            ]
            moves_once_saved(0)
            xdotool("windowmove", window, 0, 0, "windowfocus", "--sync", window, "sleep", 2)
            drag(*aim)
            xdotool("key", "space")
            assert "ysolde attack toll-keeper" in moves_once_saved(3)[0]
            xdotool("sleep", 1)
            drag(*offer)
            xdotool("key", "s", "sleep", 0.3, "key", "space")
            assert moves_once_saved(4)[3].startswith(f"offer ysolde {face} trait:1;")
        finally:
            process.kill()
    assert "Ysolde engages Toll Keeper." in launch().click("Continue").log
