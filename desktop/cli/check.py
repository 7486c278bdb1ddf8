"""Read a file, and report what it holds or all that is wrong with it."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from desktop.cli.arguments import add_json, print_json
from desktop.cli.own_pictures import with_pictures
from desktop.cli.show import outline
from engines.files import documents
from engines.files.problems import BadFile
from engines.registry import game_named


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--system", metavar="SYSTEM", help="the system that the file must be for")
    add_json(parser)


def run(arguments: Namespace) -> int:
    system = game_named(arguments.system).id if arguments.system else None
    try:
        found = with_pictures(documents.read(arguments.file, system), arguments.file)
    except BadFile as error:
        if arguments.json:
            blanks = dict.fromkeys(("kind", "system", "format", "content"))
            errors = [asdict(each) for each in error.problems]
            print_json({"ok": False, **blanks, "errors": errors, "warnings": []})
        raise
    summary, warnings = documents.summary(found), documents.warnings_of(found)
    for warning in warnings:
        print(f"facedown: {warning}", file=sys.stderr)
    if arguments.json:
        print_json({"ok": True, **summary, "errors": [], "warnings": warnings})
    else:
        conclusion = "can be read" if warnings else "is sound"
        print(
            f"It holds {documents.describe(found)}, and {conclusion}.", *outline(summary), sep="\n"
        )
    return 0
