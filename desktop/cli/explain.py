"""Work out a rule step by step, or say why an encounter is hard."""

from argparse import ArgumentParser, Namespace

from desktop.cli.arguments import add_json, print_json
from desktop.cli.explain_encounter import ENCOUNTER
from desktop.game_ui.explain import Answer, Topic
from desktop.registry import topics_of
from engines.dice.notation import read_roll
from engines.dice.odds import odds_of
from engines.registry import GAME_INFO

_MOST_ROWS = 40
_LONGEST_BAR = 30


def configure(parser: ArgumentParser) -> None:
    topics = parser.add_subparsers(required=True, metavar="TOPIC")
    roll = Topic(
        "roll", "How a roll of dice is read, and its odds.", _configure_roll, _explain_roll
    )
    for topic in (*(topic for system in GAME_INFO for topic in topics_of(system)), roll, ENCOUNTER):
        subparser = topics.add_parser(topic.name, help=topic.summary, description=topic.summary)
        topic.configure(subparser)
        add_json(subparser)
        subparser.set_defaults(topic=topic)


def run(arguments: Namespace) -> int:
    answer = arguments.topic.answer(arguments)
    if arguments.json:
        print_json(answer.data)
    else:
        print(*answer.lines, sep="\n")
    return 0


def _configure_roll(parser: ArgumentParser) -> None:
    parser.add_argument("roll", nargs="+", metavar="ROLL", help="such as 3d6+2, 4d6kh3 or '5d6>=5'")


def _explain_roll(arguments: Namespace) -> Answer:
    roll = read_roll(" ".join(arguments.roll))
    odds = odds_of(roll)
    lines = [roll.reading, odds.summary]
    if odds.success is not None:
        lines.append(f"Success: {odds.percent(odds.success)}.")
    peak = max(odds.chances.values())
    likely = {total: chance for total, chance in odds.chances.items() if chance > peak / 1000}
    if len(likely) <= _MOST_ROWS:
        lines.append(f"{'Total':>8}{'Exactly':>12}{'Or more':>12}")
        for total, chance in likely.items():
            exactly, more = odds.percent(chance), odds.percent(odds.at_least(total))
            bar = "#" * round(chance / peak * _LONGEST_BAR)
            lines.append(f"{total:>8}{exactly:>12}{more:>12}  {bar}".rstrip())
    data = {
        "reading": roll.reading,
        "mean": odds.mean,
        "lowest": odds.lowest,
        "highest": odds.highest,
        "success": odds.success,
        "chances": odds.chances,
        "exact": not odds.trials,
    }
    return Answer(data, lines)
