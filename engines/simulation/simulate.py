"""Many games of one encounter, by the same rules as the table and with no text built."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from engines.ai.agents import agent_for, seat_chance
from engines.core.chance import game_seed
from engines.core.decision import Outcome
from engines.core.encounter import Scene
from engines.core.errors import FacedownError
from engines.core.seats import Player, SeatId, Seating
from engines.game import AnyGame
from engines.matches.match import Opaque
from engines.registry import game_named
from engines.simulation import workers
from engines.simulation.intervals import wilson_interval

_BATCH = 20
"""Games to a batch: short, so that a run reports progress and can be cancelled."""


@dataclass(frozen=True, slots=True)
class Simulation:
    """The result of a run of games."""

    games: int
    wins: tuple[int, ...]
    """By side, or by AI if sides were swapped."""
    draws: int
    endings: dict[str, int]
    """How many games ended for each reason; of an adventure, how many were lost in each scene."""
    decisions: int
    """Whole moves, leaving out forced ones."""
    seconds: float

    @property
    def share(self) -> float:
        """The first side's wins, with a draw shared among the sides, as a fraction of the games."""
        return (self.wins[0] + self.draws / len(self.wins)) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of `share`."""
        return wilson_interval(self.share, self.games)


@dataclass(frozen=True, slots=True)
class Run:
    """What to simulate, as plain data for a worker."""

    system: str
    encounter: Scene
    levels: tuple[str, ...]
    seed: int = 0
    swap: bool = False


@dataclass(frozen=True, slots=True)
class _Tally:
    winners: list[int | None]
    endings: list[str]
    decisions: int


def levels_by_side(game: AnyGame, encounter: Scene, levels: Sequence[str]) -> tuple[str, ...]:
    """One level for each side. A single level stands for all of them."""
    sides = game.sides(encounter)
    for level in levels:
        agent_for(game, level)
    if len(levels) not in (1, len(sides)):
        raise FacedownError(f"Name one AI level, or one for each side: {', '.join(sides)}.")
    return tuple(levels) * (len(sides) // len(levels))


def ai_seating(game: AnyGame, encounter: Scene, levels: Sequence[str]) -> Seating:
    players = [Player.of_level(level) for level in levels_by_side(game, encounter, levels)]
    return Seating.by_side(game.roles(encounter), players)


def require_some(games: int, jobs: int | None) -> None:
    if games < 1 or (jobs is not None and jobs < 1):
        raise FacedownError("A simulation needs at least one game and one job.")


def simulate(
    run: Run,
    games: int,
    jobs: int | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> Simulation:
    """Game *i* is seeded from the run's seed and *i*, so `jobs` changes nothing but the time."""
    require_some(games, jobs)
    sides = len(levels_by_side(game_named(run.system), run.encounter, run.levels))
    started = time.perf_counter()
    winners: Counter[int | None] = Counter()
    endings: Counter[str] = Counter()
    decisions = 0
    for tally in _tallies(run, games, jobs or workers.core_count()):
        winners.update(tally.winners)
        endings.update(tally.endings)
        decisions += tally.decisions
        progress(winners.total())
    wins = tuple(winners[side] for side in range(sides))
    return Simulation(
        games,
        wins,
        winners[None],
        dict(sorted(endings.items())),
        decisions,
        time.perf_counter() - started,
    )


def _tallies(run: Run, games: int, jobs: int) -> Iterator[_Tally]:
    batches = (range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH))
    jobs = 1 if games <= _BATCH else jobs
    return workers.results(_play_batch, ((run, batch) for batch in batches), jobs)


def _play_batch(run: Run, indices: range) -> _Tally:
    game = game_named(run.system)
    levels = levels_by_side(game, run.encounter, run.levels)
    turns = len(levels) if run.swap else 1
    seatings = [ai_seating(game, run.encounter, levels[t:] + levels[:t]) for t in range(turns)]
    winners, endings, decisions = [], [], 0
    for index in indices:
        deal, turn = divmod(index, turns)
        seed = game_seed(run.seed, deal)
        state, _ = game.start(run.encounter, seatings[turn], seed)
        outcome, count = play_out(game, state, seatings[turn], seed)
        winners.append(None if outcome.winner is None else (outcome.winner + turn) % len(levels))
        endings.append(outcome.reason)
        decisions += count
    return _Tally(winners, endings, decisions)


def play_out(
    game: AnyGame, state: Opaque, seating: Seating, seed: int, uncounted: Collection[SeatId] = ()
) -> tuple[Outcome, int]:
    """Play a new game to its end, in place, and count the decisions that were not forced."""
    agents = {seat: agent_for(game, seating[seat].ai or "") for seat in seating.ids}
    chances = {seat: seat_chance(seed, seat) for seat in seating.ids}
    position = decisions = 0
    while decision := game.decision(state):
        seat = decision.seat
        decisions += seat not in uncounted and not game.is_forced(state)
        game.apply_trusted(
            state, agents[seat](game.borrow_view(state, seat), chances[seat].branch(position))
        )
        position += 1
    if (outcome := game.outcome(state)) is None:
        raise RuntimeError(f"{game.name} has neither a decision nor an outcome.")
    return outcome, decisions
