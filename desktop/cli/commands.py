"""Every command, and which of them a command line asks for."""

from desktop.cli import (
    balance,
    check,
    explain,
    generate,
    hint,
    play,
    printout,
    puzzles,
    quest,
    review,
    sample,
    show,
    simulate,
    watch,
    window,
)
from desktop.cli.arguments import Parser
from engines.version import __version__

_COMMANDS = {
    "open": window,
    "watch": watch,
    "play": play,
    "show": show,
    "hint": hint,
    "review": review,
    "simulate": simulate,
    "balance": balance,
    "generate": generate,
    "puzzles": puzzles,
    "quest": quest,
    "sample": sample,
    "check": check,
    "print": printout,
    "explain": explain,
}


def obey(words: list[str]) -> int:
    if words[0] not in _COMMANDS and not words[0].startswith("-"):
        return window.open_checked(words, _COMMANDS)
    arguments = _parser().parse_args(words)
    status: int = _COMMANDS[arguments.command].run(arguments)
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
