"""Finding a game's parts in `desktop/games`, by its id in the table of games."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, cast

from engines.registry import folder_of

if TYPE_CHECKING:
    from desktop.game_ui.explain import Topic
    from desktop.game_ui.ui import GameUI


def ui_of(system: str) -> GameUI:
    """This imports Qt."""
    return cast("GameUI", import_module(f"{__package__}.games.{folder_of(system)}.ui").UI)


def topics_of(system: str) -> tuple[Topic, ...]:
    module = import_module(f"{__package__}.games.{folder_of(system)}.explain")
    return cast("tuple[Topic, ...]", module.TOPICS)
