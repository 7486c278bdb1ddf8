"""Starting Qt: for the window, for watching, and for a picture of the table."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from desktop.registry import ui_of
from desktop.theme import style_sheet
from desktop.widgets.faults import survives_faults
from desktop.widgets.screen_fit import show_within_screen
from desktop.window.fault_reporter import FaultReporter
from desktop.window.main_window import MainWindow
from engines.core.errors import FacedownError
from engines.core.records import Record
from engines.core.seats import SeatId, Viewer
from engines.files.documents import Document
from engines.files.journal import Journal
from engines.files.preferences import Settings
from engines.matches.match import Match
from engines.registry import GAME_INFO
from engines.version import __version__

if TYPE_CHECKING:
    from desktop.printing.options import PrintOptions
    from engines.simulation.plan_forecast import PlanForecast

_USUAL_SIZE = (1600, 900)


@survives_faults
class _Application(QApplication):
    """macOS passes a double-clicked file as an event, and not on the command line."""

    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def launch(path: Path | None, found: Document | Journal | None = None) -> int:
    """`found` is what the file holds, if it has been read already."""

    def start() -> None:
        window.go_home()
        if path and found:
            window.open_found(found, path)
        elif path:
            window.file_opener.open_path(path)

    app = _application()
    window = MainWindow()
    _open(window, None)
    if isinstance(app, _Application):
        app.file_opened.connect(window.file_opener.open_path)
    return _run(app, window, start)


def launch_with_complaint(complaint: str) -> int:
    """For bad input, when there is no console to name it on."""

    def start() -> None:
        window.go_home()
        raise FacedownError(complaint)

    app = _application()
    window = MainWindow()
    _open(window, None)
    return _run(app, window, start)


def watch(
    match: Match,
    levels: Mapping[SeatId, str],
    viewer: Viewer,
    moves: int | None,
    size: tuple[int, int] | None,
) -> int:
    from desktop.controllers.running_match import Watching

    app = _application()
    window = MainWindow(Settings())
    _open(window, size)
    last_move = None if moves is None else match.position + moves
    watching = Watching(viewer, levels, last_move)
    return _run(app, window, lambda: window.show_match(window.opener.watch(match, watching)))


def photograph(match: Match, viewer: Viewer, size: tuple[int, int] | None, path: Path) -> None:
    from desktop.controllers.running_match import Watching

    app = _application()
    window = MainWindow(Settings(pace=0, is_muted=True))
    _open(window, size or _USUAL_SIZE)
    window.show_match(window.opener.watch(match, Watching(viewer, {}, match.position)))
    for _ in range(3):  # A layout may ask for another.
        app.processEvents()
    is_saved = window.grab().save(str(path), "PNG")
    window.close()
    if not is_saved:
        raise FacedownError(f"{path} cannot be written. Is there such a folder?")


def print_out(
    system: str, item: Record, order: PrintOptions, path: Path, forecast: PlanForecast | None
) -> int:
    """Returns how many pages there are."""
    from desktop.printing.own_decks import OWN_DECK_PRINT_BUILDER
    from desktop.printing.pdf import write_pdf

    _application()
    print_builder = ui_of(system).print_builder if system in GAME_INFO else OWN_DECK_PRINT_BUILDER
    return write_pdf(path, print_builder.booklet(item, forecast), order)


def _application() -> QApplication:
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else _Application(_qt_arguments())
    app.setApplicationName("Facedown")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("facedown")  # Wayland finds the icon by it.
    style_sheet.apply_theme(app)
    return app


def _qt_arguments() -> list[str]:
    if sys.platform == "darwin":
        # Cocoa sends each argument again as a file to open, and Qt drops those that it knows.
        return ["facedown", *sys.orig_argv[1:], *sys.argv[1:]]
    if sys.platform == "win32" and "QT_QPA_PLATFORM" not in os.environ:
        # FreeType sets our variable fonts as it does on Linux. Wine's DirectWrite has no bold.
        return ["facedown", "-platform", "windows:fontengine=freetype"]
    return ["facedown"]


def _open(window: MainWindow, size: tuple[int, int] | None) -> None:
    if size:
        window.resize(*size)
        window.show()
    else:
        show_within_screen(window, QSize(*_USUAL_SIZE))


def _run(app: QApplication, window: MainWindow, start: Callable[[], object]) -> int:
    """Qt sends the hook whatever a handler raised, and then carries on."""
    FaultReporter(window, window.notify).catch_all()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        start()
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
    return app.exec()
