"""Self-play on one core, against RLCard's gin rummy."""

import time
from random import Random

from engines.registry import GAMES
from engines.simulation.simulate import Run, simulate
from tests.benchmarks.report import Report
from tests.benchmarks.speed.measuring import compared

GAMES_A_ROUND, RUMMIES_A_ROUND = 20, 30


def random(size):
    return _against_gin_rummy("random", 1, size(10))


def adept(size):
    return _against_gin_rummy("adept", 0.2, size(10))


def _against_gin_rummy(level, least, count):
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
            (*_self_play(game, level, seed), *_gin_rummy(rummy, picker))
            for seed in range(count + 1)
        ]
        decisions, ours, steps, theirs = map(sum, zip(*rounds[1:], strict=True))
        cells = compared(decisions / ours, steps / theirs, least=least)
        rows.append([game.name, f"{count * GAMES_A_ROUND / ours:.0f}", *cells])
    return Report(
        f"`{level}` plays each starter encounter {count * GAMES_A_ROUND} times on one core, and "
        "decisions are counted as `facedown simulate` counts them. The baseline is RLCard's gin "
        f"rummy, played at random through its game object. The aim is at least {least}x.",
        ["Game", "Games a second", "Decisions a second", "Baseline", "Ratio"],
        rows,
    )


def _self_play(game, level, seed):
    started = time.process_time()
    run = simulate(Run(game.id, game.encounters()[0], (level,), seed), GAMES_A_ROUND, jobs=1)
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
