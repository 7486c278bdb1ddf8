"""Print what one viewer may know of a saved game."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import asdict

from desktop.cli.arguments import add_json, add_save, at_least, print_json, viewer, warn_if_torn
from engines.core.errors import FacedownError
from engines.core.records import Json
from engines.core.seats import Onlooker
from engines.files import documents
from engines.matches.match import Match


def configure(parser: ArgumentParser) -> None:
    add_save(parser)
    parser.add_argument("--seat", type=viewer, default=Onlooker.PUBLIC, metavar="N|public")
    parser.add_argument("--at", type=at_least(0), metavar="MOVE", help="default: the latest")
    add_json(parser)


def run(arguments: Namespace) -> int:
    found = documents.read_match(arguments.save)
    warn_if_torn(found)
    match = found.match
    match.setup.seating.require_viewer(arguments.seat)
    if arguments.at is not None:
        if arguments.at > match.position:
            raise FacedownError(f"There is no move {arguments.at}: the game has {match.position}.")
        match = match.until(arguments.at)
    view = match.game.report(match.view(arguments.seat))
    log = [line.text for line in match.log(arguments.seat)]
    if arguments.json:
        decision, outcome = match.decision, match.outcome
        print_json(
            {
                "system": match.game.id,
                "format": found.format,
                "move": match.position,
                "to_act": decision and decision.seat,
                "decision": decision and asdict(decision),
                "outcome": outcome and asdict(outcome),
                "view": view,
                "log": log,
            }
        )
    else:
        print(f"{match.setup.encounter.name} ({match.game.name}), move {match.position}")
        print(standing(match), "", *outline(view), "", *log, sep="\n")
    return 0


def standing(match: Match) -> str:
    """Who is to act, or how it ended."""
    if decision := match.decision:
        on_behalf = f" for {decision.character}" if decision.character else ""
        name = match.seating[decision.seat].name
        return f"Seat {decision.seat} ({name}) is asked{on_behalf}: {decision.question}."
    winner = match.outcome.winner if match.outcome else None
    if winner is None:
        return "It is over, with no winner."
    return f"It is over, and won by: {match.game.sides(match.setup.encounter)[winner]}."


def outline(data: Json, indent: str = "") -> Iterator[str]:
    """An object as indented lines, for reading."""
    for key, value in data.items():
        label = f"{indent}{key.replace('_', ' ')}:"
        if value is None or value in ([], ""):
            continue
        if isinstance(value, dict):
            yield label
            yield from outline(value, indent + "  ")
        elif isinstance(value, list) and isinstance(value[0], dict):
            yield label
            for item in value:
                for number, line in enumerate(outline(item, indent + "    ")):
                    yield line if number else f"{indent}  - {line.lstrip()}"
        else:
            yield f"{label} {', '.join(map(str, value)) if isinstance(value, list) else value}"
