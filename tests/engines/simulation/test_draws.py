"""A draw is a win that is shared among the sides."""

import pytest

from engines.ai.search import points
from engines.core.decision import Outcome, Result
from engines.registry import GAMES
from engines.simulation import forecast
from engines.simulation.simulate import Simulation

LOCUS = GAMES["locus"]


@pytest.mark.parametrize("matchup", LOCUS.encounters(), ids=lambda each: each.name)
def test_a_draw_is_worth_one_over_the_sides(matchup, monkeypatch):
    sides = len(matchup.decks)
    drawn = Outcome((Result.DRAW,) * sides, "stall", {})
    monkeypatch.setattr(forecast, "play_out", lambda *_: (drawn, 0))
    *_, [found] = forecast.forecasts(
        [(forecast.Trial.of(LOCUS, matchup, ["adept"], 0), range(3))], 1
    )
    assert found.score(0).share == pytest.approx(1 / sides)
    assert Simulation(3, (0,) * sides, 3, {}, 0, 0).share == pytest.approx(1 / sides)
    assert sum(points(drawn)) == pytest.approx(1)
