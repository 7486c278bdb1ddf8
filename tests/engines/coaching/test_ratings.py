"""A person's rating."""

from datetime import date

import pytest

from engines.coaching.even_games import even_request
from engines.coaching.ratings import level_ratings, rating_history, rating_of, share_for
from engines.core.chance import Chance
from engines.core.decision import Result
from engines.files import documents
from engines.files.record import Entry, PlayerRecord
from engines.registry import game_named
from tests.support.paths import SAMPLES


def record_of(results, level="adept", **facts):
    games = [
        Entry(
            system="t13",
            level=level,
            result=result,
            day=date(2027, 1, 1),
            seed=n,
            number=n,
            **facts,
        )
        for n, result in enumerate(results)
    ]
    return PlayerRecord(games=games)


def test_it_settles_where_the_results_put_it():
    chance = Chance(3)
    results = [Result.WIN if chance.below(100) < 76 else Result.LOSS for _ in range(300)]
    rating = rating_of(record_of(results), "t13")
    assert rating.value == pytest.approx(1700, abs=80) and not rating.is_provisional


def test_a_win_counts_for_what_the_forecast_says():
    easy, even, hard = (
        rating_of(record_of([Result.WIN], chance=c), "t13") for c in (0.97, None, 0.2)
    )
    assert 1250 < easy.value < 1300 < even.value < hard.value


def test_an_unrated_game_changes_nothing():
    assert rating_history(record_of([Result.WIN], is_rated=False), "t13") == []


def test_every_result_of_a_released_record_counts():
    record = documents.read_as(SAMPLES / "format-1/record.json", PlayerRecord)
    systems = {each.system for each in record.games}
    assert sum(len(rating_history(record, each)) for each in systems) == len(record.games) > 0


@pytest.mark.parametrize("rating", [1150, 1420, 1500, 1800])
def test_an_even_game_is_even(rating):
    level, request = even_request(game_named("t13"), rating, 0)
    rival = level_ratings("t13")[level]
    assert share_for(rival - rating) == pytest.approx(request.target) and abs(rival - rating) < 200
