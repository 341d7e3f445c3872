"""The results as Markdown tables, in percentages with 95% margins."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean

from benchmarks.simulation.claims import LATER_DAYS
from benchmarks.simulation.intervals import Interval, mean, paired, pooled
from benchmarks.simulation.policy import Arm
from benchmarks.simulation.trial import Result, Trial
from learnmem.vocabulary import Level

Measure = Callable[[Result], float]

MEASURES: dict[str, Measure] = {
    "After 7 days": lambda result: result.after_7_days,
    "After 30 days": lambda result: result.after_30_days,
    "After 30 days, new setting": lambda result: result.in_new_setting,
}
OTHERS = [arm for arm in Arm if arm is not Arm.MEMORY]
LEVELS = [level for level in Level if level is not Level.UNKNOWN]
LABELS = (
    *LEVELS,
    *(f"{level}, {LATER_DAYS} days on" for level in LEVELS),
    "retention shown",
    "retention lapsed",
    "transfer shown",
    "transfer not_shown",
)


def claims_table(trials: Sequence[Trial]) -> Iterator[str]:
    yield from _head("Claim", "Made", "True", "True chance of unaided success")
    for label in LABELS:
        made = [[c for c in trial[Arm.MEMORY].claims if c.label == label] for trial in trials]
        if any(made):
            true = pooled([[claim.true for claim in claims] for claims in made])
            chance = pooled([[claim.chance for claim in claims] for claims in made])
            yield _row(label, f"{sum(map(len, made)):,}", _percent(true), _percent(chance))


def success_table(trials: Sequence[Trial]) -> Iterator[str]:
    yield from _head("Arm", *MEASURES)
    for arm in Arm:
        means = (mean(_scores(trials, arm, measure)) for measure in MEASURES.values())
        yield _row(arm, *map(_percent, means))
    for arm in OTHERS:
        yield _row(f"memory less {arm}", *(_gain(trials, arm, each) for each in MEASURES.values()))


def review_table(trials: Sequence[Trial]) -> Iterator[str]:
    yield from _head("Arm", "Review minutes", "Checks", "Of them, on `not_yet`", "Goals checked")
    for arm in Arm:
        checks = [trial[arm].checks for trial in trials]
        stuck = [level is Level.NOT_YET for each in checks for _, level in each]
        yield _row(
            arm,
            f"{fmean(sum(trial[arm].review_minutes) for trial in trials):.0f}",
            f"{fmean(map(len, checks)):.0f}",
            f"{fmean(stuck):.0%}" if stuck else "",
            f"{fmean(len(dict(each)) for each in checks):.1f}",
        )


def sensitivity_table(variants: Mapping[str, Sequence[Trial]]) -> Iterator[str]:
    measure = MEASURES["After 30 days"]
    yield from _head("Assumptions", "Memory", *(f"Less {arm}" for arm in OTHERS), "`secure` true")
    for name, trials in variants.items():
        success = mean(_scores(trials, Arm.MEMORY, measure))
        gains = (_gain(trials, arm, measure) for arm in OTHERS)
        secure = [[c.true for c in t[Arm.MEMORY].claims if c.label == Level.SECURE] for t in trials]
        true = _percent(pooled(secure)) if any(secure) else ""
        yield _row(name, _percent(success), *gains, true)


def _scores(trials: Sequence[Trial], arm: Arm, measure: Measure) -> list[float]:
    return [measure(trial[arm]) for trial in trials]


def _gain(trials: Sequence[Trial], over: Arm, measure: Measure) -> str:
    gain = paired(_scores(trials, Arm.MEMORY, measure), _scores(trials, over, measure))
    return _percent(gain, sign="+")


def _percent(interval: Interval, sign: str = "") -> str:
    return f"{100 * interval.mean:{sign}.1f} ± {100 * interval.margin:.1f}"


def _head(*titles: str) -> tuple[str, str]:
    return _row(*titles), "|---" * len(titles) + "|"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
