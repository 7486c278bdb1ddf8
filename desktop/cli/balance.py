"""Adjust the opposition until the first side has a given share of the wins."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.cli.arguments import add_json, add_runs, add_target, print_json
from desktop.cli.output import progress, require_replaceable, share_in_words
from engines.adventures.scene_graph import revised
from engines.files import documents
from engines.simulation.balance import Balancer
from engines.simulation.forecast import Trial


def configure(parser: ArgumentParser) -> None:
    add_runs(parser)
    add_target(parser)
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
        print(*share_in_words(best), f"Saved {arguments.output}.", sep="\n")
    return 0 if best.is_reached else 1
