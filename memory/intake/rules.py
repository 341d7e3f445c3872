"""Which goals of one learner's different Projects are the same goal."""

from collections.abc import Collection
from typing import Protocol

from learnmem.text.names import normalize_name


class Goal(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def standard_codes(self) -> Collection[str]: ...


def is_same_goal(one: Goal, other: Goal) -> bool:
    same_standards = one.standard_codes and set(one.standard_codes) == set(other.standard_codes)
    return normalize_name(one.title) == normalize_name(other.title) or bool(same_standards)
