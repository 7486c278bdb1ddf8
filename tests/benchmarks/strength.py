"""Each AI level against the levels below it."""

from engines.registry import GAMES
from engines.simulation.simulate import Run, simulate
from tests.benchmarks.report import Report, share_cell

SEED = 7001
"""Never tune an AI on it."""


def adept_strength(size):
    return _strength("adept", ("random", "novice"), deals=size(200))


def master_strength(size):
    return _strength("master", ("adept",), deals=size(60))


def _strength(level, opponents, deals):
    def cell(game, opponent):
        run = Run(game.id, game.encounters()[0], (level, opponent), SEED, swap=True)
        found = simulate(run, 2 * deals)
        return share_cell(found.share, found.interval)

    return Report(
        f"This is the share that `{level}` wins of {2 * deals:,} games of each starter encounter. "
        f"Each deal is played from both sides, on seed {SEED}, which was not used in tuning.",
        ["Game", *(f"Against `{each}`" for each in opponents)],
        [[game.name, *(cell(game, each) for each in opponents)] for game in GAMES.values()],
    )
