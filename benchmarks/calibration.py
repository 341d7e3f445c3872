"""Fits the estimate, and measures it, on logs of real learners.

    python -m benchmarks.calibration FOLDER          # measure on FOLDER/*_test.csv
    python -m benchmarks.calibration FOLDER --fit    # fit and measure on FOLDER/*_train.csv

A file has the columns learner, skill, item, order, occurred_at, correct, hints and saw_answer.
`correct` is the first try, unaided. Each learner is one Project, and each skill one goal.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

import numpy as np

from learnmem.vocabulary import Assistance, GoalKind, Kind, Level, Outcome
from memory.judgments.rules import estimate
from memory.judgments.rules.calibration import Forecast, auc, take_and_forecast
from memory.judgments.rules.difficulty import Difficulty, Share, difficulty_from
from memory.judgments.rules.events import Event
from memory.judgments.rules.standings import EvidenceReader, Tallies, tallies_after

START = datetime(2020, 1, 1, tzinfo=UTC)
SKILLS: dict[str, GoalKind] = defaultdict(lambda: GoalKind.SKILL)
CLASS_SIZE = 30

Learners = list[list[Event]]
Question = tuple[str, str]
"""A skill and an item, or a skill and "" for the skill as a whole."""


def attempt(order: int, skill: str, item: str, right: bool, given: Assistance) -> Event:
    """Rows that have no time are a minute apart."""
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
            if when := row["occurred_at"]:
                event = replace(event, at=datetime.fromisoformat(when).replace(tzinfo=UTC))
            learners[row["learner"]].append(event)
    return list(learners.values())


def data_sets(folder: Path, split: str) -> dict[str, Learners]:
    paths = sorted(folder.glob(f"*_{split}.csv"))
    return {path.stem.removesuffix(f"_{split}"): learners_in(path) for path in paths}


class School:
    """The table of difficulties, in memory."""

    def __init__(self) -> None:
        self._shares: dict[tuple[Question, int], Share] = {}
        self._sums: dict[Question, Share] = defaultdict(Share)
        self._learners: Counter[Question] = Counter()

    def difficulty(self, question: Question, learner: int) -> float:
        others = self._without(question, learner)
        has_met_it = (question, learner) in self._shares
        return difficulty_from(others, self._learners[question] - has_met_it)

    def put(self, question: Question, learner: int, share: Share) -> None:
        if share.weight:
            others = self._without(question, learner)
            self._learners[question] += (question, learner) not in self._shares
            self._shares[question, learner] = share
            self._sums[question] = Share(
                others.weight + share.weight, others.shortfall + share.shortfall
            )

    def _without(self, question: Question, learner: int) -> Share:
        total, own = self._sums[question], self._shares.get((question, learner), Share())
        return Share(total.weight - own.weight, total.shortfall - own.shortfall)


def side_by_side(learners: Learners) -> list[list[Forecast]]:
    """Returns each learner's forecasts, when they take turns in one workspace."""
    school, readers = School(), [EvidenceReader(Tallies(), SKILLS) for _each in learners]
    found: list[list[Forecast]] = [[] for _each in learners]
    turns = sorted((n, who) for who, events in enumerate(learners) for n in range(len(events)))
    for number, who in turns:
        event, reader = learners[who][number], readers[who]
        [skill] = event.goals
        known = Difficulty(*(school.difficulty((skill, item), who) for item in ("", event.item)))
        found[who] += take_and_forecast(reader, replace(event, difficulties=((skill, known),)))
        school.put((skill, ""), who, reader.standing(skill).observed.share)
        school.put((skill, event.item), who, reader.items[event.item][f"observed {skill}"].share)
    return found


def in_groups(scored: Learners, others: Learners, size: int | None) -> list[Forecast]:
    """Returns the forecasts for `scored`, who share workspaces of this size with the others."""
    everyone = [*scored, *others] if size != 1 else scored
    places = Random(1).sample(range(len(everyone)), len(everyone))  # noqa: S311
    size = size or len(places)
    found: list[Forecast] = []
    for group in (places[start : start + size] for start in range(0, len(places), size)):
        for who, own in zip(group, side_by_side([everyone[who] for who in group]), strict=True):
            found += own if who < len(scored) else ()
    return found


def fit(sets: dict[str, Learners]) -> dict[str, float]:
    """Logistic regression by Newton's method. Each set counts once as a school and once alone."""
    found = [in_groups(learners, [], size) for learners in sets.values() for size in (None, 1)]
    rows = [forecast for each in found for forecast in each]
    x = np.array([list(row.features.values()) for row in rows])
    y = np.array([row.right_unaided for row in rows])
    share = np.concatenate([np.full(len(each), 1 / len(each)) for each in found])
    weights = np.zeros(x.shape[1])
    for _ in range(10):
        p = 1 / (1 + np.exp(-x @ weights))
        weights += np.linalg.solve((x.T * share * p * (1 - p)) @ x, x.T @ (share * (y - p)))
    return {name: round(float(w), 2) for name, w in zip(rows[0].features, weights, strict=True)}


def successes_to_secure(misses: int) -> int:
    for successes in range(1, 200):
        results = [False] * misses + [True] * successes
        events = [attempt(n, "skill", str(n), r, Assistance.NONE) for n, r in enumerate(results)]
        tallies, _tries = tallies_after(Tallies(), events, SKILLS)
        if tallies.goals["skill"].observed.level is Level.SECURE:
            return successes
    raise ValueError("`secure` is out of reach")


def auc_of(found: Sequence[Forecast]) -> float:
    return auc([(forecast.estimate, forecast.right_unaided) for forecast in found]) or 0.0


def came_true(found: Sequence[Forecast], level: Level) -> tuple[float, float]:
    """Returns the share of attempts at this level that were right, and their share of all."""
    results = [forecast.right_unaided for forecast in found if forecast.level is level]
    return sum(results) / max(len(results), 1), len(results) / len(found)


def table(found: dict[str, list[Forecast]]) -> Iterator[str]:
    levels = list(Level)[1:]
    yield "data set   scored    AUC  estimate  right" + "".join(f"{each:>15}" for each in levels)
    for name, own in (found | {"pooled": [f for each in found.values() for f in each]}).items():
        mean, right = np.mean([(f.estimate, f.right_unaided) for f in own], axis=0)
        cells = "".join("{:>8.4f} /{:.3f}".format(*came_true(own, each)) for each in levels)
        yield f"{name:<10} {len(own):>6} {auc_of(own):>6.4f} {mean:>9.3f} {right:>6.3f}{cells}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    if not (train := data_sets(options.folder, "train")):
        parser.error(f"{options.folder} holds no such files")
    scored, others = (train, {}) if options.fit else (data_sets(options.folder, "test"), train)
    with patch.dict(estimate.WEIGHTS, fit(train) if options.fit else {}):
        print("WEIGHTS =", estimate.WEIGHTS)
        print("Under each level: the share right next time / the share of attempts at that level")
        for title, size in (("One school", None), ("Classes of 30", CLASS_SIZE), ("Alone", 1)):
            found = {n: in_groups(own, others.get(n, []), size) for n, own in scored.items()}
            print(f"\n{title}", *table(found), sep="\n")
        for misses in (0, 1, 3, 5, 10):
            print(f"After {misses} misses, secure takes {successes_to_secure(misses)} in a row")


if __name__ == "__main__":
    main()
