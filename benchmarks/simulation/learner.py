"""The hidden learner: what they really know, and how they gain and lose it.

Knowledge sits in two stores that each decay exponentially, one in days and one in months. It
shares no formula with the product, and no number here was fitted to data or to a result.
"""

import math
from dataclasses import dataclass, replace
from random import Random

from benchmarks.simulation.course import KINDS, TAUGHT_SETTINGS, Question
from learnmem.vocabulary import Form

GUESS, GUESS_A_CHOICE = 0.03, 0.25
SLIP = (0.03, 0.12)
PRIOR = (0.0, 0.3)
REACH = (0.5, 0.9)
"""The share of knowledge that carries from one setting to a new one."""
SPREAD = 0.4
"""The log-normal sigma of pace and of half-life, drawn by learner and again by goal."""

LIFT = {0: 0.0, 1: 0.0, 2: 0.15, 3: 0.3, 4: 0.45, 5: 0.6, 6: 0.8}
"""By rung: the share of what is not known that the help supplies, for this answer alone."""
STUDY_WORTH = 0.7
"""A minute of reading, or of work with help, against a minute of getting it right alone."""
MASSED_SHARE = 0.25
"""How much of the learning lasts when there was no gap before it."""
SPACING_DAYS = 7.0
"""A gap this long wins about two thirds of the rest."""


@dataclass(frozen=True)
class Assumptions:
    pace: float = 0.1
    """The rate, per minute, at which a store fills."""
    fragile_half_life: float = 3.0
    lasting_half_life: float = 90.0
    spacing: bool = True
    miss_worth: float = 0.3
    """A minute spent on a wrong answer, whose only feedback is "not quite"."""


@dataclass(frozen=True)
class Knowledge:
    """One goal, as it stood on the day of its latest practice."""

    assumptions: Assumptions
    slip: float
    reach: float
    lasting: float
    fragile: float = 0.0
    day: float | None = None
    rested: float = 0.0
    """The days between that practice and the day of practice before it."""
    settings: frozenset[str] = frozenset()
    """Those in which an answer has been right."""

    def stores(self, day: float) -> tuple[float, float]:
        gap = self._gap(day)
        return (
            self.fragile * 0.5 ** (gap / self.assumptions.fragile_half_life),
            self.lasting * 0.5 ** (gap / self.assumptions.lasting_half_life),
        )

    def chance(self, day: float, setting: str = "", rung: int = 0, guess: float = GUESS) -> float:
        """Of a right answer to a new item. By default: unaided, written, in a taught setting."""
        fragile, lasting = self.stores(day)
        known = 1 - (1 - fragile) * (1 - lasting)
        if setting and setting not in TAUGHT_SETTINGS and setting not in self.settings:
            known *= 1 - (1 - self.reach) / max(len(self.settings), 1)
        known += (1 - known) * LIFT[rung]
        return known * (1 - self.slip) + (1 - known) * guess

    def practised(self, day: float, minutes: float) -> "Knowledge":
        fragile, lasting = self.stores(day)
        rested = self._gap(day) or self.rested
        spaced = 1 - math.exp(-rested / SPACING_DAYS) if self.assumptions.spacing else 0
        share = MASSED_SHARE + (1 - MASSED_SHARE) * spaced
        dose = self.assumptions.pace * minutes
        return replace(
            self,
            fragile=1 - (1 - fragile) * math.exp(-dose),
            lasting=1 - (1 - lasting) * math.exp(-dose * share),
            day=day,
            rested=rested,
        )

    def _gap(self, day: float) -> float:
        return 0 if self.day is None else day - self.day


class Learner:
    """The same `name` gives the same traits and the same luck, whichever arm teaches them."""

    def __init__(self, name: str, assumptions: Assumptions) -> None:
        draw = Random(name)  # noqa: S311
        pace, keeps = draw.lognormvariate(0, SPREAD), draw.lognormvariate(0, SPREAD)
        slip = draw.uniform(*SLIP)
        self.knows: dict[str, Knowledge] = {}
        for goal in KINDS:
            lasts = keeps * draw.lognormvariate(0, SPREAD)
            own = replace(
                assumptions,
                pace=assumptions.pace * pace * draw.lognormvariate(0, SPREAD),
                fragile_half_life=assumptions.fragile_half_life * lasts,
                lasting_half_life=assumptions.lasting_half_life * lasts,
            )
            self.knows[goal] = Knowledge(own, slip, draw.uniform(*REACH), draw.uniform(*PRIOR))
        self.knew: dict[str, Knowledge] = {}
        """By item, just before the first try at it."""
        self._luck = {goal: Random(f"{name} {goal}") for goal in KINDS}  # noqa: S311

    def answer(self, question: Question, day: float, minutes: float, rung: int) -> bool:
        goal, knows = question.goal, self.knows[question.goal]
        self.knew.setdefault(question.item, knows)
        guess = GUESS_A_CHOICE if question.form is Form.CHOICE else GUESS
        right = self._luck[goal].random() < knows.chance(day, question.setting, rung, guess)
        if right and question.setting not in knows.settings:
            knows = replace(knows, settings=knows.settings | {question.setting})
        worth = (STUDY_WORTH if LIFT[rung] else 1) if right else knows.assumptions.miss_worth
        self.knows[goal] = knows.practised(day, minutes * worth)
        return right

    def study(self, goal: str, day: float, minutes: float, *, teaches: bool) -> None:
        if teaches:
            self.knows[goal] = self.knows[goal].practised(day, minutes * STUDY_WORTH)
