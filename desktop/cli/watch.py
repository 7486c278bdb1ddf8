"""Watch the AI play at the real table, or take a picture of it."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from desktop.cli.arguments import add_seed_and_ai, at_least, levels_for, match_named, viewer
from desktop.cli.display import require_display
from engines.ai.agents import play_on, require_ai
from engines.core.seats import Onlooker


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("what", metavar="WHAT|SAVE", help="a system, an encounter file or a save")
    add_seed_and_ai(parser)
    parser.add_argument("--moves", type=at_least(0), metavar="N", help="default: to the end")
    parser.add_argument("--seat", type=viewer, default=Onlooker.PUBLIC, metavar="N|public")
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help="needs no display")
    parser.add_argument("--size", type=_size, metavar="WxH", help="default: 1600x900")


def run(arguments: Namespace) -> int:
    match = match_named(arguments)
    require_ai(match.game)
    levels = levels_for(match, arguments)
    match.setup.seating.require_viewer(arguments.seat)
    require_display(offscreen=bool(arguments.screenshot))
    from desktop import app

    if not arguments.screenshot:
        return app.watch(match, levels, arguments.seat, arguments.moves, arguments.size)
    play_on(match, levels, arguments.moves)
    app.photograph(match, arguments.seat, arguments.size, arguments.screenshot)
    return 0


def _size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.lower())):
        raise ArgumentTypeError(f"'{text}' is not a size such as 1920x1080")
    width, height = int(found[1]), int(found[2])
    if not (1024 <= width <= 7680 and 600 <= height <= 4320):
        raise ArgumentTypeError("the size must lie between 1024x600 and 7680x4320")
    return width, height
