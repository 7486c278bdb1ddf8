#!/usr/bin/env python3
"""Try an installed Facedown, from a folder of its own. It needs no display.

python3 packaging/smoke.py PROGRAM   a frozen or installed program
python3 packaging/smoke.py --wheel   build the wheel, and try that on this Python's packages
"""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NESTED = ("engines", "desktop", "assets")
LEAST_PICTURE = 100_000
"""In bytes. A bare window makes a far smaller one than a table does."""
USERS_SCRIPT = """
import assets, desktop, engines, facedown

if __name__ == "__main__":
    assert assets.OWNER == desktop.OWNER == engines.OWNER == "the user"
    print(facedown.simulate("valoria", games=60, jobs=2).games)
"""


def output_of(command: list[str], folder: Path) -> str:
    """A wheel that is installed in the folder comes before any other Facedown."""
    own = {"FACEDOWN_HOME": str(folder / "home"), "PYTHONPATH": str(folder / "site")}
    done = subprocess.run(
        command, cwd=folder, env=os.environ | own, capture_output=True, timeout=300
    )
    complaint = done.stderr.decode(errors="replace")
    require(not done.returncode and "Traceback" not in complaint, f"{command}: {complaint}")
    return done.stdout.decode(errors="replace")


def try_commands(program: list[str], folder: Path) -> None:
    def run(*words: str) -> str:
        return output_of([*program, *words], folder)

    run("watch", "virtue-walker", "--moves", "8", "--screenshot", "table.png")
    require((folder / "table.png").stat().st_size > LEAST_PICTURE, "The table is bare.")
    run("print", "wildcard", "--games", "4", "-o", "pack.pdf")
    require(b"Cinzel" in (folder / "pack.pdf").read_bytes(), "The PDF lacks our typeface.")
    forecast = json.loads(run("simulate", "valoria", "--games", "60", "--jobs", "2", "--json"))
    require(forecast["games"] == 60, "The workers did not play every game.")
    odds = json.loads(run("explain", "roll", "2d6", "--json"))
    require(odds["mean"] == 7, "The odds of a roll are wrong.")
    (folder / "foes.csv").write_text("Name,Body,Wounds\nBête noire,3,6\n", encoding="cp1252")
    [foe] = json.loads(run("check", "foes.csv", "--system", "valoria", "--json"))["content"]["foes"]
    require(foe["name"] == "Bête noire", "Windows-1252 text was misread.")


def try_wheel(folder: Path) -> None:
    """From a folder in which the user has modules with the names of our private packages."""
    install_wheel(folder)
    for name in NESTED:
        (folder / f"{name}.py").write_text('OWNER = "the user"\n')
    (folder / "script.py").write_text(USERS_SCRIPT)
    games = output_of([sys.executable, "script.py"], folder)
    require(games.strip() == "60", "A user's script did not play every game.")
    version = output_of([str(folder / "site/bin/facedown"), "--version"], folder)
    require("facedown" in version.lower(), "The `facedown` script gives no version.")
    try_commands([sys.executable, "-m", "facedown"], folder)


def install_wheel(folder: Path) -> None:
    """Into `site`, without its dependencies, which this Python has."""
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    tops = {name.split("/")[0] for name in held}
    require(tops == {"facedown"}, f"The wheel installs {', '.join(sorted(tops))}.")
    tracked = subprocess.check_output(["git", "ls-files", *NESTED], cwd=ROOT, text=True)
    lacking = {f"facedown/{name}" for name in tracked.splitlines()} - held
    require(not lacking, f"The wheel lacks {', '.join(sorted(lacking))}.")
    subprocess.run([*pip, "install", "--no-deps", "--target", folder / "site", wheel], check=True)


def require(holds: bool, complaint: str) -> None:
    if not holds:
        sys.exit(f"The smoke test failed. {complaint}")


def main(what: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        if what == "--wheel":
            try_wheel(Path(name))
        else:
            try_commands([str(Path(what).resolve())], Path(name))
    print(f"The smoke test passed: {what}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
