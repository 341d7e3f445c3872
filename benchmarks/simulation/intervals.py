"""Means with 95% confidence intervals, where the learner is the unit that is sampled."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Interval:
    mean: float
    margin: float


def pooled(by_learner: Sequence[Sequence[float]]) -> Interval:
    """The mean of all the values. One learner's values move together, so they count as one draw."""
    size, learners = sum(map(len, by_learner)), len(by_learner)
    centre = sum(map(sum, by_learner)) / size
    squares = sum((sum(values) - centre * len(values)) ** 2 for values in by_learner)
    return Interval(centre, Z * math.sqrt(squares * learners / (learners - 1)) / size)


def mean(values: Sequence[float]) -> Interval:
    return pooled([[value] for value in values])


def paired(first: Sequence[float], second: Sequence[float]) -> Interval:
    return mean([a - b for a, b in zip(first, second, strict=True)])
