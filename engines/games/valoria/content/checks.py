"""Dice pools: reading them, and their exact odds."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import accumulate, pairwise
from math import comb
from typing import NamedTuple

from engines.core.chance import Chance
from engines.core.errors import FacedownError

LEAST_SUCCESS = 5
DIFFICULTIES = {1: "Easy", 2: "Moderate", 3: "Hard", 4: "Very Hard", 5: "Nearly Impossible"}
MODERATE = 2
HARDEST = 20
MOST_DICE = 100
CLEAN_MARGIN = 2
"""An attack that wins by so many successes deals one more wound."""


class Grade(StrEnum):
    CRITICAL_SUCCESS = "critical success"
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical failure"

    @property
    def is_passed(self) -> bool:
        return self is Grade.SUCCESS or self is Grade.CRITICAL_SUCCESS


class Odds(NamedTuple):
    success: float
    """Critical successes included."""
    critical_success: float
    critical_failure: float


class AttackOdds(NamedTuple):
    hit: float
    """Clean hits included."""
    clean: float


class Edge(NamedTuple):
    """What bears on a roll besides its number of dice."""

    has_advantage: bool = False
    """It is rolled twice, and the better stands."""
    defence_has_advantage: bool = False
    defence_bonus: int = 0
    """Successes that the defence has before it is rolled."""


NO_EDGE = Edge()


def better(first: tuple[int, ...], second: tuple[int, ...]) -> bool:
    """Whether the second is the better: it has more successes, or as many and no 1 to botch it."""
    return (successes(second), 1 not in second) > (successes(first), 1 not in first)


def throw(count: int, chance: Chance) -> tuple[int, ...]:
    return tuple([chance.roll(6) for _ in range(count)])


def successes(dice: Sequence[int]) -> int:
    return dice.count(5) + dice.count(6)


def grade(dice: Sequence[int], needed: int) -> Grade:
    count = successes(dice)
    if count >= needed:
        return Grade.CRITICAL_SUCCESS if 2 * count >= len(dice) else Grade.SUCCESS
    return Grade.CRITICAL_FAILURE if not count and 1 in dice else Grade.FAILURE


def difficulty_name(needed: int) -> str:
    return DIFFICULTIES[min(needed, max(DIFFICULTIES))]


@cache
def check_odds(dice: int, needed: int, has_advantage: bool = False) -> Odds:
    spread, half = _spread(dice, has_advantage), (dice + 1) // 2
    return Odds(
        min(1.0, sum(spread[needed:], 0.0)),
        sum(spread[max(needed, half) :], 0.0),
        ((4**dice - 3**dice) / 6**dice) ** (1 + has_advantage),
    )


@cache
def attack_odds(attack: int, defence: int, edge: Edge = NO_EDGE) -> AttackOdds:
    ours, theirs = _spread(attack, edge.has_advantage), _spread(defence, edge.defence_has_advantage)

    def by_at_least(margin: int) -> float:
        return sum(
            part * sum(ours[n + margin :]) for n, part in enumerate(theirs, edge.defence_bonus)
        )

    return AttackOdds(by_at_least(1), by_at_least(CLEAN_MARGIN))


def explain(dice: int, difficulty: int | str) -> Odds:
    """`check_odds`, from what a user typed. A difficulty is a number or a name."""
    if not 1 <= dice <= MOST_DICE:
        raise FacedownError(f"A pool has from 1 to {MOST_DICE} dice, not {dice}.")
    return check_odds(dice, parse_difficulty(str(difficulty)))


def parse_difficulty(text: str) -> int:
    names = {name.lower(): needed for needed, name in DIFFICULTIES.items()}
    names |= {str(needed): needed for needed in range(1, HARDEST + 1)}
    if needed := names.get(re.sub(r"(?<=\w)[-_\s]+(?=\w)", " ", text.strip().lower())):
        return needed
    raise FacedownError(
        f"A difficulty is from 1 to {HARDEST} successes, or one of "
        f"{', '.join(DIFFICULTIES.values())}: not '{text}'."
    )


@cache
def _spread(dice: int, has_advantage: bool = False) -> tuple[float, ...]:
    """The chance of each number of successes."""
    if has_advantage:
        return tuple(b * b - a * a for a, b in pairwise(accumulate(_spread(dice), initial=0.0)))
    return tuple(comb(dice, n) * 2 ** (dice - n) / 3**dice for n in range(dice + 1))
