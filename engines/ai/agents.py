"""Asking an AI for a move. It is handed a view, never a state."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from engines.ai.master import master
from engines.core.chance import Chance, Stream
from engines.core.errors import FacedownError, unknown
from engines.core.seats import SeatId
from engines.matches.match import Match, Opaque

if TYPE_CHECKING:
    from engines.game import AnyGame

DEFAULT_LEVEL = "adept"
SEARCHING_LEVEL = "master"

Agent: TypeAlias = Callable[[Opaque, Chance], Opaque]


def agents_of(game: AnyGame) -> dict[str, Agent]:
    """The game's levels, weakest first. One with no `master` of its own gets the shared search."""
    agents: dict[str, Agent] = {"random": game.random_move, **game.agents}
    if game.evaluator:
        agents.setdefault(SEARCHING_LEVEL, partial(master, game))
    return agents


def require_ai(game: AnyGame) -> None:
    if not game.is_refereed:
        raise FacedownError("That table has no referee, so the AI cannot play at it.")


def agent_for(game: AnyGame, level: str) -> Agent:
    require_ai(game)
    agents = agents_of(game)
    if level not in agents:
        raise FacedownError(unknown("AI level", level, agents))
    return agents[level]


def seat_chance(seed: int, seat: SeatId) -> Chance:
    return Chance.seeded(seed, Stream.AI, seat)


def agent_chance(seed: int, seat: SeatId, position: int) -> Chance:
    """A stream for each decision, so that a save, an undo or a simulation replays the AI."""
    return seat_chance(seed, seat).branch(position)


def play_on(match: Match, levels: Mapping[SeatId, str], moves: int | None = None) -> None:
    """Let the AI make so many moves, or play to the end."""
    last = None if moves is None else match.position + moves
    while (decision := match.decision) and match.position != last:
        agent = agent_for(match.game, levels[decision.seat])
        chance = agent_chance(match.seed, decision.seat, match.position)
        match.play(agent(match.view(decision.seat), chance))
