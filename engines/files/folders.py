"""Where the user's files live. `FACEDOWN_HOME` puts them all somewhere else."""

import os
from pathlib import Path

import appdirs


def home() -> Path:
    return Path(os.environ.get("FACEDOWN_HOME") or appdirs.user_data_dir("Facedown", False))


def autosaves() -> Path:
    return home() / "autosaves"


def autosave_bin() -> Path:
    return autosaves() / "bin"


def autosave_lock() -> Path:
    return home() / "autosaves.lock"


def saves() -> Path:
    return home() / "saves"


def library(system: str, kind: str) -> Path:
    return home() / "library" / system / kind


def pictures() -> Path:
    return home() / "library" / "pictures"


def last_setup(system: str) -> Path:
    return home() / "setups" / f"{system}.json"


def forecasts() -> Path:
    return home() / "forecasts"


def own_puzzles() -> Path:
    return home() / "puzzles"


def quest(system: str) -> Path:
    return home() / "quests" / f"{system}.json"


def settings() -> Path:
    return home() / "settings.json"


def saved_rolls() -> Path:
    return home() / "rolls.json"


def player_record() -> Path:
    return home() / "record.json"


def fault_log() -> Path:
    return home() / "faults.log"
