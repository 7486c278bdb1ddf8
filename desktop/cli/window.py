"""Open the window, as a double-click on a file does: whatever is wrong is said there."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path

from desktop.cli.display import require_display
from engines.core.errors import FacedownError, unknown
from engines.files import disk, documents
from engines.files.imports import require_importable, wanted_by
from engines.files.journal import Journal
from engines.files.library import Library
from engines.registry import GAMES


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE")


def run(arguments: Namespace) -> int:
    require_display(offscreen=False)
    from desktop import app

    return app.launch(arguments.file)


def open_checked(words: list[str], commands: Iterable[str]) -> int:
    """`facedown FILE`. A bad file is reported before any window opens."""
    if len(words) > 1:
        _require_file(words[0], commands)
        raise FacedownError("Name one file to open, or a command (see 'facedown --help').")
    if words[0] in GAMES:
        found = documents.resolve(words[0])
    else:
        _require_file(words[0], commands)
        found = documents.read_wanted(Path(words[0]), wanted_by(Library(lambda notice: None)))
        if not isinstance(found, Journal):
            require_importable(found)
    require_display(offscreen=False)
    from desktop import app

    return app.launch(Path(words[0]), found)


def _require_file(word: str, commands: Iterable[str]) -> None:
    if word not in GAMES and not Path(word).suffix and not disk.exists(Path(word)):
        raise FacedownError(unknown("command or file", word, commands))
