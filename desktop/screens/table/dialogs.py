"""What any table asks: where to keep a copy of the game, and whether all allow an undo."""

from contextlib import suppress
from functools import partial
from typing import Protocol

from PySide6.QtWidgets import QWidget

from desktop.widgets.dialogs import ask
from desktop.widgets.files import save_file
from engines.files import folders, journal
from engines.files.library import file_stem
from engines.matches.match import Match


def ask_where_to_save(over: QWidget, match: Match) -> None:
    with suppress(OSError):  # The dialog then starts elsewhere.
        folders.saves().mkdir(parents=True, exist_ok=True)
    suggested = folders.saves() / (file_stem(match.setup.encounter.name) + journal.SUFFIX)
    save_file(over, "Save the game as", suggested, "Saved games", partial(journal.write, match))


class _Undoing(Protocol):
    match: Match

    @property
    def undo_needs_consent(self) -> bool: ...

    def undo(self) -> None: ...

    def lower_curtain(self) -> None: ...


def ask_to_undo(over: QWidget, table: _Undoing) -> None:
    """Everyone looks at the screen to answer, so the curtain comes down first."""
    if not table.undo_needs_consent:
        table.undo()
        return
    table.lower_curtain()
    match = table.match
    has_disclosed = match.has_disclosed_since(match.undo_target or 0)
    why = "Something has been drawn, shown or rolled" if has_disclosed else "Play has passed on"
    message = (
        f"This takes back the last move by {match.last_to_have_a_say}. {why} since, so all must "
        "agree, and the log will say so."
    )
    ask(over, "Does the table allow it?", message, "Take it back", table.undo)
