"""Activities and templates."""

from pydantic import Field, StrictInt

from learnmem.projects.shapes import GoalBasics
from learnmem.shapes import Id, Input, Label, Name, Shape, Text
from memory.vocabulary import Outcome
from teaching.shapes.plans import (
    MOST_STEPS,
    AnswerKey,
    Criterion,
    Expects,
    Hint,
    Material,
    Milestone,
    Plan,
    PlanKind,
    Step,
    StepRole,
)


class Template(Plan):
    """A plan whose steps, and whose goals' prerequisites, name goals by their key in `goals`."""

    version: StrictInt = Field(1, ge=1, le=1_000_000)
    summary: Text = ""
    ages: Label = ""
    goals: dict[Id, GoalBasics] = Field({}, max_length=100)


class TemplateInfo(Shape):
    id: str
    title: str
    kind: PlanKind
    version: int
    is_shipped: bool
    question: str
    summary: str
    ages: str
    goals: list[GoalBasics]
    milestones: list[str]

    @property
    def standard_codes(self) -> list[str]:
        return list(dict.fromkeys(code for goal in self.goals for code in goal.standard_codes))


class Assignment(Input):
    template: Id


class NewActivity(Input):
    """Either a `template`, or a `title` with `steps` or `milestones`."""

    template: Id | None = None
    title: Name | None = None
    kind: PlanKind = PlanKind.PROJECT
    question: Label = ""
    steps: list[Step] = Field([], max_length=MOST_STEPS)
    milestones: list[Milestone] = Field([], max_length=50)


class NewTeam(Input):
    template: Id
    projects: list[Id] = Field(min_length=1, max_length=12)


class TeamSplit(Input):
    template: Id
    size: StrictInt = Field(ge=2, le=12)
    """The most in one team."""


class TeamInfo(Shape):
    id: str
    template: str
    projects: list[str]


class Lesson(Shape):
    """A milestone or a lesson, without its steps."""

    title: str
    objectives: list[str]
    introduction: str
    materials: list[Material]


class MilestoneInfo(Lesson):
    adult_notes: str
    """Empty without `author`."""


class StepInfo(Shape):
    id: str
    title: str
    milestone: str
    milestone_number: int
    """Counting from 0."""
    prompt: str
    goals: list[str]
    setting: str | None
    choices: list[str]
    """To choose from, or to put in order."""
    answer: AnswerKey | None
    """Null without `author`."""
    hints: list[Hint]
    """Empty without `author`."""
    role: StepRole
    expects: Expects
    rubric: list[Criterion]


class ActivityInfo(Shape):
    id: str
    title: str
    question: str
    template: str | None
    kind: PlanKind
    version: int
    """The one that the learner works on."""
    content_version: str
    has_newer_version: bool
    """One was published after the learner had started."""
    team: str | None
    milestones: list[MilestoneInfo]
    steps: list[StepInfo]


class TrialAnswer(Input):
    step: Id
    text: Text


class Previewed(Shape):
    outcome: Outcome
    feedback: str
