"""Running the command line, and turning bad input into one plain message."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from engines.core.errors import FacedownError


def run(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    has_console = sys.stderr is not None
    _prepare_streams()
    try:
        status = _obey(words) if words else _open_window()
        sys.stdout.flush()
    except FacedownError as error:
        print(f"facedown: {error}", file=sys.stderr)
        if not has_console:
            _show_in_window(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _prepare_streams() -> None:
    """On Windows a pipe's usual code page has no suits, and a windowed program has no streams."""
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="replace")


def _show_in_window(complaint: str) -> None:
    from desktop import app

    app.launch_with_complaint(complaint)


def _obey(words: list[str]) -> int:
    from desktop.cli.commands import obey

    return obey(words)


def _open_window() -> int:
    """Launch loads no command. Nor does it hunt for garbage among the modules that it loads."""
    gc.disable()
    try:
        import engines.files.autosave  # noqa: F401 (PySide reads the source of all that follow it)
        from desktop.cli.display import require_display

        require_display(offscreen=False)
        from desktop import app

        gc.freeze()
    finally:
        gc.enable()
    return app.launch(None)
