"""Flags that several commands share."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from engines.ai.agents import DEFAULT_LEVEL
from engines.core.errors import FacedownError
from engines.core.phrases import listed
from engines.core.records import Json
from engines.core.seats import Onlooker, SeatId, Viewer
from engines.files import documents
from engines.files.journal import Journal
from engines.matches.match import Match, Setup
from engines.simulation.difficulty import TARGETS, parse_target
from engines.simulation.simulate import ai_seating, levels_by_side


class Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:  # noqa: ANN401
        # An abbreviation that works today would break as soon as a flag is added.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise FacedownError(f"{message} (see '{self.prog} --help')")


def at_least(minimum: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or int(text) < minimum:
            raise ArgumentTypeError(f"'{text}' is not a whole number from {minimum} up")
        return int(text)

    return parse


def viewer(text: str) -> Viewer:
    if text == Onlooker.PUBLIC:
        return Onlooker.PUBLIC
    if not text.isdecimal():
        raise ArgumentTypeError(f"'{text}' is neither a seat's number nor 'public'")
    return SeatId(int(text))


def add_seed_and_ai(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="default: 0")
    parser.add_argument(
        "--ai",
        type=lambda text: tuple(level.strip().lower() for level in text.split(",")),
        metavar="A,B",
        help=f"an AI level for each side (default: {DEFAULT_LEVEL})",
    )


def add_runs(parser: ArgumentParser) -> None:
    """For a command that plays many games."""
    parser.add_argument("what", metavar="WHAT", help="a system, or an encounter or adventure file")
    parser.add_argument(
        "--games", type=at_least(1), default=1000, metavar="N", help="default: 1000"
    )
    add_seed_and_ai(parser)
    add_jobs(parser)
    parser.set_defaults(ai=(DEFAULT_LEVEL,))


def add_target(parser: ArgumentParser) -> None:
    def share(text: str) -> float:
        try:
            return parse_target(text)
        except FacedownError as error:
            raise ArgumentTypeError(str(error)) from None

    words = f"from 0 to 1, such as 0.75; or {listed(TARGETS, 'or')}"
    parser.add_argument("--target", type=share, required=True, metavar="SHARE", help=words)


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", type=at_least(1), metavar="N", help="default: all cores")


def add_save(parser: ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE")


def saved_match(arguments: Namespace) -> Match:
    warn_if_torn(found := documents.read_match(arguments.save))
    return found.match


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def print_json(data: Json) -> None:
    print(json.dumps(data, indent=2))


def warn_if_torn(journal: Journal) -> None:
    if journal.notice:
        print(f"facedown: {journal.notice}", file=sys.stderr)


def match_named(arguments: Namespace) -> Match:
    """By `WHAT|SAVE`."""
    found = documents.resolve(arguments.what)
    if isinstance(found, Journal):
        warn_if_torn(found)
        match = found.match
        if arguments.seed not in (None, match.seed):
            raise FacedownError(f"A save keeps its seed, {match.seed}: leave out --seed.")
    else:
        game, encounter = documents.encounter_in(found, arguments.what)
        seating = ai_seating(game, encounter, arguments.ai or (DEFAULT_LEVEL,))
        match = Match.begin(Setup(game, encounter, seating), arguments.seed or 0)
    return match


def levels_for(match: Match, arguments: Namespace) -> dict[SeatId, str]:
    """The level that is to play each seat."""
    seating = match.seating
    if arguments.ai:
        levels = levels_by_side(match.game, match.setup.encounter, arguments.ai)
        return {seat: levels[seating[seat].side] for seat in seating.ids}
    return {seat: seating[seat].ai or DEFAULT_LEVEL for seat in seating.ids}
