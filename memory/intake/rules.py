"""Which goals of one learner's different Projects are the same goal."""

from learnmem.projects.schemas import GoalInfo
from learnmem.text.names import normalize_name


def is_same_goal(one: GoalInfo, other: GoalInfo) -> bool:
    same_standards = one.standard_codes and set(one.standard_codes) == set(other.standard_codes)
    return normalize_name(one.title) == normalize_name(other.title) or bool(same_standards)
