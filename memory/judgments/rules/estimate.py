"""The chance that the next attempt at a new item is right unaided.

One logistic model serves every subject, since a family's new goal has no training data. It looks
at first attempts alone, on this goal and across the Project. `benchmarks.calibration` fits it.
"""

import math
from dataclasses import dataclass

SECURE_FROM = 0.85

WEIGHTS = {
    "bias": 0.52,
    "goal_successes": 0.22,
    "goal_misses": -0.27,
    "goal_lately": 0.32,
    "goal_longer": 0.39,
    "project_successes": 0.19,
    "project_misses": -0.26,
    "project_lately": 0.32,
    "project_longer": 0.57,
}


@dataclass(frozen=True, slots=True)
class Pace:
    """The weight of the newest result in each of a run's two moving averages."""

    lately: float
    longer: float


GOAL_PACE = Pace(lately=0.5, longer=0.15)
PROJECT_PACE = Pace(lately=0.25, longer=0.05)


@dataclass(frozen=True, slots=True)
class Run:
    """A run of first attempts. The averages go from -1 (all missed) to 1 (all right unaided)."""

    successes: int = 0
    misses: int = 0
    lately: float = 0.0
    longer: float = 0.0

    def then(self, success: bool, pace: Pace) -> "Run":
        result = 1 if success else -1
        return Run(
            self.successes + success,
            self.misses + (not success),
            self.lately + (result - self.lately) * pace.lately,
            self.longer + (result - self.longer) * pace.longer,
        )


def features(goal: Run, project: Run) -> dict[str, float]:
    found = {"bias": 1.0}
    for name, run in (("goal", goal), ("project", project)):
        found[f"{name}_successes"] = math.log1p(run.successes)
        found[f"{name}_misses"] = math.log1p(run.misses)
        found[f"{name}_lately"] = run.lately
        found[f"{name}_longer"] = run.longer
    return found


def estimate(goal: Run, project: Run) -> float:
    score = sum(WEIGHTS[name] * value for name, value in features(goal, project).items())
    return 1 / (1 + math.exp(-score))
