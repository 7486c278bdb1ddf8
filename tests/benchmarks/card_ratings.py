"""Fit a rating to each ready Locus card, from games between decks that are built at random.

Run: python -m tests.benchmarks.card_ratings GAMES
"""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np

import assets
from engines.core.chance import Chance
from engines.games.locus.content.cards import ready_cards
from engines.games.locus.content.decks import USUAL_SCALE, Deck, with_copies
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.game import LOCUS
from engines.games.locus.workshop.rival_decks import line_ups, support_for
from engines.simulation.simulate import Run, simulate

CARDS = list(ready_cards().values())
SPREADS = {True: 0.5, False: 0.05}
"""Of the ratings before any game is seen: a character's, and one copy of a Support card's."""


def random_build(chance, choices):
    characters = chance.choice(chance.choice(choices))
    some = [card for card in chance.shuffled(CARDS) if chance.below(4)]
    return Counter(characters) + support_for(characters, some, chance.below(101) / 100)


def played(games):
    chance = Chance(1)
    choices = [line_ups(card, CARDS, USUAL_SCALE, chance) for card in CARDS if card.stats]
    for seed in range(games):
        builds = [random_build(chance, choices) for _ in range(2)]
        decks = [with_copies(Deck(name=f"Deck {n}"), held) for n, held in enumerate(builds)]
        run = Run(LOCUS.id, Encounter(name="Rating", decks=decks), ("adept",), seed)
        yield [builds[0][card] - builds[1][card] for card in CARDS], simulate(run, 1).share


def fitted(counts, shares):
    """Logistic regression with a normal prior, by Newton's method."""
    prior = np.diag([SPREADS[bool(card.stats)] ** -2 for card in CARDS])
    ratings = np.zeros(len(CARDS))
    for _ in range(10):
        chances = 1 / (1 + np.exp(-counts @ ratings))
        curvature = counts.T * (chances * (1 - chances)) @ counts + prior
        ratings += np.linalg.solve(curvature, counts.T @ (shares - chances) - prior @ ratings)
    return ratings


if __name__ == "__main__":
    counts, shares = map(np.array, zip(*played(int(sys.argv[1])), strict=True))
    found = zip(CARDS, fitted(counts, shares), strict=True)
    text = json.dumps({card.face: round(float(rating), 3) for card, rating in found}, indent=1)
    (Path(assets.__file__).parent / "locus/card_ratings.json").write_text(text + "\n")
