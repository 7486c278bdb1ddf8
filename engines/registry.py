"""The table of games. Nothing of a game is imported until it is asked for, to keep launch quick."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, cast

from engines.core.errors import FacedownError, unknown
from engines.core.performance import Lazy

if TYPE_CHECKING:
    from engines.game import AnyGame


@dataclass(frozen=True, slots=True)
class GameInfo:
    """All that the home screen shows of a game."""

    id: str
    """Files and commands call it the game's `system`."""
    name: str
    author: str
    pitch: str
    glyph: str

    @property
    def game(self) -> AnyGame:
        return GAMES[self.id]


_ROWS = (
    GameInfo(
        id="virtue-walker",
        name="Virtue-Walker",
        author="BCGR_Wurth",
        pitch=(
            "Sword and sorcery by secret offering. Lay your cards face down, and turn them all "
            "at once."
        ),
        glyph="tree",
    ),
    GameInfo(
        id="locus",
        name="Locus",
        author="Wiki User Wiki",
        pitch="A collectible card game for two to four. Gather allies, arm a champion, and roll.",
        glyph="dice-multiple",
    ),
    GameInfo(
        id="wildcard",
        name="WildCard",
        author="GamersGonnaGame",
        pitch=(
            "The deck is the character. Spend time on the clock, and keep Wounds from filling "
            "your hand."
        ),
        glyph="clock-time-four-outline",
    ),
    GameInfo(
        id="valoria",
        name="Chronicles of Valoria",
        author="valoriattrpg.win",
        pitch="Roll up a hero and watch them grow. Dice decide the fights, and cards are spells.",
        glyph="shield-sword",
    ),
    GameInfo(
        id="t13",
        name="T13 Ordeals",
        author="CJ Moseley",
        pitch=(
            "Duels, debates and chases with playing cards. Drag a card, and see the wound it makes."
        ),
        glyph="fencing",
    ),
)


def folder_of(system: str) -> str:
    """The name of a game's folder, in `engines/games` and in `desktop/games`."""
    return system.replace("-", "_")


def _load(system: str) -> AnyGame:
    """A game is the constant that is named after its folder, in that folder's `game.py`."""
    folder = folder_of(system)
    package = f"{__package__}.games" if system in GAME_INFO else __package__
    return cast("AnyGame", getattr(import_module(f"{package}.{folder}.game"), folder.upper()))


GAME_INFO = {row.id: row for row in _ROWS}
GAMES: Mapping[str, AnyGame] = Lazy(GAME_INFO, _load)
"""The refereed games."""
ALL_GAMES: Mapping[str, AnyGame] = Lazy((*GAME_INFO, "open-table"), _load)
"""Those and the open table: all that a file may be for."""


def game_named(system: str) -> AnyGame:
    if system not in ALL_GAMES:
        raise FacedownError(unknown("system", system, GAMES))
    return ALL_GAMES[system]
