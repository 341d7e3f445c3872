"""Lays a series out for drawing. Places are percentages of the plot, from its top left."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from learnmem.vocabulary import Provenance
from memory.measures.rules import Point, Trend
from memory.measures.schemas import Series

MOST_DRAWN, MOST_AT_FULL_SIZE = 100, 30


@dataclass(frozen=True)
class Dot:
    point: Point
    x: float
    y: float

    @property
    def is_reported(self) -> bool:
        return self.point.provenance is not Provenance.OBSERVED


@dataclass(frozen=True)
class Plot:
    trend: Trend
    dots: list[Dot]
    rules: list[tuple[float, float]]
    """The value and the height of each horizontal line."""

    @property
    def is_crowded(self) -> bool:
        return len(self.dots) > MOST_AT_FULL_SIZE

    @property
    def has_reports(self) -> bool:
        return any(dot.is_reported for dot in self.dots)


def plot_of(series: Series) -> Plot:
    trend, points = series.trend, series.points
    span = trend.latest.at - trend.first.at

    def across(index: int, point: Point) -> float:
        if span:
            return (point.at - trend.first.at) / span
        return index / (len(points) - 1) if points[1:] else 0.5

    def height(value: float) -> float:
        spread = trend.highest - trend.lowest
        return round(100 * (trend.highest - value) / spread, 1) if spread else 50

    dots = [Dot(p, round(100 * across(i, p), 1), height(p.value)) for i, p in enumerate(points)]
    values = sorted({trend.lowest, trend.highest}, reverse=True)
    return Plot(trend, _thinned(dots), [(value, height(value)) for value in values])


def _thinned(dots: Sequence[Dot]) -> list[Dot]:
    """Keeps the ends, and the lowest and highest of each stretch of time, so no peak is lost."""
    if len(dots) <= MOST_DRAWN:
        return list(dots)
    stretches, count = defaultdict(list), MOST_DRAWN // 2 - 1
    for index, dot in enumerate(dots):
        stretches[min(int(dot.x * count / 100), count - 1)].append((dot.point.value, index))
    extremes = {pick(each)[1] for each in stretches.values() for pick in (min, max)}
    return [dots[index] for index in sorted({0, len(dots) - 1, *extremes})]
