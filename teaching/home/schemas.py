"""The overview on an adult's home page."""

from learnmem.projects.schemas import ClassInfo, ProjectInfo
from learnmem.schemas import Shape
from memory.service import (
    CallForHelp,
    DisputeInfo,
    Flag,
    GoalOverview,
    HeldCritique,
    RecentActivity,
)


class UpNext(Shape):
    activity: str
    title: str
    milestone: str
    is_started: bool


class ProjectOverview(Shape):
    project: ProjectInfo
    goals: list[GoalOverview] = []
    lately: RecentActivity | None = None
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
