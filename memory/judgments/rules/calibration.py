"""Measures how well the estimate and the `secure` level predicted learners' next attempts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from learnmem.vocabulary import GoalKind, Level, Result
from memory.judgments.rules.estimate import estimate
from memory.judgments.rules.events import Event
from memory.judgments.rules.standings import EvidenceReader, Tallies


@dataclass(frozen=True, slots=True)
class Forecast:
    """What was said just before an observed first attempt, and how that attempt went."""

    features: Mapping[str, float]
    level: Level
    right_unaided: bool

    @property
    def estimate(self) -> float:
        return estimate(self.features)

    @property
    def was_secure(self) -> bool:
        return self.level is Level.SECURE


@dataclass(frozen=True)
class Figures:
    """A figure is None when there are no attempts of the sort that it needs."""

    attempts: int
    auc: float | None
    mean_estimate: float | None
    right: float | None
    secure_share: float | None
    secure_right: float | None


def forecasts(events: Sequence[Event], kinds: Mapping[str, GoalKind]) -> Iterator[Forecast]:
    """Yields a forecast for each first attempt at an item whose goal has earlier evidence."""
    reader = EvidenceReader(Tallies(), kinds)
    for event in reader.prepare(events):
        yield from take_and_forecast(reader, event)


def take_and_forecast(reader: EvidenceReader, event: Event) -> list[Forecast]:
    project, found = reader.overall.observed, []
    before = {goal: reader.standing(goal).observed for goal in event.goals}
    for attempt in reader.take(event):
        tally = before[attempt.goal]
        if event.observed and attempt.tests_independence and tally.latest:
            known = tally.features(project, event.at, event.item, event.difficulty_of(attempt.goal))
            found.append(Forecast(known, tally.level, attempt.result is Result.ALONE))
    return found


def figures(found: Sequence[Forecast]) -> Figures:
    scored = [(forecast.estimate, forecast.right_unaided) for forecast in found]
    return Figures(
        attempts=len(found),
        auc=auc(scored),
        mean_estimate=_mean([score for score, _right in scored]),
        right=_mean([right for _score, right in scored]),
        secure_share=_mean([forecast.was_secure for forecast in found]),
        secure_right=_mean([forecast.right_unaided for forecast in found if forecast.was_secure]),
    )


def auc(scored: Sequence[tuple[float, bool]]) -> float | None:
    """The chance that a success was scored above a miss. A tie counts as half."""
    successes = misses = 0
    in_order = 0.0
    for _score, tied in groupby(sorted(scored), key=lambda pair: pair[0]):
        results = [right for _score, right in tied]
        right, wrong = results.count(True), results.count(False)
        in_order += right * (misses + wrong / 2)
        successes, misses = successes + right, misses + wrong
    return in_order / (successes * misses) if successes and misses else None


def _mean(values: Sequence[float]) -> float | None:
    return sum(values) / len(values) if values else None
