"""Measure the named sections of docs/benchmarks.md, or all of them, and rewrite them there."""

import os
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

from tests.benchmarks.report import section_text, with_section

PAGE = Path(__file__).parents[2] / "docs/benchmarks.md"
SECTIONS = {
    "adept-strength": ("Strength of the adept", "strength"),
    "master-strength": ("Strength of the master", "strength"),
    "encounters": ("Ready encounters", "balance"),
    "adventures": ("Ready adventures", "balance"),
    "locus-decks": ("Locus starter decks", "balance"),
    "wildcard-falls": ("Falling in WildCard", "balance"),
    "generate": ("Generated encounters", "generating"),
    "puzzles": ("Puzzles", "practice"),
    "quests": ("Quests", "practice"),
    "rewards": ("Quest rewards", "practice"),
    "chances": ("Winning chances", "win_models"),
    "odds": ("Chance to beat", "odds_calibration"),
    "random": ("Random self-play", "speed.self_play"),
    "adept": ("Adept self-play", "speed.self_play"),
    "waits": ("Hints, reviews and balancing", "speed.waits"),
    "forecast": ("The wait for a forecast", "speed.forecasts"),
    "cores": ("A second core", "speed.forecasts"),
    "frames": ("Frames", "speed.frames"),
    "launch": ("Launch", "speed.launching"),
    "move": ("A late move", "speed.sessions"),
    "idle": ("An idle table", "speed.sessions"),
    "memory": ("Memory", "speed.sessions"),
    "files": ("Large files", "file_scaling"),
}
"""Each section's heading, and the module with a function of its name that returns a `Report`.

The function is handed `size`, through which it passes every count that `--quick` may shrink.
"""


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"of: {', '.join(SECTIONS)}")
    parser.add_argument("--quick", action="store_true", help="try a tiny size, and only print it")
    arguments = parser.parse_args()
    names = arguments.sections or list(SECTIONS)
    if unknown := [name for name in names if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}; choose from: {', '.join(SECTIONS)}")
    if len(names) == 1:
        measure(names[0], quick_size if arguments.quick else full_size)
        return
    # A process for each, so that none inherits another's memory, caches or windows.
    command = [sys.executable, "-m", __package__, *(["--quick"] if arguments.quick else [])]
    if failed := [name for name in names if subprocess.call([*command, name])]:
        sys.exit(f"These sections failed, and stay as they were: {', '.join(failed)}")


def full_size(count):
    return count


def quick_size(count):
    return max(1, count // 50)


def measure(name, size):
    title, module = SECTIONS[name]
    started = time.perf_counter()
    with tempfile.TemporaryDirectory() as home:
        os.environ["FACEDOWN_HOME"] = home
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        benchmark = getattr(import_module(f"{__package__}.{module}"), name.replace("-", "_"))
        text = section_text(name, benchmark(size))
    print(f"## {title}\n\n{text}\n\n({time.perf_counter() - started:.0f} s)\n", flush=True)
    if size is full_size:
        PAGE.write_text(with_section(PAGE.read_text("utf-8"), title, text), "utf-8")


if __name__ == "__main__":
    main()
