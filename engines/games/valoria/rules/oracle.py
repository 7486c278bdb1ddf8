"""The solo oracle, which answers yes-or-no questions for a player with no GM."""

from collections.abc import Sequence
from enum import StrEnum


class Likelihood(StrEnum):
    LIKELY = "likely"
    EVEN = "even"
    UNLIKELY = "unlikely"


LEAN = {Likelihood.LIKELY: 2, Likelihood.EVEN: 0, Likelihood.UNLIKELY: -2}
_ANSWERS = (
    (12, "Yes, with a bonus"),
    (9, "Yes"),
    (6, "Yes, on a condition"),
    (3, "No"),
)


def oracle_answer(dice: Sequence[int], likelihood: Likelihood) -> str:
    total = sum(dice) + LEAN[likelihood]
    return next((words for least, words in _ANSWERS if total >= least), "No, with a complication")
