"""Using the installed program: its commands, a game in its window, and files opened by type."""

import json
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import smoke
from smoke import require
from wine import rig
from wine.installing import INSTALLED, LIBRARY, wait_until

WORK, PICTURES = rig.DRIVE / "Zoë’s games", rig.RIG / "pictures"
_COMMAND = ["wine", str(INSTALLED / "facedown-cli.exe")]
_APP = "Facedown.exe"
_MOST_TURNS = 150
_DEAL = """
import sys
from pathlib import Path
from engines.coaching.lessons import solo
from engines.files import journal
from engines.matches.match import Match
from engines.registry import GAMES

game = GAMES["virtue-walker"]
journal.write(Match.begin(solo(game, game.encounters()[0]), 0), Path(sys.argv[1]))
"""


def run_commands() -> None:
    """Run the smoke test, which forecasts on workers and prints a PDF, and then pipe a suit."""
    _start_afresh()
    smoke.try_commands(_COMMAND, WORK)
    require("4♦" in _command("explain", "wounds", "4D"), "A suit was lost in the pipe.")
    _command("watch", "t13", "--moves", "8", "--screenshot", "suits.png")
    for name in ("table.png", "suits.png", "pack.pdf"):
        shutil.copy(WORK / name, PICTURES)


def play() -> None:
    """Open a saved game by its type, and play it to its end in the window, by its hints."""
    _start_afresh()
    rig.python("-c", _DEAL, rig.windows_path(save := WORK / "first game.facedown"))
    with _window("start", rig.windows_path(save)):
        wait_until(_autosave, "the game to open")
        _photograph("game-start")
        for _ in range(_MOST_TURNS):
            if not _take_hint() and (game := _shown())["outcome"]:
                break
        else:
            require(False, "The game did not end.")
        _photograph("game-end")
        require(len(_processes()) > 1, "The window started no worker.")
    print(f"The game ended at move {game['move']}.")


def open_files() -> None:
    """Import a shared file by its type, and give the windowed program a bad file."""
    _start_afresh()
    _command("sample", "t13", "adventure", "-o", "tale.fdshare")
    with _window("start", rig.windows_path(WORK / "tale.fdshare")):
        _photograph("shared-file")
        _press("Return")
        wait_until(lambda: any(LIBRARY.glob("library/t13/*/*.json")), "the import")
    (WORK / "bad.json").write_text("{")
    with _window("start", rig.windows_path(INSTALLED / _APP), rig.windows_path(WORK / "bad.json")):
        _photograph("bad-file")


def _start_afresh() -> None:
    for folder in (WORK, LIBRARY):
        shutil.rmtree(folder, ignore_errors=True)
    WORK.mkdir()
    PICTURES.mkdir(exist_ok=True)


def _command(*words: str) -> str:
    return smoke.output_of([*_COMMAND, *words], WORK)


@contextmanager
def _window(*command: str) -> Iterator[None]:
    """Afterwards it must quit when it is asked to, with its workers, and have logged no fault."""
    subprocess.run(["wine", *command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        found = _xdotool("search", "--sync", "--onlyvisible", "--name", "^Facedown$")
        _xdotool("windowfocus", "--sync", found.split()[-1], "sleep", "5")
        yield
        _press("Escape", "ctrl+q")
        wait_until(lambda: not _processes(), "the program to quit")
    finally:
        if _processes():
            _photograph("failure")
            subprocess.run(["wine", "taskkill", "/f", "/im", _APP], capture_output=True)
    log = LIBRARY / "faults.log"
    require(not log.exists() or not log.stat().st_size, f"There is a fault in {log}.")


def _take_hint() -> bool:
    """A hint lays its move out, and Space makes it. Returns whether the game went on."""
    before = _autosave_size()
    _press("h")
    for _ in range(4):
        time.sleep(1)
        _press("space")
        if _autosave_size() != before:
            return True
    return False


def _autosave() -> Path | None:
    return next(LIBRARY.glob("autosaves/*.facedown"), None)


def _autosave_size() -> int:
    return sum(each.stat().st_size for each in LIBRARY.glob("autosaves/*.facedown"))


def _shown() -> dict[str, object]:
    save = _autosave()
    assert save
    shown: dict[str, object] = json.loads(_command("show", rig.windows_path(save), "--json"))
    return shown


def _processes() -> list[str]:
    listing = subprocess.check_output(["wine", "tasklist"], errors="replace")
    return [line for line in listing.splitlines() if line.startswith(_APP)]


def _press(*keys: str) -> None:
    _xdotool("key", "--delay", "300", *keys, "sleep", "0.5")


def _xdotool(*words: str) -> str:
    return subprocess.check_output(["xdotool", *words], text=True, timeout=180)


def _photograph(name: str) -> None:
    rig.run("import", "-window", "root", PICTURES / f"{name}.png")
