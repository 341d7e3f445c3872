"""The chance that the next attempt at a new item is right unaided.

One logistic model serves every subject, since a family's new goal has no training data. It looks
at first attempts on this goal and across the Project, at how hard other learners found the goal
and the item, and at the time since the last practice. `benchmarks.calibration` fits it.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from memory.judgments.rules.difficulty import Difficulty

WEIGHTS = {
    "bias": 0.54,
    "goal_successes": 0.37,
    "goal_misses": -0.47,
    "goal_lately": 0.28,
    "project_successes": 0.21,
    "project_misses": -0.27,
    "project_lately": 0.31,
    "project_longer": 0.64,
    "project_difficulty": 2.24,
    "goal_difficulty": -2.67,
    "item_difficulty": -3.92,
    "hours": -0.07,
}


@dataclass(frozen=True, slots=True)
class Pace:
    """How quickly a run lets go of earlier results."""

    lately: float
    longer: float
    """The weights of the newest result in the two moving averages."""
    fading: float
    """The part of each count that is lost at every attempt."""


GOAL_PACE = Pace(lately=0.5, longer=0.15, fading=0.1)
PROJECT_PACE = Pace(lately=0.25, longer=0.05, fading=0.0)


@dataclass(frozen=True, slots=True)
class Run:
    """A run of first attempts. The averages go from -1 (all missed) to 1 (all right unaided)."""

    successes: float = 0.0
    misses: float = 0.0
    lately: float = 0.0
    longer: float = 0.0
    difficulty: float = 0.0
    """A moving average of how hard its items were."""

    def then(self, success: bool, weight: float, difficulty: Difficulty, pace: Pace) -> "Run":
        result, kept = 1 if success else -1, 1 - pace.fading * weight
        hardness = difficulty.goal + difficulty.item
        return Run(
            self.successes * kept + weight * success,
            self.misses * kept + weight * (not success),
            self.lately + (result - self.lately) * pace.lately * weight,
            self.longer + (result - self.longer) * pace.longer * weight,
            self.difficulty + (hardness - self.difficulty) * pace.longer * weight,
        )

    def rate(self, prior: float, worth: float) -> float:
        """The share of successes, as if `worth` earlier attempts had gone at the `prior` rate."""
        return (self.successes + prior * worth) / (self.successes + self.misses + worth)


def features(goal: Run, project: Run, difficulty: Difficulty, idle: timedelta) -> dict[str, float]:
    return {
        "bias": 1.0,
        "goal_successes": math.log1p(goal.successes),
        "goal_misses": math.log1p(goal.misses),
        "goal_lately": goal.lately,
        "project_successes": math.log1p(project.successes),
        "project_misses": math.log1p(project.misses),
        "project_lately": project.lately,
        "project_longer": project.longer,
        "project_difficulty": project.difficulty,
        "goal_difficulty": difficulty.goal,
        "item_difficulty": difficulty.item,
        "hours": math.log1p(max(idle // timedelta(hours=1), 0)),
    }


def estimate(found: Mapping[str, float]) -> float:
    return 1 / (1 + math.exp(-sum(WEIGHTS[name] * value for name, value in found.items())))


def expected(goal: Run, project: Run, difficulty: Difficulty) -> tuple[float, float]:
    """The learner's chance if this were an ordinary goal, and if it were an ordinary item.

    Difficulty is how far results fall short of these. They are plain rates and not the estimate,
    so that a new fit changes the meaning of no stamp.
    """
    anywhere = project.rate(prior=0.6, worth=2) + project.difficulty
    return goal.rate(anywhere, worth=10), goal.rate(anywhere - difficulty.goal, worth=4)
