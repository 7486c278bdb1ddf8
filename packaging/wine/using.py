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
from wine.installing import INSTALLED, LIBRARY, file_types_known, wait_until

WORK, PICTURES = rig.DRIVE / "Zoë’s games", rig.RIG / "pictures"
_COMMAND = ["wine", str(INSTALLED / "facedown-cli.exe")]
_APP = "Facedown.exe"
_MOST_TURNS = 150
_FEWEST_SHADES = 20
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
    with _window(save):
        wait_until(lambda: any(LIBRARY.glob("autosaves/*.facedown")), "the game to open")
        _photograph("game-start")
        for _ in range(_MOST_TURNS):
            if _is_recorded():
                break
            _take_hint()
        time.sleep(10)
        _photograph("game-end")
        require(len(_processes()) > 1, "The window started no worker.")
    game = json.loads(_command("show", rig.windows_path(_autosave()), "--json"))
    require(game["outcome"] is not None, "The game did not end.")
    print(f"The game ended at move {game['move']}.")


def open_files() -> None:
    """Import a shared file by its type, and give the windowed program a bad file."""
    _start_afresh()
    shutil.copy(rig.ROOT / "tests/samples/format-1/virtue-walker.fdshare", WORK / "tale.fdshare")
    with _window(WORK / "tale.fdshare"):
        _photograph("shared-file")
        _press("space")
        wait_until(lambda: any(LIBRARY.glob("library/*/*/*.json")), "the import", 30)
    (WORK / "bad.json").write_text("{")
    with _window(INSTALLED / _APP, WORK / "bad.json"):
        _photograph("bad-file")


def _start_afresh() -> None:
    for folder in (WORK, LIBRARY):
        shutil.rmtree(folder, ignore_errors=True)
    WORK.mkdir()
    PICTURES.mkdir(exist_ok=True)


def _command(*words: str) -> str:
    return smoke.output_of([*_COMMAND, *words], WORK)


@contextmanager
def _window(*paths: Path) -> Iterator[None]:
    """Start a file as Explorer would. The program must then quit, and have logged no fault."""
    with file_types_known():
        start = ["wine", "start", *map(rig.windows_path, paths)]
        subprocess.run(start, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    try:
        wait_until(_is_drawn, "the window to be drawn")
        found = _xdotool("search", "--sync", "--onlyvisible", "--name", "^Facedown$")
        _xdotool("windowfocus", "--sync", found.split()[-1])
        yield
        _press("Escape", "ctrl+q")
        wait_until(lambda: not _processes(), "the program to quit")
    finally:
        if _processes():
            _photograph("failure")
            subprocess.run(["wine", "taskkill", "/f", "/im", _APP], capture_output=True)
    log = LIBRARY / "faults.log"
    require(not log.exists() or not log.stat().st_size, f"There is a fault in {log}.")


def _take_hint() -> None:
    """A hint lays its move out, and Space makes it, or skips an animation."""
    size = _autosave().stat().st_size
    _press("h")
    for _ in range(4):
        time.sleep(1)
        if _is_recorded() or _autosave().stat().st_size != size:
            return
        _press("space")


def _autosave() -> Path:
    return min(LIBRARY.glob("autosaves/*.facedown"))


def _is_recorded() -> bool:
    """A game enters the player's record when it ends."""
    return (LIBRARY / "record.json").exists()


def _processes() -> list[str]:
    listing = subprocess.check_output(["wine", "wmic", "process", "get", "name"], encoding="utf-16")
    return [name for name in listing.split() if name == _APP]


def _press(*keys: str) -> None:
    _xdotool("key", "--delay", "300", *keys, "sleep", "0.5")


def _xdotool(*words: str) -> str:
    return subprocess.check_output(["xdotool", *words], text=True, timeout=90)


def _is_drawn() -> bool:
    """The screen shows something, and has stopped changing."""
    grab = ["import", "-window", "root", "-depth", "8", "gray:-"]
    before = subprocess.check_output(grab)
    time.sleep(3)
    return len(set(before)) > _FEWEST_SHADES and before == subprocess.check_output(grab)


def _photograph(name: str) -> None:
    rig.run("import", "-window", "root", PICTURES / f"{name}.png")
