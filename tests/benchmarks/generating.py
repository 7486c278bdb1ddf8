"""How near the generator comes to its target, and how long the first encounter takes."""

import time
from statistics import median

from engines.core.encounter_rules import PARTY
from engines.core.scene_ideas import Wishes
from engines.registry import GAMES
from engines.simulation.forecast import Trial, forecasts
from engines.simulation.generate import Generator, Request
from tests.benchmarks.report import Report

TARGETS = 0.35, 0.6, 0.85


def generate(size):
    games = size(1000)

    def measured(game, target, seed):
        party = game.encounter_rules.sheets(game.encounters()[0], PARTY)
        started = time.process_time()
        found = Generator(Request(game, Wishes(party), target, ["adept"], seed), games, 1).first()
        generated = time.process_time()
        *_, [again] = forecasts([(Trial(found.graph, ("adept",), 90_000 + seed), range(games))], 1)
        miss = abs(again.scenes[0].score.share - target)
        return miss, (generated - started) / (time.process_time() - generated)

    def row(game):
        found = [measured(game, target, seed) for seed, target in enumerate(TARGETS)]
        misses, ratios = zip(*found, strict=True)
        points = ", ".join(f"{100 * each:.1f}" for each in misses)
        return game.name, points, f"{median(ratios):.1f}x", f"{max(ratios):.1f}x"

    return Report(
        "For each game's starter party, one encounter is generated for each of "
        f"{', '.join(f'{each:.0%}' for each in TARGETS)}, and then played {games:,} times on seeds "
        "that the generator never saw. Those games have a noise of their own, of up to 3 points. "
        "The CPU time to generate is given against that of those games. The window's forecast "
        "plays half as many again.",
        ["Game", "Points off the target", "Median time", "Longest time"],
        [row(game) for game in GAMES.values()],
    )
