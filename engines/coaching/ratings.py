"""A person's rating in a game, worked out afresh from the whole record by `openskill`.

The scale is Elo's: 400 points are odds of ten to one. The adept stands at 1500 in every game.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from math import exp, log, sqrt

import assets
from engines.core.decision import Result
from engines.files.record import PlayerRecord

ADEPT_RATING = 1500
_POINTS = 400 / log(10)
"""To one unit of log odds."""
_FIRST_RATING, _FIRST_DOUBT, _DRIFT = 1250, 250, 12
_SURE = 100
"""A rating whose standard deviation is above this is provisional."""
_LONGEST_ODDS = 0.01
_SCORES = {Result.WIN: [1.0, 0.0], Result.DRAW: [0.0, 0.0], Result.LOSS: [0.0, 1.0]}


@dataclass(frozen=True, slots=True)
class Rating:
    value: float = _FIRST_RATING
    doubt: float = _FIRST_DOUBT
    """Its standard deviation."""
    day: date | None = None

    @property
    def is_provisional(self) -> bool:
        return self.doubt > _SURE

    def __str__(self) -> str:
        return f"{self.value:.0f}{'?' if self.is_provisional else ''}"


@cache
def level_ratings(system: str) -> dict[str, float]:
    """From the adept's share against each, which the benchmarks of strength write down."""
    shares = json.loads(assets.read_text("level_strengths.json"))[system] | {"adept": 0.5}
    return {level: ADEPT_RATING - points_for(share) for level, share in shares.items()}


def points_for(share: float) -> float:
    """The lead in rating that wins this share of games."""
    bounded = min(max(share, _LONGEST_ODDS), 1 - _LONGEST_ODDS)
    return _POINTS * log(bounded / (1 - bounded))


def share_for(points: float) -> float:
    return 1 / (1 + exp(-points / _POINTS))


def rating_history(record: PlayerRecord, system: str) -> list[Rating]:
    """After each rated game and each first try at a puzzle, oldest first."""
    from openskill.models import BradleyTerryFull  # It is slow to load, and launch may need none.

    model = BradleyTerryFull(beta=_POINTS / sqrt(2), tau=_DRIFT)
    player, history = model.rating(_FIRST_RATING, _FIRST_DOUBT), []
    for day, _, rival, result in sorted(_contests(record, system), key=lambda each: each[:2]):
        [[player], _] = model.rate([[player], [model.rating(rival, 1)]], scores=_SCORES[result])
        history.append(Rating(player.mu, player.sigma, day))
    return history


def rating_of(record: PlayerRecord, system: str) -> Rating:
    has_any = any(_contests(record, system))
    return rating_history(record, system)[-1] if has_any else Rating()


def _contests(record: PlayerRecord, system: str) -> Iterator[tuple[date, int, float, Result]]:
    """The odds of a lopsided encounter count for or against the rival's rating."""
    levels = level_ratings(system)
    for game in record.games:
        if game.system == system and game.is_rated and game.level in levels:
            rival = levels[game.level] - points_for(0.5 if game.chance is None else game.chance)
            yield game.day, game.number, rival, game.result
    for each in record.puzzles:
        if each.system == system:
            yield each.day, each.number, each.rating, Result.WIN if each.is_solved else Result.LOSS
