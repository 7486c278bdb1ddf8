"""How lopsided a game was, and how to set up one that is even for a person's rating."""

from collections.abc import Iterator

from engines.adventures.scene_graph import encounter_rules_of
from engines.ai.agents import DEFAULT_LEVEL
from engines.ai.search import points
from engines.coaching.ratings import level_ratings, share_for
from engines.coaching.record import OPPONENTS
from engines.core.chance import game_seed
from engines.core.encounter import Scene
from engines.core.encounter_rules import PARTY
from engines.core.scene_ideas import Wishes
from engines.game import AnyGame
from engines.matches.match import Opaque, Setup
from engines.registry import game_named
from engines.simulation import workers
from engines.simulation.generate import Request
from engines.simulation.simulate import ai_seating, play_out

FORECAST_GAMES = 200
_BATCH = 10
_MOST_LOPSIDED = 0.1, 0.93


def chance_in(setup: Setup, side: int, jobs: int | None = None) -> Iterator[float | None]:
    """A side's share with adepts in every seat. None is yielded until it is known."""
    batches = [
        (setup.game.id, setup.encounter, setup.carry, side, range(first, first + _BATCH))
        for first in range(0, FORECAST_GAMES, _BATCH)
    ]
    total = 0.0
    for found in workers.results(_points_in, batches, jobs):
        total += found
        yield None
    yield total / FORECAST_GAMES


def even_request(game: AnyGame, rating: float, seed: int) -> tuple[str, Request]:
    """The level that is nearest the rating, and an encounter whose odds make up the difference."""
    levels = level_ratings(game.id)
    level = min(OPPONENTS, key=lambda each: abs(levels[each] - rating))
    share = min(max(share_for(levels[level] - rating), _MOST_LOPSIDED[0]), _MOST_LOPSIDED[1])
    party = encounter_rules_of(game).sheets(game.encounters()[0], PARTY)
    return level, Request(game, Wishes(party), share, (DEFAULT_LEVEL,), seed)


def _points_in(system: str, encounter: Scene, carry: Opaque, side: int, runs: range) -> float:
    game, total = game_named(system), 0.0
    seating = ai_seating(game, encounter, (DEFAULT_LEVEL,))
    for seed in (game_seed(0, run) for run in runs):
        state, _ = game.start(encounter, seating, seed, carry)
        total += points(play_out(game, state, seating, seed)[0])[side]
    return total
