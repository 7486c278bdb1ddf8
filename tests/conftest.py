import gc
import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Each core has a process of tests already, so Qt's threads for painting would only queue.
os.environ["QT_NO_GUI_THREADPOOL"] = "1"

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
# For a search with new examples each time: pytest --hypothesis-profile long
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=500
)
settings.load_profile("quick")


def pytest_collection_finish():
    """All that has been imported lives to the end, so the collector need not keep visiting it."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test ever touches the user's own files, or waits for the disk."""
    monkeypatch.setattr(os, "fsync", os.fstat)
    monkeypatch.setenv("FACEDOWN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_game_left_unsaved(monkeypatch):
    """Or a later test would try to save it."""
    monkeypatch.setattr("engines.files.autosave._behind", [])
