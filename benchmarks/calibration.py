"""Fits the estimate, and measures it, on logs of real learners.

    python -m benchmarks.calibration FOLDER          # measure on FOLDER/*_test.csv
    python -m benchmarks.calibration FOLDER --fit    # fit on FOLDER/*_train.csv

A file has the columns learner, skill, item, order, correct, hints and saw_answer. `correct` is the
first try, unaided. Each learner is one Project, and each skill one goal.
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import numpy as np

from learnmem.vocabulary import Assistance, GoalKind, Kind, Level, Outcome
from memory.judgments.rules import estimate, tally
from memory.judgments.rules.calibration import Forecast, figures, forecasts
from memory.judgments.rules.events import Event
from memory.judgments.rules.standings import Tallies, tallies_after

START = datetime(2020, 1, 1, tzinfo=UTC)
SKILLS: dict[str, GoalKind] = defaultdict(lambda: GoalKind.SKILL)
THRESHOLDS = (0.84, 0.845, 0.85, 0.855, 0.86, 0.865, 0.87)

Learners = list[list[Event]]


def attempt(order: int, skill: str, item: str, right: bool, given: Assistance) -> Event:
    """The estimate uses order and not time, so the rows are simply a minute apart."""
    return Event(
        id=str(order),
        kind=Kind.ATTEMPT,
        at=START + timedelta(minutes=order),
        goals=(skill,),
        outcome=Outcome.CORRECT if right else Outcome.INCORRECT,
        assistance=given,
        item=item,
    )


def learners_in(path: Path) -> Learners:
    learners = defaultdict(list)
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            given = Assistance.NONE if row["hints"] in ("", "0") else Assistance.HINT
            given = Assistance.ANSWER_SHOWN if row["saw_answer"] == "1" else given
            event = attempt(
                int(row["order"]), row["skill"], row["item"], row["correct"] == "1", given
            )
            learners[row["learner"]].append(event)
    return list(learners.values())


def data_sets(folder: Path, split: str) -> dict[str, Learners]:
    paths = sorted(folder.glob(f"*_{split}.csv"))
    return {path.stem.removesuffix(f"_{split}"): learners_in(path) for path in paths}


def forecasts_for(learners: Learners) -> list[Forecast]:
    return [forecast for events in learners for forecast in forecasts(events, SKILLS)]


def fit(sets: dict[str, Learners]) -> dict[str, float]:
    """Logistic regression by Newton's method, with each data set weighing the same."""
    found = [forecasts_for(learners) for learners in sets.values()]
    rows = [forecast for each in found for forecast in each]
    x = np.array([list(estimate.features(row.goal, row.project).values()) for row in rows])
    y = np.array([row.right_unaided for row in rows])
    share = np.concatenate([np.full(len(each), 1 / len(each)) for each in found])
    weights = np.zeros(x.shape[1])
    for _ in range(20):
        p = 1 / (1 + np.exp(-x @ weights))
        weights += np.linalg.solve((x.T * share * p * (1 - p)) @ x, x.T @ (share * (y - p)))
    names = estimate.features(estimate.Run(), estimate.Run())
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def successes_to_secure(misses: int) -> int:
    for successes in range(1, 200):
        results = [False] * misses + [True] * successes
        events = [attempt(n, "skill", str(n), r, Assistance.NONE) for n, r in enumerate(results)]
        if (
            tallies_after(Tallies(), events, SKILLS)[0].goals["skill"].observed.level
            is Level.SECURE
        ):
            return successes
    raise ValueError("`secure` is out of reach")


def table(sets: dict[str, Learners]) -> Iterator[str]:
    found = {name: forecasts_for(learners) for name, learners in sets.items()}
    rows = {name: sum(map(len, learners)) for name, learners in sets.items()}
    found["pooled"] = [forecast for each in found.values() for forecast in each]
    rows["pooled"] = sum(rows.values())
    yield "data set   scored    AUC  estimate  right  secure  then right  of scored  of all rows"
    for name, each in found.items():
        f, secure = figures(each), sum(forecast.was_secure for forecast in each)
        yield (
            f"{name:<10} {f.attempts:>6} {f.auc:>6.3f} {f.mean_estimate:>9.3f} {f.right:>6.3f} "
            f"{secure:>7} {f.secure_right or 0:>11.3f} {f.secure_share:>10.3f} "
            f"{secure / rows[name]:>12.3f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    sets = data_sets(options.folder, "train" if options.fit else "test")
    if not sets:
        parser.error(f"{options.folder} holds no such files")
    if not options.fit:
        print(*table(sets), sep="\n")
        for misses in (0, 1, 3, 5, 10):
            print(f"After {misses} misses, secure takes {successes_to_secure(misses)} in a row")
        return
    weights = fit(sets)
    print("WEIGHTS =", weights)
    for threshold in THRESHOLDS:
        with patch.dict(estimate.WEIGHTS, weights), patch.object(tally, "SECURE_FROM", threshold):
            print(f"\nSECURE_FROM = {threshold}", *table(sets), sep="\n")


if __name__ == "__main__":
    main()
