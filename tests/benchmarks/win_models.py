"""Fit the model by which a game judges a position, or see how true the shipped one is.

Run: python -m tests.benchmarks.win_models fit|test SYSTEM [GAMES]

Adept plays varied encounters against itself, and positions at which the clock has just ticked are
set beside the results. `fit` writes `assets/win_models/SYSTEM.json`. `test` plays other encounters.
"""

import json
import sys

import numpy

from engines.ai.search import points
from engines.core.chance import Chance, game_seed
from engines.registry import GAMES
from engines.simulation.simulate import ai_seating
from tests.benchmarks.report import Report
from tests.benchmarks.varied import varied_encounter
from tests.support.paths import ROOT

FIT_SEED, TEST_SEED = 1, 7001
GAMES_AN_ENCOUNTER = 2
POSITIONS_A_GAME = 12
UNITS = 10
STEPS, BATCH, DECAY = 2500, 512, 4e-4


def examples(game, games, seed):
    """The game's number, the figures of each side, and what each side got in the end."""
    evaluator = game.evaluator
    for index in range(games):
        if index % GAMES_AN_ENCOUNTER == 0:
            encounter = varied_encounter(game, game_seed(seed + 1, index))
            seating = ai_seating(game, encounter, ["adept"])
        state, _ = game.start(encounter, seating, game_seed(seed, index))
        seen, clock, chance = [], 0, Chance(index)
        while game.decision(state):
            if evaluator.clock(state) != clock:
                clock = evaluator.clock(state)
                seen.append(evaluator.features(state))
            game.apply_trusted(state, evaluator.playout_move(state, chance))
        result = points(game.outcome(state))
        for figures in chance.shuffled(seen)[:POSITIONS_A_GAME]:
            yield index, figures, [each / (sum(result) or 1) for each in result]


def tenths(game, games):
    """For each tenth of the range: the positions, the first side's mean chance, and its wins."""
    bands = [[] for _ in range(10)]
    for _, figures, result in examples(game, games, TEST_SEED):
        said = game.evaluator.model.chances(figures)[0]
        bands[min(9, int(said * 10))].append((said, result[0]))
    return [(len(band), *numpy.mean(band, axis=0)) for band in bands if band]


def chances(size):
    def cell(count, said, happened):
        text = f"{said:.0%}: {happened:.0%}"
        return text if abs(said - happened) <= 0.05 else f"**{text}**"

    games = size(3000)
    return Report(
        f"Adepts play {games:,} games in varied encounters that the fit never saw. Up to "
        f"{POSITIONS_A_GAME} positions of each are sorted into tenths by the first side's "
        "chance. Each cell gives the mean estimate, and then how often that side won. The aim is "
        "that they differ by at most 5 points.",
        ["Game", *(f"{each}0s" if each else "0 to 9" for each in range(10))],
        [[game.name, *(cell(*each) for each in tenths(game, games))] for game in GAMES.values()],
    )


def fit(data):
    """By Adam, on standardised figures. The standardising is then folded into the weights."""
    sides, size = max(len(result) for *_, result in data), len(data[0][1][0])
    own, won = numpy.zeros((len(data), sides, size)), numpy.zeros((len(data), sides))
    is_there = numpy.zeros((len(data), sides), bool)
    for at, (_, figures, result) in enumerate(data):
        own[at, : len(result)], won[at, : len(result)] = figures, result
        is_there[at, : len(result)] = True
    mean, spread = own[is_there].mean(0), own[is_there].std(0)
    spread[spread == 0] = 1
    own = (own - mean) / spread * is_there[..., None]
    others = (own.sum(1, keepdims=True) - own) / (is_there.sum(1) - 1)[:, None, None]
    inputs = numpy.concatenate([own, others, numpy.ones((len(data), sides, 1))], axis=2)
    linear, hidden, output = descend(inputs, won, is_there, size)
    scaled = hidden[:, :-1] / numpy.tile(spread, 2)
    bias = hidden[:, -1] - scaled @ numpy.tile(mean, 2)
    model = {"linear": linear / spread, "hidden": numpy.c_[scaled, bias], "output": output}
    return {name: weights.round(4).tolist() for name, weights in model.items()}


def descend(inputs, won, is_there, size):
    random = numpy.random.default_rng(0)
    weights = [numpy.zeros(size), random.normal(0, 0.1, (UNITS, 2 * size + 1)), numpy.zeros(UNITS)]
    moments = [[numpy.zeros_like(each), numpy.zeros_like(each)] for each in weights]
    for step in range(1, STEPS + 1):
        rows = random.integers(len(inputs), size=BATCH)
        batch, (linear, hidden, output) = inputs[rows], weights
        units = numpy.tanh(batch @ hidden.T)
        ratings = numpy.where(is_there[rows], batch[..., :size] @ linear + units @ output, -1e9)
        odds = numpy.exp(ratings - ratings.max(1, keepdims=True))
        error = ((odds / odds.sum(1, keepdims=True) - won[rows]) / BATCH).ravel()
        batch, units = batch.reshape(len(error), -1), units.reshape(len(error), -1)
        back = error[:, None] * output * (1 - units**2)
        slopes = error @ batch[:, :size], back.T @ batch + 10 * DECAY * hidden, error @ units
        for weight, slope, (first, second) in zip(weights, slopes, moments, strict=True):
            slope += DECAY * weight
            first += 0.1 * (slope - first)
            second += 0.001 * (slope**2 - second)
            rate = 0.02 * (1 - step / STEPS) * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
            weight -= rate * first / (second**0.5 + 1e-8)
    return weights


def main(action, system, games="4000"):
    game = GAMES[system]
    if action == "fit":
        model = fit(list(examples(game, int(games), FIT_SEED)))
        (ROOT / "assets" / "win_models" / f"{system}.json").write_text(json.dumps(model) + "\n")
        return
    for count, said, happened in tenths(game, int(games)):
        print(f"It said {said:5.1%}, and it happened in {happened:5.1%} of {count} positions.")


if __name__ == "__main__":
    main(*sys.argv[1:])
