"""Self-play on one core, against RLCard's gin rummy and against the last release."""

import time
from random import Random

from engines.registry import GAMES
from engines.simulation.simulate import Run, simulate
from tests.benchmarks.report import Report
from tests.benchmarks.speed.measuring import compared
from tests.benchmarks.speed.release import RELEASE, figures, released
from tests.support.paths import ROOT

GAMES_A_ROUND, RUMMIES_A_ROUND = 20, 30
_ADEPTS = """
import sys, time, facedown
system, games, seed = sys.argv[1], *map(int, sys.argv[2:])
facedown.simulate(system, games=10, seed=99, jobs=1)
started = time.process_time()
facedown.simulate(system, games=games, seed=seed, jobs=1)
print(time.process_time() - started)
"""


def random(size):
    return _against_gin_rummy(size(10))


def adept(size):
    games, rows = size(100), []
    for game in GAMES.values():
        rounds = [
            [figures(root, _ADEPTS, game.id, games, seed)[0] for root in (ROOT, released())]
            for seed in range(3)
        ]
        ours, theirs = (3 * games / sum(each) for each in zip(*rounds, strict=True))
        rows.append([game.name, *compared(ours, theirs, least=4 if game.id == "locus" else 2)])
    return Report(
        f"`adept` plays each starter encounter {3 * games} times on one core, in turns with the "
        f"last release ({RELEASE}), whose rules and starters differ a little. The aim is at least "
        "2x, and 4x in Locus.",
        ["Game", "Games a second", "The release", "Ratio"],
        rows,
    )


def _against_gin_rummy(count):
    """The first round warms both up, and is not counted. No game is played twice."""
    try:
        from rlcard.games.gin_rummy.game import GinRummyGame
    except ImportError:
        raise SystemExit("The baseline needs RLCard: pip install '.[benchmarks]'") from None
    rummy, picker = GinRummyGame(), Random(0)
    rummy.np_random.seed(0)
    rows = []
    for game in GAMES.values():
        rounds = [
            (*_random_play(game, seed), *_gin_rummy(rummy, picker)) for seed in range(count + 1)
        ]
        decisions, ours, steps, theirs = map(sum, zip(*rounds[1:], strict=True))
        cells = compared(decisions / ours, steps / theirs, least=1)
        rows.append([game.name, f"{count * GAMES_A_ROUND / ours:.0f}", *cells])
    return Report(
        f"`random` plays each starter encounter {count * GAMES_A_ROUND} times on one core, and "
        "decisions are counted as `facedown simulate` counts them. The baseline is RLCard's gin "
        "rummy, played at random through its game object. The aim is at least 1x.",
        ["Game", "Games a second", "Decisions a second", "Baseline", "Ratio"],
        rows,
    )


def _random_play(game, seed):
    started = time.process_time()
    run = simulate(Run(game.id, game.encounters()[0], ("random",), seed), GAMES_A_ROUND, jobs=1)
    return run.decisions, time.process_time() - started


def _gin_rummy(game, picker):
    """Every step counts, forced or not."""
    started, steps = time.process_time(), 0
    for _ in range(RUMMIES_A_ROUND):
        game.init_game()
        while not game.is_over():
            game.step(picker.choice(game.judge.get_legal_actions()))
            steps += 1
    return steps, time.process_time() - started
