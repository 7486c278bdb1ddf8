"""Forecasts in the worker pool. They go by the wall clock, so the machine must be quiet."""

import gc
import time
from collections import defaultdict, deque
from functools import partial
from itertools import count

from engines.registry import GAMES
from engines.simulation import workers
from engines.simulation.forecast import Trial, forecasts
from tests.benchmarks.speed.measuring import compared, in_turns, seconds

ROUNDS, RUNS, WARMING, SPINS = 3, 200, 60, 20
_seeds = defaultdict(lambda: count(1))
"""By jobs, so that one core and two play the same games, and neither plays any twice."""


def cores():
    """A forecast's speed-up from one core to two, against a pure loop's in the same pool"""
    gc.set_threshold(*workers.submit(gc.get_threshold).result())  # One job runs in this process.
    for game in GAMES.values():
        _forecast(game, WARMING, 2)
        _forecast(game, WARMING, 1)
        works = [partial(_forecast, game, RUNS, jobs) for jobs in (1, 2)]
        works += [partial(_spin_all, jobs) for jobs in (1, 2)]
        timers = [partial(seconds, work, time.perf_counter) for work in works]
        one, two, loop_on_one, loop_on_two = in_turns(ROUNDS, *timers)
        yield compared(game.name, one / two, loop_on_one / loop_on_two, "times", least=0.85)


def forecast():
    """The wait for 1,000 games of each starter between adepts, on every core"""
    for game in GAMES.values():
        _forecast(game, 20, None)
        started, arrivals = time.perf_counter(), []
        for _ in forecasts([(_trial(game, 0), range(1000))]):
            arrivals.append(time.perf_counter() - started)
        yield f"{game.name:<34}{arrivals[-1]:6.1f} s, with first figures after {arrivals[0]:.2f} s"


def _trial(game, seed):
    return Trial.of(game, game.encounters()[0], ["adept"], seed)


def _forecast(game, runs, jobs):
    deque(forecasts([(_trial(game, next(_seeds[jobs])), range(runs))], jobs))


def _spin_all(jobs):
    deque(workers.results(_spin, [()] * SPINS, jobs))


def _spin():
    total = 0
    for number in range(1_000_000):
        total += number & 7
