"""Every pairing of Locus's starter decks.

Run: python -m tests.benchmarks.locus_balance GAMES SEED

Adept plays both sides, and each deck goes first in half of the games.
"""

import sys
from itertools import combinations

from engines.games.locus.content.decks import starter_decks
from engines.games.locus.content.encounter import Encounter
from engines.simulation.simulate import Run, simulate, wilson_interval


def row(pair, games, seed):
    matchups = [Encounter(name="Trial", decks=pair, first=first) for first in (1, 2)]
    runs = [Run("locus", each, ("adept",), seed + each.first) for each in matchups]
    halves = [simulate(run, games // 2) for run in runs]
    share = sum(half.share for half in halves) / 2
    low, high = wilson_interval(share, games)
    stalls = sum(half.endings.get("stall", 0) for half in halves) / games
    names = " v ".join(deck.name for deck in pair)
    return f"| {names} | {share:.1%} | {low:.1%} to {high:.1%} | {stalls:.1%} |"


if __name__ == "__main__":
    games, seed = map(int, sys.argv[1:])
    for number, pair in enumerate(combinations(starter_decks(), 2)):
        print(row(pair, games, seed + 2 * number), flush=True)
