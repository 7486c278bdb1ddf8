"""Checking a puzzle by playing it to the end, since the coach looks only a little way ahead."""

from collections.abc import Iterator

from engines.ai.agents import DEFAULT_LEVEL, agent_chance, agent_for
from engines.ai.search import Estimate, points
from engines.core.chance import Chance, Stream
from engines.game import AnyGame
from engines.matches.match import Opaque
from engines.puzzles.puzzle import Puzzle
from engines.simulation.simulate import ai_seating, play_out

_LEAST_LEAD = 0.06
_DEALS_BETWEEN_LOOKS, _MOST_DEALS = 16, 80
_CERTAINTY = 1.5


def novices_play(game: AnyGame, puzzle: Puzzle) -> Opaque:
    chance = agent_chance(puzzle.seed, puzzle.seat, len(puzzle.moves))
    return agent_for(game, "novice")(puzzle.begin(game).view(puzzle.seat), chance)


def leads_to_the_end(game: AnyGame, puzzle: Puzzle, chance: Chance) -> Iterator[float]:
    """Deal after deal, what the solution scores less what the novice's play does."""

    def score(world: Opaque, move: Opaque, seed: int) -> float:
        game.apply(state := game.copy(world), move)
        return points(play_out(game, state, seating, seed)[0])[puzzle.side]

    match, best = puzzle.begin(game), game.parse_move(puzzle.solution)
    view = match.view(puzzle.seat)
    seating = ai_seating(game, match.setup.encounter, (DEFAULT_LEVEL,))
    novice = novices_play(game, puzzle)
    while True:
        world, seed = game.sample(view, chance), chance.bits()
        yield score(world, best, seed) - score(world, novice, seed)


def holds_to_the_end(game: AnyGame, puzzle: Puzzle) -> bool:
    leads = []
    for lead in leads_to_the_end(game, puzzle, Chance.seeded(puzzle.seed, Stream.PUZZLE)):
        leads.append(lead)
        if len(leads) % _DEALS_BETWEEN_LOOKS == 0:
            found = Estimate.of(leads)
            if (
                abs(found.mean - _LEAST_LEAD) > _CERTAINTY * found.error
                or len(leads) == _MOST_DEALS
            ):
                break
    return found.mean >= _LEAST_LEAD
