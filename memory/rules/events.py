"""A record as the rules see it, and the order in which they read records."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from memory.vocabulary import Assistance, Form, Kind, Outcome


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    kind: Kind
    at: datetime
    goals: tuple[str, ...]
    observed: bool = True
    outcome: Outcome = Outcome.UNGRADED
    assistance: Assistance = Assistance.UNKNOWN
    item: str = ""
    """Empty for an item of its own."""
    setting: str = ""
    session: str = ""
    form: Form = Form.ANSWER
    mistake: str = ""
    source: str = ""
    by_adult: bool = False
    """Whether a signed-in adult gave it."""
    lineage: str = ""
    """The id of its first version."""
    about: tuple[str, ...] = ()
    """The lineages that it cites."""
    contests: str = ""
    """The lineage of the observed record that this report would change."""
    set_apart: tuple[str, ...] = ()
    """Goals that it was gathered for, and whose meaning has since changed."""
    marks: tuple[str, ...] = ()
    """The evaluations that gave it its outcome."""

    @property
    def order(self) -> tuple[object, ...]:
        """Time, then content, so that arrival never matters. A tie takes the cautious reading."""
        return (
            self.at,
            self.kind is not Kind.HELP,
            self.outcome.rank,
            -self.assistance.rank,
            self.setting,
            self.form,
            self.item,
            self.goals,
            self.id,
        )


class Result(StrEnum):
    MISSED = "missed"
    HELPED = "helped"
    ALONE = "alone"


@dataclass(frozen=True, slots=True)
class Try:
    """One marked attempt at one goal, read in the light of what came before it."""

    event: Event
    goal: str
    assistance: Assistance
    first: bool
    """The first marked attempt on its item."""
    already_solved: bool

    @property
    def result(self) -> Result:
        if self.event.outcome is not Outcome.CORRECT or self.assistance is Assistance.ANSWER_SHOWN:
            return Result.MISSED
        return Result.ALONE if self.assistance is Assistance.NONE else Result.HELPED

    @property
    def tests_independence(self) -> bool:
        """Whether it shows, either way, what the learner can do alone on a new item."""
        help_not_known = self.result is Result.HELPED and self.assistance is Assistance.UNKNOWN
        return self.first and not help_not_known


class Dispute(StrEnum):
    MARKERS = "markers"
    CONTESTED = "contested"
    SAME_ITEM = "same_item"
    LEVELS = "levels"


@dataclass(frozen=True, slots=True)
class Disagreement:
    kind: Dispute
    records: tuple[str, ...]
