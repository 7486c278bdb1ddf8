"""From a new process to the first painting of its window."""

import os
import subprocess
import sys
from statistics import median

from engines.adventures.run import AdventureRun
from engines.coaching.lessons import solo
from engines.files.autosave import Autosave
from engines.files.library import Library
from engines.matches.match import Match
from engines.registry import GAMES
from tests.benchmarks.report import Report
from tests.benchmarks.speed.measuring import compared

_PROBE = """
import os, sys, time

def report(app):
    for _ in range(3):
        app.processEvents()
    spent = time.process_time()
    from tests.benchmarks.speed.measuring import megabytes
    print(spent * 1000, megabytes("VmHWM"), flush=True)
    os._exit(0)
"""
_OURS = """
class Watcher:
    def find_spec(*_):
        if hasattr(qt := sys.modules.get("PySide6.QtWidgets"), "QApplication"):
            qt.QApplication.exec = report

sys.meta_path.insert(0, Watcher)
import facedown
facedown.main([])
"""
"""Qt is patched once the app has imported it, since the order of imports tells on their cost."""
_BARE = """
from pydantic import BaseModel
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QMainWindow
app, window = QApplication([]), QMainWindow()
window.resize(QSize(1600, 900).boundedTo(window.screen().availableSize()))
window.show()
report(app)
"""


def launch(size):
    return Report(
        "This is the cost from a new process to the first painting of the home screen, with "
        f"bytecode compiled, as the median of {size(9)} launches. The baseline is an empty PySide6 "
        "window that imports pydantic. The aims are at most 2x the time and 2x the memory.",
        ["Home screen", "Time", "Baseline", "Ratio", "Memory", "Baseline", "Ratio"],
        list(_rows(size(9))),
    )


def _rows(count):
    yield _compare(count, "A new user")
    for game in list(GAMES.values())[:3]:
        Autosave(Match.begin(solo(game, game.encounters()[0]), 0), sys.exit)
    yield _compare(count, "Three systems to continue")
    game = GAMES["virtue-walker"]
    seating = solo(game, game.encounters()[0]).seating
    journey = AdventureRun.set_out(
        Library(sys.exit), game, game.encounter_rules.adventures[0], seating
    )
    yield _compare(count, "And an adventure under way")
    journey.disband()
    yield _compare(count, "And a party at home")


def _compare(count, who):
    """The first round compiles the bytecode, and is not counted."""
    rounds = [(*_run(_OURS), *_run(_BARE)) for _ in range(count + 1)]
    time, memory, bare_time, bare_memory = map(median, zip(*rounds[1:], strict=True))
    times = compared(time, bare_time, "ms", most=2)
    return who, *times, *compared(memory, bare_memory, "MB", most=2)


def _run(script):
    bytecode = os.environ["FACEDOWN_HOME"] + "/bytecode"
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    printed = subprocess.check_output([sys.executable, "-c", _PROBE + script], env=environment)
    return map(float, printed.split())
