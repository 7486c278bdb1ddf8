"""Why an encounter is hard."""

import pytest

from engines.ai.agents import play_on
from engines.core.chance import game_seed
from engines.core.decision import Result
from engines.core.encounter_rules import FOES
from engines.matches.match import Match, Setup
from engines.simulation import findings
from engines.simulation.explanation import explanations
from engines.simulation.factors import FactorKind, removals
from engines.simulation.forecast import Trial
from engines.simulation.game_summaries import Fall, GameSummary, summaries
from engines.simulation.intervals import difference_interval
from engines.simulation.simulate import ai_seating
from tests.engines.adventures.test_editing import every_game
from tests.engines.simulation.test_forecast import VALORIA, forecast


def game_in_which(run, result, hero, deeds=()):
    return GameSummary(
        run, result, (Fall(hero, True, "Wolf 1", 3 + run % 2, 7),), (), dict.fromkeys(deeds, 2)
    )


@every_game
def test_a_summary_tells_of_the_forecasts_own_game_and_can_be_replayed(game):
    rules, starter = game.encounter_rules, game.encounters()[0]
    trial = Trial.of(game, starter, ["adept"], 0)
    played = summaries(trial, range(3))
    assert sum(e.result is Result.WIN for e in played) == forecast(trial, range(3)).whole.wins
    assert any(each.deeds for each in played)
    fall = next(fall for fall in played[0].falls if fall.by)
    seating = ai_seating(game, starter, ["adept"])
    match = Match.begin(Setup(game, starter, seating), game_seed(0, 0))
    levels = dict.fromkeys(seating.ids, "adept")
    play_on(match, levels, fall.position)
    assert fall.name not in rules.downed(match.state)
    play_on(match, levels, 25)
    assert fall.name in rules.downed(match.state)


@every_game
def test_everything_that_is_taken_away_changes_the_scene(game):
    for scene in game.encounters():
        parts = removals(game.encounter_rules, scene)
        assert len({each.subject for each in parts}) == len(parts)
        assert all(each.without != scene for each in parts)


def test_a_giant_is_named_and_a_tag_that_does_nothing_is_not():
    starter = VALORIA.encounters()[0]
    scene = starter.but(
        party=starter.party[:1], foes=["Stone Troll", "Giant Rat"], tags=["urban"], apart=1
    )
    *_, found = explanations(Trial.of(VALORIA, scene, ["adept"], 0), 30, 1)
    [troll] = found.factors
    assert (troll.kind, troll.name) == (FactorKind.FOE, "Stone Troll")
    assert troll.interval[0] < troll.change <= troll.interval[1] and troll.change > 0.7
    assert found.unclear == ["Giant Rat", "The tag “urban”"]
    assert "Who dies" not in found.sections


def test_like_foes_are_one_factor():
    parts = removals(VALORIA.encounter_rules, starter := VALORIA.encounters()[0])
    [bandit] = [each for each in parts if each.name == "Bandit"]
    assert bandit.whose == ("Bandit 1", "Bandit 2")
    assert len(VALORIA.encounter_rules.sheets(bandit.without, FOES)) == len(starter.foes) - 1


@pytest.mark.parametrize(
    ("ann", "says"), [(55, "No one hero is clearly"), (80, "Ann is the first")]
)
def test_a_first_to_fall_is_named_only_beyond_noise(ann, says):
    games = [game_in_which(n, Result.LOSS, "Ann" if n < ann else "Bo") for n in range(100)]
    who, when, by = findings.first_falls(games, "rounds")
    assert says in who.says and "3.5 rounds" in when.says and "Wolf" in by.says


def test_a_habit_is_named_only_beyond_noise():
    def deeds(run):
        return ["Ann prays"] * (run < 40) + ["Bo sings"] * (run % 2 == 0 or run < 4)

    games = [
        game_in_which(n, Result.WIN if n < 50 else Result.LOSS, "Ann", deeds(n)) for n in range(100)
    ]
    [habit] = findings.winning_habits(games)
    assert "Ann prays" in habit.says and habit.share == 0.8


def test_the_interval_of_a_difference_is_newcombes():
    """The first example in his paper of 1998."""
    assert difference_interval((56 / 70, 70), (48 / 80, 80)) == pytest.approx(
        (0.0524, 0.3339), abs=1e-4
    )
