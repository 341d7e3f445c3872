"""The goals, the timetable and the questions, which are the same for every learner and arm."""

from dataclasses import dataclass
from itertools import cycle

from learnmem.vocabulary import Form, GoalKind

_TAUGHT = (GoalKind.FACT, GoalKind.CONCEPT, GoalKind.SKILL)
KINDS = {f"goal-{n}": kind for n, kind in zip(range(18), cycle(_TAUGHT))}
"""In the order in which they are taught."""

SESSIONS_A_GOAL = 2
WEEKDAYS = (0, 2, 4)
SESSION_MINUTES = 20
INTRODUCTION_MINUTES = 3
RETRY_MINUTES = 0.5
HELP_MINUTES = {1: 0.5, 2: 0.5, 3: 0.5, 4: 1.0, 5: 2.0, 6: 1.0, 7: 1.0}
"""By rung. Every question has a hint on every rung."""

CHOICE_EVERY = 4
SETTINGS = ("kitchen", "garden", "shop", "journey", "workshop", "sport")
TAUGHT_SETTINGS = SETTINGS[:2]
UNMET_SETTING = "never asked"


@dataclass(frozen=True)
class Lesson:
    day: int
    goal: str
    introduces: bool


@dataclass(frozen=True)
class Question:
    item: str
    goal: str
    setting: str
    """Empty for a fact, which is the same everywhere."""
    form: Form


def timetable() -> list[Lesson]:
    lessons = []
    for number, goal in enumerate(goal for goal in KINDS for _ in range(SESSIONS_A_GOAL)):
        week, nth = divmod(number, len(WEEKDAYS))
        lessons.append(Lesson(7 * week + WEEKDAYS[nth], goal, number % SESSIONS_A_GOAL == 0))
    return lessons


def question(item: str, goal: str, setting: str, *, choice: bool = False) -> Question:
    kind = KINDS[goal]
    written = Form.EXPLANATION if kind is GoalKind.CONCEPT else Form.ANSWER
    setting = "" if kind is GoalKind.FACT else setting
    return Question(item, goal, setting, Form.CHOICE if choice else written)
