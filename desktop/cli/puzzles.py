"""List a game's puzzles, or write one as a save."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.cli.arguments import add_json, print_json
from desktop.cli.output import require_replaceable
from engines.ai.search import evaluator_of
from engines.core.errors import FacedownError
from engines.core.records import Json
from engines.files import journal
from engines.puzzles.puzzle import Puzzle, puzzle_named, puzzles_of
from engines.registry import game_named


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("system", metavar="SYSTEM")
    parser.add_argument("--id", metavar="ID", help="one puzzle")
    parser.add_argument("-o", "--output", type=Path, metavar="SAVE", help="needs --id")
    add_json(parser)


def run(arguments: Namespace) -> int:
    game = game_named(arguments.system)
    evaluator_of(game)
    if arguments.output and arguments.id is None:
        raise FacedownError("Say which puzzle to write, with --id.")
    puzzles = puzzles_of(game.id) if arguments.id is None else [puzzle_named(game.id, arguments.id)]
    if arguments.output:
        require_replaceable(arguments.output, journal.KIND)
        journal.write(puzzles[0].begin(game), arguments.output)
    if arguments.json:
        print_json({"puzzles": [*map(_facts, puzzles)]})
    elif arguments.output:
        print(f"Saved {arguments.output}. {puzzles[0].goal}")
    else:
        print(*(f"{e.id:10}{e.rating:6}  {', '.join(e.themes)}" for e in puzzles), sep="\n")
    return 0


def _facts(puzzle: Puzzle) -> Json:
    facts = puzzle.model_dump(include={"id", "rating", "themes", "seat", "side", "lead"})
    return facts | {"goal": puzzle.goal, "solution": [puzzle.solution]}
