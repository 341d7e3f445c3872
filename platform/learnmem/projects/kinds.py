"""The few words of teaching that a Project and its goals are described in."""

from enum import StrEnum


class GoalKind(StrEnum):
    FACT = "fact"
    CONCEPT = "concept"
    SKILL = "skill"


class Mode(StrEnum):
    """A way of teaching. It picks the tutor's moves, and never how much help is allowed."""

    INQUIRY = "inquiry"
    SOCRATIC = "socratic"
    DIRECT = "direct"
    WORKED_EXAMPLE = "worked_example"
    PBL = "pbl"
    TEACH_BACK = "teach_back"
    MENTOR = "mentor"
    """For someone learning a codebase. In an activity, it asks as `socratic` does."""


class AgeBand(StrEnum):
    UNDER_8 = "5-7"
    FROM_8 = "8-10"
    FROM_11 = "11-13"
    FROM_14 = "14-17"
    ADULT = "18+"
