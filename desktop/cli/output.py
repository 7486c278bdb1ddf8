"""Where a command writes, and how it shows that it is busy."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from engines.core.errors import FacedownError
from engines.files import documents
from engines.simulation.target_search import TOLERANCE, Proposal


def require_replaceable(path: Path, kind: str) -> None:
    """A slip in `-o` must not cost a file of another kind."""
    if not (path.is_file() and path.stat().st_size):
        return
    advice = "Only a file of the same kind is written over, so choose another name."
    try:
        found = documents.read(path)
    except FacedownError as error:
        raise FacedownError(f"{advice} {error}") from None
    if documents.summary(found)["kind"] != kind:
        raise FacedownError(f"{advice} {path} holds {documents.describe(found)}.")


def share_in_words(found: Proposal) -> Iterator[str]:
    share, (low, high) = found.score.share, found.score.interval
    yield f"Share on fresh seeds: {share:.1%} (95% interval {low:.1%} to {high:.1%})"
    if found.stalemate:
        yield found.stalemate
    elif not found.is_reached:
        yield f"That is the nearest found, and over {TOLERANCE * 100:.0f} points off the target."


@contextmanager
def progress(doing: str, total: int | None) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda done: bar.update(task, completed=done)
