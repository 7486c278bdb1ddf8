"""Build this platform's installers into `dist/`. `run.py build` sets up what this needs."""

import argparse
import subprocess
import sys

from installers import linux, macos, windows
from installers.product import BUILD, BUNDLE, DIST, PACKAGING

PLATFORMS = {"linux": linux.package, "win32": windows.package, "darwin": macos.package}


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--bundle", action="store_true", help="stop at the folder in build/")
    arguments = parser.parse_args()
    if sys.platform not in PLATFORMS:
        sys.exit(f"There is no installer for {sys.platform}. Use `pip install .` instead.")
    folders = ["--distpath", str(BUILD), "--workpath", str(BUILD / "work")]
    freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    subprocess.run([*freeze, *folders, PACKAGING / "facedown.spec"], check=True)
    if arguments.bundle:
        print(BUNDLE)
        return
    DIST.mkdir(exist_ok=True)
    for path in PLATFORMS[sys.platform]():
        print(f"{path}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped, since {error.cmd[0]} failed. Its reasons are above.")
