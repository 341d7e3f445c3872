"""The kinds of goal. This module is free of Django, so that pure rules can import it."""

from enum import StrEnum


class GoalKind(StrEnum):
    FACT = "fact"
    CONCEPT = "concept"
    SKILL = "skill"
