"""Forecasts."""

from dataclasses import replace

from engines.ai.agents import play_on
from engines.core.decision import Result
from engines.core.encounter_rules import PARTY
from engines.games.valoria.content.checks import HARDEST
from engines.matches.match import Match, Setup
from engines.party.adventure import Story
from engines.registry import game_named
from engines.simulation import forecast_cache
from engines.simulation.forecast import Trial, forecasts, lost_deal, simulate_plan
from engines.simulation.simulate import ai_seating
from tests.engines.adventures.test_editing import every_adventure_game

VALORIA = game_named("valoria")


def forecast(trial, runs, jobs=1):
    *_, [found] = forecasts([(trial, runs)], jobs)
    return found


def check(*difficulties):
    """A scene of checks, which is quick to play."""
    party = VALORIA.encounters()[0].party[:1]
    checks = [{"skill": "perception", "difficulty": each} for each in difficulties]
    return VALORIA.encounter_rules.templates(party)["Check"].but(checks=checks)


def adventure_of(*scenes):
    party = VALORIA.encounters()[0].party[:1]
    return VALORIA.encounter_rules.adventure_type(name="A walk", party=party, scenes=scenes)


def test_a_seed_gives_the_same_figures_with_any_workers_and_as_simulate_does():
    game = game_named("t13")
    trial = Trial.of(game, game.encounters()[0], ["novice"], 3)
    whole = forecast(trial, range(24))
    assert whole == forecast(trial, range(24), jobs=2)
    assert whole == forecast(trial, range(7)) + forecast(trial, range(7, 24))
    played = simulate_plan(
        game, game.encounters()[0], ["novice"], games=24, seed=3, swap=False, jobs=1
    )
    assert (whole.scenes[0].score.share, whole.decisions) == (played.share, played.decisions)
    assert whole.scenes[0].lengths.total() == 24


@every_adventure_game
def test_every_run_ends_somewhere_and_a_loss_can_be_played_again(game):
    trial = Trial.of(game, game.encounter_rules.adventures[0], ["random", "novice"], 0)
    found = forecast(trial, range(2))
    assert sum(each.falls for each in found.scenes) == found.whole.losses > 0
    *_, last = ((at, run) for at, each in enumerate(found.scenes) for run in each.lost_runs)
    deal = lost_deal(trial, *last)
    seating = ai_seating(game, deal.encounter, trial.levels)
    match = Match.begin(Setup(game, deal.encounter, seating, deal.carry), deal.seed)
    play_on(match, {seat: seating[seat].ai for seat in seating.ids})
    assert match.outcome.results[PARTY] is Result.LOSS


def test_a_party_takes_the_way_for_success_or_for_failure():
    fork = {"encounter": check(2).but(name="Fork"), "success": "High", "failure": "Low"}
    high = {"encounter": check(1).but(name="High"), "success": "triumph", "failure": "triumph"}
    low = {"story": Story(name="Low"), "success": "defeat"}
    found = forecast(Trial.of(VALORIA, adventure_of(fork, high, low), ["adept"], 0), range(40))
    fork, high, low = found.scenes
    assert 0 < fork.score.wins == high.score.games == found.whole.wins < 40
    assert low.falls == fork.score.losses


def test_a_party_that_goes_round_for_ever_is_lost_at_its_contest_and_not_at_a_story():
    wall = {"encounter": check(HARDEST), "failure": "Again"}
    loop = [{"story": Story(name="Again")}, wall]
    for plan in (adventure_of(*loop), adventure_of({"story": Story(name="Start")}, *loop)):
        found = forecast(Trial.of(VALORIA, plan, ["adept"], 0), range(2))
        assert found.whole.losses == found.scenes[-1].falls == 2


def test_a_forecast_is_recalled_whatever_its_prose_but_not_for_other_levels():
    trial = Trial.of(VALORIA, check(2), ["adept"], 0)
    forecast_cache.keep(trial, found := forecast(trial, range(10)))
    renamed = Trial.of(VALORIA, check(2).but(name="Another"), ["adept"], 0)
    assert forecast_cache.recall(renamed) == found
    for other in (Trial.of(VALORIA, check(3), ["adept"], 0), replace(trial, levels=("novice",))):
        assert forecast_cache.recall(other).whole.games == 0
