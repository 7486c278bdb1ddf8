"""Forecasts in the worker pool. They go by the wall clock, so the machine must be quiet."""

import gc
import time
from collections import defaultdict, deque
from functools import partial
from itertools import count

from engines.registry import GAMES
from engines.simulation import workers
from engines.simulation.forecast import Trial, forecasts
from tests.benchmarks.report import Report
from tests.benchmarks.speed.measuring import compared, in_turns, seconds

SPINS = 20
_seeds = defaultdict(lambda: count(1))
"""By jobs, so that one core and two play the same games, and neither plays any twice."""


def cores(size):
    rounds, games, rows = size(3), size(120), []
    gc.set_threshold(*workers.submit(gc.get_threshold).result())  # One job runs in this process.
    for game in GAMES.values():
        _forecast(game, size(40), 2)
        _forecast(game, size(40), 1)
        works = [partial(_forecast, game, games, jobs) for jobs in (1, 2)]
        works += [partial(_spin_all, size(SPINS), jobs) for jobs in (1, 2)]
        timers = [partial(seconds, work, time.perf_counter) for work in works]
        one, two, loop_on_one, loop_on_two = in_turns(rounds, *timers)
        rows.append([game.name, *compared(one / two, loop_on_one / loop_on_two, least=0.85)])
    return Report(
        f"A forecast of {games} games is timed by the wall clock on one core and on two, and the "
        f"median of {rounds} rounds is taken. The baseline is the speed-up of a pure loop in the "
        "same worker pool. The aim is at least 0.85x.",
        ["Game", "Speed-up", "Baseline", "Ratio"],
        rows,
    )


def forecast(size):
    games, rows = size(1000), []
    for game in GAMES.values():
        _forecast(game, size(20), None)
        started, arrivals = time.perf_counter(), []
        for _ in forecasts([(_trial(game, 0), range(games))]):
            arrivals.append(time.perf_counter() - started)
        rows.append([game.name, f"{arrivals[-1]:.0f} s", f"{arrivals[0]:.1f} s"])
    return Report(
        f"Adepts play each starter encounter {games:,} times on every core, timed by the wall "
        "clock with the workers already started.",
        ["Game", "The whole wait", "First figures after"],
        rows,
    )


def _trial(game, seed):
    return Trial.of(game, game.encounters()[0], ["adept"], seed)


def _forecast(game, runs, jobs):
    deque(forecasts([(_trial(game, next(_seeds[jobs])), range(runs))], jobs))


def _spin_all(spins, jobs):
    deque(workers.results(_spin, [()] * spins, jobs))


def _spin():
    total = 0
    for number in range(1_000_000):
        total += number & 7
