"""What a session has planned and why, and proposals for more."""

from datetime import datetime
from enum import StrEnum

from pydantic import StrictBool

from learnmem.schemas import Input, Shape
from learnmem.vocabulary import Mode
from memory.service import ReviewCandidate


class Cited(Shape):
    goal: str
    reason: str = ""
    evidence: list[str] = []
    """The records that the reason rests on."""


class PlannedCheck(Cited):
    step: str
    setting: str | None
    minutes: int


class PlannedOpening(Cited):
    step: str
    mode: Mode
    rung: int | None = None
    """The help that is given before the learner tries, if any."""
    is_chosen: bool = False
    """An adult chose the `mode`."""


class PlannedExample(Cited):
    """The situation that the first step is asked in."""

    step: str
    setting: str | None


class Agenda(Shape):
    checks: list[PlannedCheck] = []
    opening: PlannedOpening | None = None
    example: PlannedExample | None = None

    @property
    def minutes(self) -> int:
        return sum(check.minutes for check in self.checks)


class TogetherCard(ReviewCandidate):
    """For a goal that is stuck, or that no question can check. Report how it went as an attempt."""

    title: str
    suggestion: str
    item: str | None = None
    """The fact that is due, or the weakest passage. Give it as the attempt's `item`."""
    item_name: str | None = None
    """The item's question, if it was asked here, or else the item."""


class ReviewLoad(Shape):
    checks: int
    minutes: int
    """As allowed for each kind of goal, not as timed."""


class ReviewPlan(Shape):
    queued: list[ReviewCandidate]
    """Due, with a question ready. Sessions take them in this order, within the cap."""
    together: list[TogetherCard]
    past_week: ReviewLoad
    in_all: ReviewLoad


class ProposalStatus(StrEnum):
    OPEN = "open"
    ACCEPTED = "accepted"
    DECLINED = "declined"


class ProposedCheck(Cited):
    minutes: int


class ProposalInfo(Shape):
    id: str
    status: ProposalStatus
    created_at: datetime
    decided_at: datetime | None
    reason: str
    minutes: int
    """The minutes that it adds to the next session."""
    checks: list[ProposedCheck]
    alternatives: list[str]


class Decision(Input):
    accept: StrictBool
