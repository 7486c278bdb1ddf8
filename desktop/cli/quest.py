"""Let the AI play whole quests as the party, and count its wins."""

from argparse import ArgumentParser, Namespace

from desktop.cli.arguments import add_jobs, add_json, at_least, print_json
from desktop.cli.output import progress
from engines.ai.agents import DEFAULT_LEVEL
from engines.files.quest import TIERS
from engines.quests.simulate import QuestTrial, simulate_quests


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("system", metavar="SYSTEM")
    parser.add_argument("--runs", type=at_least(1), default=100, metavar="N", help="default: 100")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument(
        "--ai",
        type=lambda text: text.strip().lower(),
        default=DEFAULT_LEVEL,
        metavar="LEVEL",
        help=f"the party's (default: {DEFAULT_LEVEL})",
    )
    parser.add_argument("--tier", type=int, choices=TIERS, default=TIERS[0], help="default: 1")
    add_jobs(parser)
    add_json(parser)


def run(arguments: Namespace) -> int:
    trial = QuestTrial(arguments.system, arguments.tier, arguments.ai, arguments.seed)
    with progress("Questing", arguments.runs) as advance:
        found = simulate_quests(trial, arguments.runs, arguments.jobs, advance)
    if arguments.json:
        keys = "wins", "share", "interval", "scenes", "seconds"
        print_json({"runs": arguments.runs} | {key: getattr(found, key) for key in keys})
    else:
        low, high = found.interval
        print(f"The party won {found.wins:,} of {arguments.runs:,} quests at tier {trial.tier}.")
        print(f"Share: {found.share:.1%} (95% interval {low:.1%} to {high:.1%})")
        print(f"A quest had {found.scenes:.1f} scenes on average.")
    return 0
