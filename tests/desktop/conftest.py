from concurrent.futures import Future
from itertools import count

import pytest
from PySide6.QtGui import QAccessibleAnnouncementEvent

from desktop.controllers import background_review, match_opener, outlook, record_keeper
from desktop.screens.score import fields
from desktop.table import scene
from desktop.table.open import handling
from desktop.theme import motion, style_sheet
from desktop.widgets import screen_reader, speaker
from desktop.window.main_window import MainWindow
from engines.core.errors import FacedownError
from engines.files.library import Library
from engines.files.preferences import Settings
from engines.simulation import ai_moves, forecast, reinforcements, workers
from tests.support.driver import PATIENCE, Driver


@pytest.fixture(scope="session")
def themed(qapp):
    style_sheet.apply_theme(qapp)


@pytest.fixture(scope="session")
def pixmaps(themed):
    """Each picture is painted for the first table that shows it, and kept for the rest."""
    kept = scene.Pixmaps()
    kept.clear = lambda: None
    return kept


@pytest.fixture
def unhurried(monkeypatch):
    """Nothing happens just because the machine was slow. A test of a delay sets it to 0."""
    monkeypatch.setattr(motion, "TOAST", PATIENCE)
    monkeypatch.setattr(motion, "LOUPE_DELAY", PATIENCE)
    monkeypatch.setattr(handling, "_LONG_PRESS", PATIENCE)
    monkeypatch.setattr(fields, "_TYPING_PAUSE", PATIENCE)
    monkeypatch.setattr(ai_moves, "DEADLINE", PATIENCE / 1000)


@pytest.fixture
def launch(qtbot, pixmaps, unhurried, monkeypatch):
    """Opens a window on the home screen, with motion, sound and all background work off."""
    monkeypatch.setattr(scene, "Pixmaps", lambda: pixmaps)
    monkeypatch.setattr(motion, "PRESS_GUARD", 0)
    monkeypatch.setattr(motion, "KEY_BOUNCE", 0)
    monkeypatch.setattr(motion, "STILL_MOVE", 0)
    monkeypatch.setattr(match_opener, "fresh_seed", count(1).__next__)
    monkeypatch.setattr(forecast, "RUNS", 0)
    monkeypatch.setattr(record_keeper, "FORECASTS", False)
    monkeypatch.setattr(background_review, "IS_ON", False)
    monkeypatch.setattr(reinforcements, "GAMES", 0)
    monkeypatch.setattr(outlook, "IS_ON", False)
    monkeypatch.setattr(speaker.Speaker, "play", lambda *_: None)
    Library(pytest.fail).keep_settings(Settings(pace=0, is_muted=True))

    def launch(size=(1280, 720)):
        window = MainWindow()
        qtbot.addWidget(window)
        window.resize(*size)
        window.go_home()
        with qtbot.waitActive(window, timeout=PATIENCE):
            window.show()
            window.activateWindow()
        return Driver(window, qtbot)

    return launch


@pytest.fixture
def stalled_workers(monkeypatch):
    """No worker answers. They fail after the test, or a waiting thread would keep Python alive."""
    stalled = []

    def submit(*_):
        stalled.append(future := Future())
        future.set_running_or_notify_cancel()
        return future

    with monkeypatch.context() as patched:
        patched.setattr(workers, "submit", submit)
        yield
    for future in stalled:
        future.set_exception(FacedownError("Over."))


@pytest.fixture
def reader(monkeypatch):
    """A screen reader is running. Each window keeps what it has announced."""

    def hear(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            window = event.object().window()
            window.setProperty("heard", [*(window.property("heard") or []), event.message()])

    monkeypatch.setattr(screen_reader, "is_listening", lambda: True)
    monkeypatch.setattr(screen_reader, "_send", hear)


@pytest.fixture
def app(launch):
    return launch()
