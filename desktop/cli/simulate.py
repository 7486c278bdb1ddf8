"""Play an encounter many times, and count the results."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from desktop.cli.arguments import add_json, add_seed_and_ai, at_least, print_json
from engines.ai.agents import DEFAULT_LEVEL
from engines.files import documents
from engines.prep.simulation import Run, levels_by_side, simulate


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("what", metavar="WHAT", help="a system or an encounter file")
    parser.add_argument(
        "--games", type=at_least(1), default=1000, metavar="N", help="default: 1000"
    )
    add_seed_and_ai(parser)
    parser.add_argument(
        "--swap", action="store_true", help="play each deal from both sides, and count wins by AI"
    )
    parser.add_argument("--jobs", type=at_least(1), metavar="N", help="default: all cores")
    add_json(parser)


def run(arguments: Namespace) -> int:
    game, encounter = documents.encounter_in(documents.resolve(arguments.what), arguments.what)
    levels = levels_by_side(game, encounter, arguments.ai or (DEFAULT_LEVEL,))
    with _progress(arguments.games) as progress:
        plan = Run(game.id, encounter, levels, arguments.seed or 0, arguments.swap)
        result = simulate(plan, arguments.games, arguments.jobs, progress)
    if arguments.json:
        keys = ("games", "wins", "draws", "share", "interval", "decisions", "seconds")
        print_json({key: getattr(result, key) for key in keys})
        return 0
    sides = [f"{side} ({level})" for side, level in zip(game.sides(encounter), levels, strict=True)]
    names = levels if arguments.swap else sides
    low, high = result.interval
    print(f"{encounter.name}: {result.games:,} games in {result.seconds:.1f} s")
    for name, count in zip([*names, "Draws"], [*result.wins, result.draws], strict=True):
        print(f"  {name:<32}{count:>7,}")
    print(f"Share for {names[0]}: {result.share:.1%} (95% interval {low:.1%} to {high:.1%})")
    return 0


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.update(task, completed=done)
