"""The real window, with motion off."""

import time
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from desktop.theme import style_sheet
from desktop.window.main_window import MainWindow
from engines.core.seats import YOU, Hands, Seating
from engines.files.journal import Journal
from engines.files.preferences import Settings
from engines.matches.match import Match, Setup
from engines.registry import GAMES


@cache
def application():
    style_sheet.apply_theme(app := QApplication(["facedown"]))
    return app


@contextmanager
def window_on(match=None, pace=0):
    """The match is autosaved, as ever."""
    application()
    window = MainWindow(Settings(pace=pace, is_muted=True))
    window.resize(1920, 1080)
    window.show()
    if match:
        window.open_found(Journal(match, 1))
    wait(300)
    yield window
    window.close()
    window.deleteLater()
    settle()


def largest_encounter(system, seed=1):
    """Six heroes and twelve foes, all played by one person with every hand open."""
    game = GAMES[system]
    starter = game.encounters()[0]
    encounter = starter.but(party=game.encounter_rules.ready(0)[:6], foes=(starter.foes * 12)[:12])
    roles = game.roles(encounter)
    seating = Seating.arrange(roles, {role.id: YOU for role in roles}, Hands.OPEN)
    return Match.begin(Setup(game, encounter, seating), seed)


def settle():
    for _ in range(2):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait(milliseconds):
    """In Qt's own loop: `QTest.qWait` would wake a hundred times a second."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def timed(step, times):
    """The CPU milliseconds of a step, with the repaint that it causes."""
    started = time.process_time()
    for index in range(times):
        step(index)
        settle()
    return (time.process_time() - started) / times * 1000
