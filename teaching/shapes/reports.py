"""An adult's overview, the log as a report, and portfolios."""

from datetime import date
from typing import Annotated

from pydantic import StringConstraints

from learnmem.files.sheets import Format
from learnmem.projects.shapes import ClassInfo, NamedStandard, ProjectInfo
from learnmem.shapes import Id, Input, Paging, Shape
from memory.shapes import (
    CallForHelp,
    DisputeInfo,
    Flag,
    GoalGlance,
    HeldCritique,
    Lately,
    Period,
    RecordInfo,
    State,
)

Ids = Annotated[str, StringConstraints(max_length=5000)]


class UpNext(Shape):
    activity: str
    title: str
    milestone: str
    is_started: bool


class ProjectOverview(Shape):
    project: ProjectInfo
    goals: list[GoalGlance] = []
    lately: Lately | None = None
    """Null without `read`."""
    next: UpNext | None = None

    @property
    def due(self) -> int:
        return sum(goal.is_due for goal in self.goals)


class ClassOverview(Shape):
    school_class: ClassInfo
    seen_this_week: int
    to_mark: int


class Overview(Shape):
    """Archived classes are named, and add nothing to the rest."""

    projects: list[ProjectOverview]
    """Those that are in none of your classes."""
    classes: list[ClassOverview]
    archived: list[ClassInfo]
    to_mark: int
    disputes: list[DisputeInfo]
    flags: list[Flag]
    calls_for_help: list[CallForHelp]
    proposals: list[str]
    """The Projects with a proposal for you to decide."""
    locked_out: list[str]
    """The Projects whose learner's card has had many wrong tries, and may be locked."""
    critiques: list[HeldCritique]


class LogQuery(Period):
    """With neither `projects` nor `school_class`, it covers all that you may read."""

    projects: Ids = ""
    """Ids, with commas between."""
    school_class: Id | None = None


class LogPage(LogQuery, Paging):
    pass


class AsSheet(Input):
    format: Format = Format.CSV


class LogSheet(LogQuery, AsSheet):
    pass


class PortfolioQuery(Period):
    projects: Ids
    """One child's, with commas between."""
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
