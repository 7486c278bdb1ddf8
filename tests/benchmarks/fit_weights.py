"""Fit the weights by which an `Evaluator` judges a position, and see how true the shipped ones are.

Run: python -m tests.benchmarks.fit_weights SYSTEM GAMES SEED

Adept plays the ready encounters against itself. Each position at which the clock has just ticked
is set beside the result, and a conditional logit is fitted by Newton's method.
"""

import sys
from collections import defaultdict
from math import exp
from statistics import fmean

from engines.ai.search import points
from engines.core.chance import Chance, game_seed
from engines.registry import GAMES
from engines.simulation.simulate import ai_seating

RIDGE = 1.0


def examples(game, games, seed):
    """Features, the shipped judgement and the result. Every other game is of the starter."""
    evaluator, encounters = game.evaluator, game.encounters()
    for index in range(games):
        encounter = encounters[index % 2 * (index // 2) % len(encounters)]
        seating = ai_seating(game, encounter, ["adept"])
        state, _ = game.start(encounter, seating, game_seed(seed, index))
        seen, clock, chance = [], 0, Chance(index)
        while game.decision(state):
            if evaluator.clock(state) != clock:
                clock = evaluator.clock(state)
                seen.append((evaluator.features(state), evaluator.chances(state)[0]))
            game.apply(state, evaluator.playout_move(state, chance))
        result = points(game.outcome(state))
        for features, said in seen:
            yield features, said, [each / (sum(result) or 1) for each in result]


def dot(first, second):
    return sum(a * b for a, b in zip(first, second, strict=True))


def solve(matrix, vector):
    rows = [[*row, value] for row, value in zip(matrix, vector, strict=True)]
    for pivot, source in enumerate(rows):
        source[:] = [each / source[pivot] for each in source]
        for row in rows:
            if row is not source:
                row[:] = [a - row[pivot] * b for a, b in zip(row, source, strict=True)]
    return [row[-1] for row in rows]


def fit(data):
    size = len(data[0][0][0])
    weights = [0.0] * size
    for _ in range(10):
        slope = [-RIDGE * each for each in weights]
        curve = [[RIDGE * (i == j) for j in range(size)] for i in range(size)]
        for features, _, result in data:
            ratings = [dot(weights, side) for side in features]
            odds = [exp(each - max(ratings)) for each in ratings]
            chances = [each / sum(odds) for each in odds]
            centre = [dot(chances, column) for column in zip(*features, strict=True)]
            for side, chance, won in zip(features, chances, result, strict=True):
                off = [a - b for a, b in zip(side, centre, strict=True)]
                for i in range(size):
                    slope[i] += won * off[i]
                    curve[i] = [c + chance * off[i] * o for c, o in zip(curve[i], off, strict=True)]
        weights = [a + b for a, b in zip(weights, solve(curve, slope), strict=True)]
    return weights


if __name__ == "__main__":
    data = list(examples(GAMES[sys.argv[1]], int(sys.argv[2]), int(sys.argv[3])))
    bands = defaultdict(list)
    for _, said, result in data:
        bands[min(4, int(said * 5))].append((said, result[0]))
    for _, pairs in sorted(bands.items()):
        said, happened = map(fmean, zip(*pairs, strict=True))
        print(f"Shipped weights said {said:.0%}, and it happened in {happened:.0%} of {len(pairs)}")
    print("weights =", tuple(round(each, 2) for each in fit(data)))
