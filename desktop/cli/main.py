"""Reading the command line, and turning bad input into one plain message."""

import io
import os
import sys
from collections.abc import Sequence

from desktop.cli import (
    balance,
    check,
    explain,
    play,
    printout,
    sample,
    show,
    simulate,
    watch,
    window,
)
from desktop.cli.arguments import Parser
from engines.core.errors import FacedownError
from engines.version import __version__

_COMMANDS = {
    "open": window,
    "watch": watch,
    "play": play,
    "show": show,
    "simulate": simulate,
    "balance": balance,
    "sample": sample,
    "check": check,
    "print": printout,
    "explain": explain,
}


def run(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        if not words or (words[0] not in _COMMANDS and not words[0].startswith("-")):
            return window.open_checked(words, _COMMANDS)
        arguments = _parser().parse_args(words)
        status: int = _COMMANDS[arguments.command].run(arguments)
        print(end="", flush=True)  # A Windows program with no console has no `sys.stdout`.
    except FacedownError as error:
        print(f"facedown: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parser() -> Parser:
    parser = Parser(
        prog="facedown",
        usage="facedown [FILE] | facedown COMMAND ...",
        description="A card table that knows the rules. With no command, it opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"facedown {__version__}")
    commands = parser.add_subparsers(
        dest="command", required=True, metavar="COMMAND", prog="facedown"
    )
    for name, module in _COMMANDS.items():
        module.configure(commands.add_parser(name, help=module.__doc__, description=module.__doc__))
    return parser
