"""Every figure of docs/speed.md, each beside its baseline.

Run: python -m tests.benchmarks.speed [ROW]...
"""

import os
import platform
import tempfile
from argparse import ArgumentParser
from importlib import import_module

ROWS = {
    "random": "self_play",
    "adept": "self_play",
    "cores": "forecasts",
    "forecast": "forecasts",
    "frames": "frames",
    "launch": "launching",
    "move": "sessions",
    "idle": "sessions",
    "memory": "sessions",
}
"""Each is a function of that module, which is imported only when its turn comes."""


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks.speed", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of: {', '.join(ROWS)}")
    rows = parser.parse_args().rows or ROWS
    if unknown := [row for row in rows if row not in ROWS]:
        parser.error(f"there is no row called {unknown[0]}; choose from: {', '.join(ROWS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    for row in rows:
        measure = getattr(import_module(f"{__package__}.{ROWS[row]}"), row)
        print(f"\n{row}: {measure.__doc__}", flush=True)
        with tempfile.TemporaryDirectory() as home:
            os.environ["FACEDOWN_HOME"] = home
            for line in measure():
                print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
