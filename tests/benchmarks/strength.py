"""Each AI level against the levels below it."""

import json
from pathlib import Path

import assets
from engines.registry import GAMES
from engines.simulation.simulate import Run, simulate
from tests.benchmarks.report import Report, share_cell

SEED = 7001
"""Never tune an AI on it."""
FEWEST_DEALS_TO_KEEP = 60


def adept_strength(size):
    return _strength("adept", ("random", "novice"), deals=size(200))


def master_strength(size):
    return _strength("master", ("adept",), deals=size(60))


def _keep(system, level, adepts_share):
    """The levels' ratings follow from these shares."""
    path = Path(assets.__file__).parent / "level_strengths.json"
    shares = json.loads(path.read_text())
    shares[system][level] = round(adepts_share, 3)
    path.write_text(json.dumps(shares, indent=1) + "\n")


def _strength(level, opponents, deals):
    def cell(game, opponent):
        run = Run(game.id, game.encounters()[0], (level, opponent), SEED, swap=True)
        found = simulate(run, 2 * deals)
        if deals >= FEWEST_DEALS_TO_KEEP:
            other, share = (opponent, found.share) if level == "adept" else (level, 1 - found.share)
            _keep(game.id, other, share)
        return share_cell(found.share, found.interval)

    return Report(
        f"This is the share that `{level}` wins of {2 * deals:,} games of each starter encounter. "
        f"Each deal is played from both sides, on seed {SEED}, which was not used in tuning.",
        ["Game", *(f"Against `{each}`" for each in opponents)],
        [[game.name, *(cell(game, each) for each in opponents)] for game in GAMES.values()],
    )
