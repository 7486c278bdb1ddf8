from itertools import count

import pytest

from desktop.controllers import forecasting, opening, thinker
from desktop.look import motion, theme
from desktop.screens.score import fields
from desktop.screens.window import Window
from desktop.table import scene
from desktop.table.open import handling
from engines.files.library import Library
from engines.files.preferences import Settings
from tests.desktop.driver import PATIENCE, Driver


@pytest.fixture(scope="session")
def dressed(qapp):
    theme.dress(qapp)


@pytest.fixture(scope="session")
def pixmaps(dressed):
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
    monkeypatch.setattr(thinker, "DEADLINE", PATIENCE)


@pytest.fixture
def launch(qtbot, pixmaps, unhurried, monkeypatch):
    """Opens a window on the home screen, with motion and forecasts off."""
    monkeypatch.setattr(scene, "Pixmaps", lambda: pixmaps)
    monkeypatch.setattr(motion, "PRESS_GUARD", 0)
    monkeypatch.setattr(motion, "KEY_BOUNCE", 0)
    monkeypatch.setattr(opening, "fresh_seed", count(1).__next__)
    monkeypatch.setattr(forecasting, "RUNS", 0)
    Library(pytest.fail).keep_settings(Settings(pace=0))

    def launch(size=(1280, 720)):
        window = Window()
        qtbot.addWidget(window)
        window.resize(*size)
        window.go_home()
        with qtbot.waitActive(window, timeout=PATIENCE):
            window.show()
            window.activateWindow()
        return Driver(window, qtbot)

    return launch


@pytest.fixture
def app(launch):
    return launch()
