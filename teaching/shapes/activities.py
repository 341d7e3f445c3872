"""Activities and templates."""

from pydantic import Field

from learnmem.projects.shapes import NewGoal
from learnmem.shapes import Id, Input, Label, Name, Shape, Text
from memory.vocabulary import Outcome
from teaching.shapes.plans import MOST_STEPS, AnswerKey, Hint, Milestone, Plan, Step


class Template(Plan):
    """A plan whose steps, and whose goals' prerequisites, name goals by their key in `goals`."""

    version: int
    summary: Text
    ages: Label
    goals: dict[Id, NewGoal]


class TemplateInfo(Shape):
    id: str
    title: str
    question: str
    summary: str
    ages: str
    goals: list[NewGoal]
    milestones: list[str]


class Assignment(Input):
    template: Id


class NewActivity(Input):
    """Either a `template`, or a `title` with `steps` or `milestones`."""

    template: Id | None = None
    title: Name | None = None
    question: Label = ""
    steps: list[Step] = Field([], max_length=MOST_STEPS)
    milestones: list[Milestone] = Field([], max_length=50)


class StepInfo(Shape):
    id: str
    title: str
    milestone: str
    prompt: str
    goals: list[str]
    setting: str | None
    choices: list[str]
    """To choose from, or to put in order."""
    answer: AnswerKey | None
    """Null without `author`."""
    hints: list[Hint]
    """Empty without `author`."""


class ActivityInfo(Shape):
    id: str
    title: str
    question: str
    template: str | None
    steps: list[StepInfo]


class TrialAnswer(Input):
    step: Id
    text: Text


class Previewed(Shape):
    outcome: Outcome
    feedback: str
