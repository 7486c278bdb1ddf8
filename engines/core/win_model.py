"""Each side's chance of winning, from the figures that tell how it stands.

A side's rating is a weighted sum of its own figures, plus a small neural network that sees them
beside the mean of the other sides'. The chances are the softmax of the ratings.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, tanh
from operator import mul


@dataclass(frozen=True, slots=True)
class WinModel:
    linear: Sequence[float]
    """A weight for each of a side's figures."""
    hidden: Sequence[Sequence[float]]
    """For each hidden unit, a weight for each figure, for each of the others', and a bias."""
    output: Sequence[float]
    """A weight for each hidden unit."""

    def chances(self, figures: Sequence[Sequence[float]]) -> list[float]:
        totals, others = [sum(each) for each in zip(*figures, strict=True)], len(figures) - 1
        ratings = [
            self._rating(
                own, [(total - each) / others for total, each in zip(totals, own, strict=True)]
            )
            for own in figures
        ]
        odds = [exp(rating - max(ratings)) for rating in ratings]
        return [each / sum(odds) for each in odds]

    def _rating(self, own: Sequence[float], others: Sequence[float]) -> float:
        if len(own) != len(self.linear):
            raise ValueError("The figures have changed since the win model was fitted.")
        inputs = [*own, *others, 1.0]
        units = [tanh(_dot(weights, inputs)) for weights in self.hidden]
        return _dot(self.linear, own) + _dot(self.output, units)


def _dot(weights: Sequence[float], figures: Sequence[float]) -> float:
    total: float = sum(map(mul, weights, figures))
    return total
