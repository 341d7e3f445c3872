"""How hard a goal or a question is, going by how other learners did on it."""

from dataclasses import dataclass

ENOUGH_LEARNERS = 5
MOST_ON_A_GOAL, MOST_ON_AN_ITEM = 100, 1
SHRINKAGE = 5.0
"""As if this many more attempts had gone just as expected."""


@dataclass(frozen=True, slots=True, order=True)
class Difficulty:
    """What was known when an attempt was saved. Each runs from -1 (easy) to 1 (hard)."""

    goal: float = 0.0
    item: float = 0.0


@dataclass(frozen=True, slots=True)
class Share:
    """What first attempts say about one goal or question. Several learners' shares add up."""

    weight: float = 0.0
    shortfall: float = 0.0
    """The successes that were expected, less those that came."""

    def then(self, chance: float, *, success: bool, most: int) -> "Share":
        """Only a learner's first `most` attempts count, so that no one child outweighs the rest."""
        if self.weight >= most:
            return self
        return Share(self.weight + 1, round(self.shortfall + chance - success, 4))


def difficulty_from(others: Share, learners: int) -> float:
    """`others` is the sum of the shares of `learners` children, leaving out the one it is for."""
    if learners < ENOUGH_LEARNERS:
        return 0.0
    return round(max(-1.0, min(1.0, others.shortfall / (others.weight + SHRINKAGE))), 3)
