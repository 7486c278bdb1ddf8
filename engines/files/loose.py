"""Deck lists and spreadsheets, which do not say what they are, or for which game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from engines.core.records import NAME_LENGTH, Record
from engines.files import suffixes
from engines.registry import ALL_GAMES, game_named

if TYPE_CHECKING:
    from engines.game import AnyGame


@dataclass(frozen=True, slots=True)
class Wanted:
    """What is known of a file beforehand."""

    ADVICE: ClassVar[str] = "Import it from that game’s library, or name the game with --system."
    PLAIN_ADVICE: ClassVar[str] = (
        "For plain cards of any game, import it from the open table’s decks, "
        "or use --system open-table."
    )

    system: str | None = None
    """What it must be for."""
    item: type[Record] | None = None
    """What it holds, if it could as well be something else."""
    own: Callable[[AnyGame, type[Record]], Sequence[Record]] = lambda game, kind: ()
    """The user's own cards, which a deck list may name."""

    @property
    def games(self) -> list[AnyGame]:
        return [game_named(self.system)] if self.system else list(ALL_GAMES.values())

    def advice_for(self, path: Path) -> str:
        """On a file that is neither."""
        if path.suffix.lower() in (".xls", ".numbers"):
            return "Save this spreadsheet as xlsx, ods or CSV first."
        header = "A spreadsheet needs a header row, with Name and at least one more of our columns."
        if self.system:
            return f"No header was found. {header}"
        if path.suffix.lower() in suffixes.SPREADSHEETS:
            return f"No header was found. {header} {self.PLAIN_ADVICE}"
        return f"It is not a Facedown file, nor a list of cards that a game knows. {header}"


@dataclass(frozen=True, slots=True)
class Loose:
    game: AnyGame
    content: Record
    warnings: tuple[str, ...]
    """What was left out, or taken on trust."""


def name_from(path: Path) -> str:
    """For what a file leaves unnamed."""
    stem = path.stem.encode(errors="replace").decode().replace("_", " ")
    return stem[:NAME_LENGTH].strip() or "Untitled"
