"""The party's chances from the middle of a scene, with and without some newcomers.

Adepts play on to the end, on deals of the unseen cards that are made from one view.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from engines.ai.search import evaluator_of
from engines.core.chance import Chance, Stream
from engines.core.encounter_rules import PARTY
from engines.game import AnyGame
from engines.matches.match import Opaque
from engines.registry import game_named
from engines.rulings.moves import Reinforce
from engines.simulation import workers
from engines.simulation.intervals import wilson_interval

GAMES = 200
_BATCH = 20
_MOST_MOVES = 5000
"""A playout that goes on longer is no win."""


@dataclass(frozen=True, slots=True)
class Chances:
    games: int
    """Each way."""
    wins_without: int
    wins_with: int

    def told(self, wins: int) -> str:
        """With its 95% interval, as in "62% (55 to 68%)"."""
        low, high = wilson_interval(share := wins / self.games, self.games)
        return f"{share:.0%} ({100 * low:.0f} to {high:.0%})"


def chances(
    game: AnyGame, view: Opaque, ruling: Reinforce, jobs: int | None = None
) -> Iterator[Chances]:
    """Ever more exact. `game` may be one that only keeps score."""
    seen = view.seen if game.keeps_score else view
    runs = [range(first, min(first + _BATCH, GAMES)) for first in range(0, GAMES, _BATCH)]
    batches = ((game.id, game.keeps_score, seen, ruling, run) for run in runs)
    total = Chances(0, 0, 0)
    for found in workers.results(_play_batch, batches, jobs):
        total = Chances(
            total.games + found.games,
            total.wins_without + found.wins_without,
            total.wins_with + found.wins_with,
        )
        yield total


def _play_batch(
    system: str, keeps_score: bool, view: Opaque, ruling: Reinforce, run: range
) -> Chances:
    """Each deal is played both ways."""
    game, wins_without, wins_with = game_named(system), 0, 0
    deal = game.scorer.sample if keeps_score and game.scorer else game.sample
    for index in run:
        chance = Chance.seeded(index, Stream.ESTIMATE)
        state = deal(view, chance)
        reinforced = game.copy(state)
        if game.decision(reinforced):
            game.apply(reinforced, ruling)
        wins_without += _party_wins(game, state, chance.copy())
        wins_with += _party_wins(game, reinforced, chance)
    return Chances(len(run), wins_without, wins_with)


def _party_wins(game: AnyGame, state: Opaque, chance: Chance) -> bool:
    evaluator = evaluator_of(game)
    for _ in range(_MOST_MOVES):
        if outcome := game.outcome(state):
            return outcome.winner == PARTY
        game.apply_trusted(state, evaluator.playout_move(state, chance))
    return False
