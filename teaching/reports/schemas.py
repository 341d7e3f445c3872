"""What a portfolio is asked for with, and what it holds."""

from datetime import date
from typing import Annotated

from pydantic import StringConstraints

from learnmem.projects.schemas import NamedStandard, ProjectInfo
from learnmem.schemas import Shape
from memory.service import Period, RecordInfo, State

Ids = Annotated[str, StringConstraints(max_length=5000)]


class PortfolioQuery(Period):
    projects: Ids
    """The ids of one child's Projects, with commas between."""
    inferences: bool = False
    chats: bool = False
    adults_only: bool = False
    """Include the records that are hidden from the learner."""


class Dated(Shape):
    project: str
    day: date
    """In the Project's time zone."""
    record: RecordInfo


class SubjectTime(Shape):
    subject: str
    is_on_screen: bool
    """Activities here, under their Project's title: each session, from first move to last."""
    days: int
    minutes: int


class Reading(Shape):
    title: str
    first_day: date
    last_day: date
    days: int


class Sample(Dated):
    responses: list[RecordInfo]
    """Its marks and critiques, and the learner's reflection."""


class TryCounts(Shape):
    alone: int = 0
    helped: int = 0
    missed: int = 0


class GoalReport(Shape):
    project: str
    project_title: str
    state: State
    """As it stood on the last day."""
    standards: list[NamedStandard]
    observed: TryCounts
    reported: TryCounts
    evidence: list[Dated]
    """The period's latest two successes, and its last attempt."""


class Portfolio(Shape):
    name: str
    projects: list[ProjectInfo]
    start: date
    end: date
    days: int
    """Each counts once, however many subjects it had."""
    minutes: int
    subjects: list[SubjectTime]
    log: list[Dated]
    private_entries: int
    """How many of the log's entries, with their time, are left out as being for adults only."""
    reading: list[Reading]
    samples: list[Sample]
    goals: list[GoalReport]
    """Those that were worked on in the period."""
    other_goals: list[str]
    inferences: list[Dated]
    chats: list[Dated]
