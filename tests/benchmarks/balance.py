"""How hard the ready encounters, adventures and decks are, with `adept` on every side."""

from collections import defaultdict
from itertools import combinations
from statistics import fmean

from engines.core.chance import game_seed
from engines.games.locus.content.decks import starter_decks
from engines.games.locus.content.encounter import Encounter
from engines.games.wildcard.rules.board import Fate
from engines.registry import GAMES
from engines.simulation.forecast import simulate_plan
from engines.simulation.intervals import wilson_interval
from engines.simulation.simulate import Run, ai_seating, play_out, simulate
from tests.benchmarks.report import Report, share_cell

SEED = 7002
"""Never tune content on it."""
PARTY_GAMES = [game for game in GAMES.values() if game.id != "locus"]


def encounters(size):
    games = size(300)

    def row(game, encounter):
        found = simulate(Run(game.id, encounter, ("adept",), SEED), games)
        share = share_cell(found.share, found.interval)
        drawn, decisions = f"{found.draws / games:.1%}", f"{found.decisions / games:.0f}"
        return game.name, encounter.name, share, drawn, decisions

    return Report(
        f"Fresh heroes play each encounter {games:,} times, with `adept` on both sides, on seed "
        f"{SEED}, which was not used in tuning. Each game's first encounter is its starter.",
        ["Game", "Encounter", "Party's share", "Drawn", "Decisions a game"],
        [row(game, each) for game in PARTY_GAMES for each in game.encounters()],
    )


def adventures(size):
    runs = size(200)

    def row(game, plan):
        found = simulate_plan(game, plan, ["adept"], games=runs, seed=SEED, swap=False, jobs=None)
        return game.name, plan.name, share_cell(found.share, found.interval)

    return Report(
        f"Each adventure is run {runs:,} times from its first scene, with `adept` on both sides, "
        f"on seed {SEED}.",
        ["Game", "Adventure", "Ends in triumph"],
        [row(game, each) for game in PARTY_GAMES for each in game.encounter_rules.adventures],
    )


def locus_decks(size):
    half, decks = size(30), starter_decks()
    shares, stalls = defaultdict(dict), defaultdict(list)
    for number, pair in enumerate(combinations(decks, 2)):
        matchups = [Encounter(name="Trial", decks=pair, first=first) for first in (1, 2)]
        runs = [
            Run("locus", each, ("adept",), 20000 + 2 * number + each.first) for each in matchups
        ]
        halves = [simulate(run, half) for run in runs]
        share, (one, other) = fmean(each.share for each in halves), (each.name for each in pair)
        shares[one][other], shares[other][one] = share, 1 - share
        for name in (one, other):
            stalls[name] += [each.endings.get("stall", 0) / half for each in halves]

    def row(name):
        share, games = fmean(shares[name].values()), 2 * half * (len(decks) - 1)
        ends = (min(shares[name], key=shares[name].get), max(shares[name], key=shares[name].get))
        rivals = [f"{rival}, {shares[name][rival]:.0%}" for rival in ends]
        return (
            name,
            share_cell(share, wilson_interval(share, games)),
            *rivals,
            f"{fmean(stalls[name]):.1%}",
        )

    return Report(
        f"Each pairing is played {2 * half:,} times, with `adept` on both sides and each deck "
        "going first in half of the games. The seeds were not used in tuning.",
        ["Deck", "Share against the others", "Hardest rival", "Easiest rival", "Ended by a stall"],
        [row(deck.name) for deck in decks],
    )


def wildcard_falls(size):
    games, game = size(100), GAMES["wildcard"]
    [encounter] = [each for each in game.encounters() if each.name == "The Cinder Wyrm"]
    seating, wounds = ai_seating(game, encounter, ["adept"]), defaultdict(list)
    for index in range(games):
        state, _ = game.start(encounter, seating, seed := game_seed(SEED, index))
        play_out(game, state, seating, seed)
        for each in state.board.creatures.values():
            if each.fate is Fate.FALLEN:
                wounds[len(each.deck.faces)].append(each.wounds)

    def row(cards):
        owned = sorted(wounds[cards])
        tail = len(owned) // 20
        return cards, f"{fmean(owned):.1f}", f"{owned[tail]} to {owned[-1 - tail]}"

    return Report(
        "These are the Wounds that a character owns when it falls, by the size of its deck, in "
        f"{games:,} games of {encounter.name} between adepts, on seed {SEED}.",
        ["Standard cards", "Mean Wounds", "Nine falls in ten"],
        [row(cards) for cards in sorted(wounds)],
    )
