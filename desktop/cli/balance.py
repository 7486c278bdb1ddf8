"""Adjust the opposition until the first side has a given share of the wins."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from desktop.cli.arguments import add_json, add_runs, print_json
from desktop.cli.output import progress, require_replaceable
from engines.adventures.scene_graph import revised
from engines.files import documents
from engines.simulation.balance import TOLERANCE, Balancer
from engines.simulation.forecast import Trial


def configure(parser: ArgumentParser) -> None:
    add_runs(parser)
    parser.add_argument(
        "--target", type=_share, required=True, metavar="SHARE", help="from 0 to 1, such as 0.75"
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    add_json(parser)


def run(arguments: Namespace) -> int:
    game, plan = documents.plan_in(documents.resolve(arguments.what), arguments.what)
    trial = Trial.of(game, plan, arguments.ai, arguments.seed or 0)
    require_replaceable(arguments.output, documents.kind_of(type(plan), game))
    with progress("Balancing", None):
        best = Balancer(trial, arguments.target, arguments.games, arguments.jobs).best()
    documents.write(arguments.output, revised(plan, best.graph), game)
    share, (low, high) = best.score.share, best.score.interval
    if arguments.json:
        found = {"share": share, "interval": [low, high], "edits": list(best.edits)}
        print_json({"reached": best.is_reached, **found, "stalemate": bool(best.stalemate)})
    else:
        print(*(best.edits or ["Nothing is changed."]), sep="\n")
        print(f"Share on fresh seeds: {share:.1%} (95% interval {low:.1%} to {high:.1%})")
        if best.stalemate:
            print(best.stalemate)
        elif not best.is_reached:
            print(
                f"That is the nearest found, and over {TOLERANCE * 100:.0f} points off the target."
            )
        print(f"Saved {arguments.output}.")
    return 0 if best.is_reached else 1


def _share(text: str) -> float:
    try:
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise ArgumentTypeError(f"'{text}' is not a share from 0 to 1, such as 0.75")
    return share
