"""Play moves without a window, and write a save."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.cli.arguments import add_seed_and_ai, at_least, levels_for, match_named
from desktop.cli.output import require_replaceable
from desktop.cli.show import standing
from engines.ai.agents import play_on
from engines.core.errors import FacedownError, IllegalMove
from engines.core.phrases import counted
from engines.files import journal


def configure(parser: ArgumentParser) -> None:
    parser.epilog = (
        "Undo comes first, then each --move, then --moves. With none, it plays to the end."
    )
    parser.add_argument("what", metavar="WHAT|SAVE", help="a system, an encounter file or a save")
    add_seed_and_ai(parser)
    parser.add_argument("--moves", type=at_least(0), metavar="N", help="moves for the AI to make")
    parser.add_argument(
        "--move", action="append", default=[], metavar="TEXT", help="a move of yours"
    )
    parser.add_argument("--undo", type=at_least(0), metavar="N", help="moves to take back")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="SAVE")


def run(arguments: Namespace) -> int:
    match = match_named(arguments)
    require_replaceable(arguments.output, journal.KIND)
    if undo := arguments.undo:
        if undo > match.position:
            raise FacedownError(
                f"Cannot undo {undo}: the game has {counted(match.position, 'move')}."
            )
        match.go_to(match.position - undo)
    for text in arguments.move:
        try:
            match.play(match.game.parse_move(text), stop=True)
        except IllegalMove as error:
            rule = f" (Rule: {error.rule}.)" if error.rule else ""
            raise FacedownError(f"'{text}' is not allowed. {error}{rule}") from None
    levels = levels_for(match, arguments)
    if arguments.moves is not None or not (arguments.move or arguments.undo is not None):
        play_on(match, levels, arguments.moves)
    journal.write(match, arguments.output)
    print(f"Saved {arguments.output} at move {match.position}. {standing(match)}")
    return 0
