"""Print the costliest decisions of one seat in a saved game."""

from argparse import ArgumentParser, Namespace

from desktop.cli.arguments import add_jobs, add_json, add_save, at_least, print_json, saved_match
from desktop.cli.output import progress
from engines.ai.search import evaluator_of
from engines.coaching.reviews import Reviewer


def configure(parser: ArgumentParser) -> None:
    add_save(parser)
    parser.add_argument("--seat", type=at_least(1), required=True, metavar="N")
    add_jobs(parser)
    add_json(parser)


def run(arguments: Namespace) -> int:
    match = saved_match(arguments)
    describe = evaluator_of(match.game).describe
    match.setup.seating.require_viewer(arguments.seat)
    with progress("Reviewing", 100) as show:
        for review in Reviewer(match).review(arguments.seat, arguments.jobs):
            show(round(100 * review.done))
    if arguments.json:
        mistakes = [
            {
                "at": each.choice.position,
                "played": str(each.choice.move),
                "better": str(each.better),
                "cost": each.cost.mean,
            }
            for each in review.mistakes
        ]
        print_json({"mistakes": mistakes})
        return 0
    for each in review.mistakes:
        played, better = (describe(each.choice.view, m) for m in (each.choice.move, each.better))
        print(f"Move {each.choice.position + 1} cost about {each.cost.mean:.0%} of a win.")
        print(f"  Played: {played.title}\n  Better: {better.title}. {better.reason}")
    if not review.mistakes:
        print("The coach finds no mistake.")
    return 0
