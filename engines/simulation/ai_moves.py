"""An AI's move for a table at which people are waiting."""

from concurrent.futures import BrokenExecutor

from engines.ai.agents import DEFAULT_LEVEL, SEARCHING_LEVEL, agent_for
from engines.core.chance import Chance
from engines.matches.match import Opaque
from engines.registry import game_named
from engines.simulation import workers

DEADLINE = 5.0
"""Seconds after which a search gives way to the usual level."""


def timely_move(system: str, level: str, view: Opaque, chance: Chance) -> Opaque:
    """A search runs in a worker process, where it cannot make the window stutter."""
    if level != SEARCHING_LEVEL:
        return _move(system, level, view, chance)
    search = workers.submit(_move, system, level, view, chance.copy())
    try:
        return search.result(DEADLINE)
    except (TimeoutError, BrokenExecutor):
        search.cancel()
        return _move(system, DEFAULT_LEVEL, view, chance)


def _move(system: str, level: str, view: Opaque, chance: Chance) -> Opaque:
    return agent_for(game_named(system), level)(view, chance)
