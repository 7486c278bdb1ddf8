from dataclasses import replace

import pytest

from engines.ai.agents import play_on
from engines.core.chance import game_seed
from engines.matches.match import Match, Setup
from engines.registry import GAMES
from engines.simulation.intervals import wilson_interval
from engines.simulation.simulate import Run, ai_seating, simulate

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def run_of(game, *levels, **options):
    return Run(game.id, game.encounters()[0], levels, **options)


def test_wilson_interval():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@every_game
def test_only_the_time_varies_with_the_number_of_jobs(game):
    one, two = (simulate(run_of(game, "random"), 45, jobs) for jobs in (1, 2))
    assert replace(one, seconds=0) == replace(two, seconds=0)
    assert sum(one.wins) + one.draws == 45


@every_game
def test_a_simulated_game_is_the_game_that_the_table_would_play(game):
    encounter = game.encounters()[0]
    seating = ai_seating(game, encounter, ["random"])
    winners = []
    for index in range(6):
        match = Match.begin(Setup(game, encounter, seating), game_seed(3, index))
        play_on(match, dict.fromkeys(seating.ids, "random"))
        winners.append(match.outcome.winner)
    assert simulate(run_of(game, "random", seed=3), 6).wins == (winners.count(0), winners.count(1))


@every_game
def test_swapping_counts_by_ai_and_adept_is_far_better_than_random(game):
    assert simulate(run_of(game, "adept", "random", swap=True), 20).share >= 0.8
    assert simulate(run_of(game, "random", "adept", swap=True), 20).share <= 0.2
