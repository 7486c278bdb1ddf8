"""Work out a rule, step by step."""

from argparse import ArgumentParser, Namespace

from desktop.cli.arguments import add_json, print_json
from desktop.systems.registry import SYSTEMS


def configure(parser: ArgumentParser) -> None:
    topics = parser.add_subparsers(required=True, metavar="TOPIC")
    for system in SYSTEMS.values():
        for topic in system.topics:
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
