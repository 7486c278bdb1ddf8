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
SHIPPED = ("facedown.py", "engines", "desktop", "assets")
LEAST_PICTURE = 100_000
"""In bytes. A bare window makes a far smaller one than a table does."""


def try_out(program: list[str], folder: Path, environment: dict[str, str]) -> None:
    def run(*words: str) -> str:
        done = subprocess.run(
            [*program, *words], cwd=folder, env=environment, capture_output=True, timeout=300
        )
        complaint = done.stderr.decode(errors="replace")
        require(not done.returncode and "Traceback" not in complaint, f"{words}: {complaint}")
        return done.stdout.decode(errors="replace")

    run("watch", "virtue-walker", "--moves", "8", "--screenshot", "table.png")
    require((folder / "table.png").stat().st_size > LEAST_PICTURE, "The table is bare.")
    run("print", "wildcard", "-o", "pack.pdf")
    require(b"Cinzel" in (folder / "pack.pdf").read_bytes(), "The PDF lacks our typeface.")
    forecast = json.loads(run("simulate", "valoria", "--games", "60", "--jobs", "2", "--json"))
    require(forecast["games"] == 60, "The workers did not play every game.")
    odds = json.loads(run("explain", "roll", "2d6", "--json"))
    require(odds["mean"] == 7, "The odds of a roll are wrong.")


def unpacked_wheel(folder: Path) -> Path:
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    [wheel] = folder.glob("*.whl")
    tracked = subprocess.check_output(["git", "ls-files", "-z", *SHIPPED], cwd=ROOT, text=True)
    with zipfile.ZipFile(wheel) as archive:
        lacking = set(filter(None, tracked.split("\0"))) - set(archive.namelist())
        require(not lacking, f"The wheel lacks {', '.join(sorted(lacking))}.")
        archive.extractall(folder / "site")
    return folder / "site"


def require(holds: bool, complaint: str) -> None:
    if not holds:
        sys.exit(f"The smoke test failed. {complaint}")


def main(what: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        environment = os.environ | {"FACEDOWN_HOME": str(folder / "home")}
        if what == "--wheel":
            program = [sys.executable, str(unpacked_wheel(folder) / "facedown.py")]
        else:
            program = [str(Path(what).resolve())]
        try_out(program, folder, environment)
    print(f"The smoke test passed: {what}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
