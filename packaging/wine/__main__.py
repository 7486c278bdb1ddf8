import argparse
import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from wine import installing, rig, using


def test(options: str = "") -> None:
    """Run the test suite with Windows Python."""
    rig.copy_source()
    rig.python("-m", "pytest", *shlex.split(options))


STEPS: dict[str, Callable[[], None]] = {
    "rig": rig.make,
    "freeze": installing.freeze,
    "pack": installing.pack,
    "install": installing.install,
    "commands": using.run_commands,
    "play": using.play,
    "open": using.open_files,
    "uninstall": installing.uninstall,
    "test": test,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="packaging/wine.sh",
        description=f"Build the Windows installer and try it under Wine, in {rig.RIG}.",
        epilog="steps:\n" + "\n".join(f"  {name:10} {do.__doc__}" for name, do in STEPS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", help="default: all, in order")
    parser.add_argument("--display", metavar=":N", help="an X display, in place of a hidden one")
    parser.add_argument(
        "--pytest", default="-q -n auto --dist worksteal", metavar="WORDS", help="for the test step"
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.steps if name not in STEPS]:
        parser.error(f"there is no step called {unknown[0]}")
    steps = STEPS | {"test": partial(test, arguments.pytest)}
    rig.RIG.mkdir(parents=True, exist_ok=True)
    os.environ.update(rig.WINE_SETTINGS)
    for name in ("FACEDOWN_HOME", "QT_QPA_PLATFORM", "WAYLAND_DISPLAY"):
        os.environ.pop(name, None)
    with _display(arguments.display), rig.running():
        for name in arguments.steps or steps:
            print(f"== {name}", flush=True)
            steps[name]()
    print("Every step passed.")


@contextmanager
def _display(chosen: str | None) -> Iterator[None]:
    """Wine's own processes hold on to a display, so they end with a hidden one."""
    if chosen:
        os.environ["DISPLAY"] = chosen
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        try:
            yield
        finally:
            subprocess.run(["wineserver", "--kill"])
            server.terminate()


if __name__ == "__main__":
    try:
        main()
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        sys.exit(f"It stopped, since {error.cmd[0]} failed. The reasons are above.")
