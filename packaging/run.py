#!/usr/bin/env python3
"""Set Facedown up in `.venv`, and run it. This needs nothing but Python 3.11 or later.

python3 packaging/run.py              open the app
python3 packaging/run.py test [...]   run the tests; the rest goes to pytest
python3 packaging/run.py build        leave this platform's installers in dist/
python3 packaging/run.py setup        only install what those two need
python3 packaging/run.py COMMAND ...  run any facedown command
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = ENVIRONMENT / "facedown-installed"
OLDEST_MACOS = 14


def main(words: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (older Pythons run this file too)
        sys.exit(f"Facedown needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    task = words[0] if words else ""
    if task in ("", "test", "build"):
        offer_libraries(task)
    install(".[dev]" if task in ("test", "build", "setup") else ".")
    if task == "test":
        # The slow tests lie together, and without stealing one core would be left with them all.
        cores = ["-n", "auto", "--dist", "worksteal"]
        return subprocess.call([PYTHON, "-m", "pytest", *cores, *words[1:]], cwd=ROOT)
    if task == "build":
        return subprocess.call([PYTHON, ROOT / "packaging/build.py", *words[1:]], cwd=ROOT)
    if task == "setup":
        return 0
    return subprocess.call([PYTHON, ROOT / "facedown.py", *words])


def offer_libraries(task: str) -> None:
    sys.path.insert(0, str(ROOT))
    from desktop.cli.display import describe_missing, missing_libraries, window_platform

    platforms = {"": [window_platform()], "test": [], "build": ["xcb", "wayland"]}
    missing = missing_libraries(*platforms[task])
    if not missing:
        return
    print(describe_missing(missing), file=sys.stderr)
    if not (shutil.which("apt-get") and sys.stdin.isatty()):
        sys.exit(2)
    if input("Install them now? [Y/n] ").strip().lower() not in ("", "y", "yes"):
        sys.exit(2)
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    must([*apt, "update"], "The package lists could not be fetched.")
    must([*apt, "install", "-y", *missing.values()], "The libraries could not be installed.")


def install(requirement: str) -> None:
    """Does nothing if this requirement is in place and `pyproject.toml` has not changed since."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    installed = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if installed in ([digest, requirement], [digest, ".[dev]"]):
        return
    print("Setting Facedown up. This takes a minute, once.", file=sys.stderr)
    if not installed:
        advice = "No environment could be made. On Debian or Ubuntu, install python3-venv."
        must([sys.executable, "-m", "venv", str(ENVIRONMENT)], advice)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    must([*pip, "--editable", requirement], why_install_failed())
    STAMP.write_text(f"{digest} {requirement}")


def why_install_failed() -> str:
    macos = platform.mac_ver()[0]
    if macos and int(macos.split(".")[0]) < OLDEST_MACOS:
        return f"Facedown needs macOS {OLDEST_MACOS} or later, as Qt does, and this is {macos}."
    return "The install failed. Are you online?"


def must(command: "list[str]", complaint: str) -> None:
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(complaint)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
