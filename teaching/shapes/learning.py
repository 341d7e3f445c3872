"""Doing an activity."""

from enum import StrEnum
from typing import Literal

from learnmem.shapes import Id, Input, Key, Label, Shape, Text
from memory.vocabulary import Assistance, Outcome, Signal, Status


class NewSession(Input):
    activity: Id | None = None


class OnStep(Input):
    key: Key
    step: Id
    item: Label | None = None
    """From `next`. If the step has since moved on to another item, the move is refused."""


class Answer(OnStep):
    text: Text


class Signalled(OnStep):
    signal: Literal[Signal.DONT_KNOW, Signal.ASK_ADULT, Signal.LATER]
    text: Text | None = None
    """With `later`: a draft, which `next` gives back."""


class Answered(Shape):
    record: str
    status: Status
    outcome: Outcome | None
    assistance: Assistance | None
    feedback: str


class Helped(Shape):
    record: str
    status: Status
    rung: int | None
    text: str


class Purpose(StrEnum):
    WORK = "work"
    CHECK = "check"
    DONE = "done"


class Turn(Shape):
    """Something that has happened on a question: an answer with its feedback, or help."""

    question: str | None = None
    """Given with a solution, since the step then moves on."""
    answer: str | None = None
    outcome: Outcome | None = None
    rung: int | None = None
    text: str


class MilestoneProgress(Shape):
    title: str
    introduction: str
    steps_done: list[bool]
    is_current: bool

    @property
    def done(self) -> int:
        return sum(self.steps_done)


class Progress(Shape):
    activity: str
    title: str
    question: str
    milestones: list[MilestoneProgress]
    started: bool
    finished: bool
    resume_step: str | None
    """Where the learner left off."""
    asked_for_help: list[str]
    """The questions, still unsolved, on which they asked for a grown-up."""


class Next(Shape):
    purpose: Purpose
    step: str | None = None
    item: str | None = None
    prompt: str | None = None
    draft: str = ""
    title: str = ""
    goals: list[str] = []
    answer_type: str | None = None
    """`number`, `ratio`, `expression`, `choice`, `order` or `text`. Null for an explanation."""
    choices: list[str] = []
    """Answer with the choice itself or, for an order, with all of them, one to a line."""
    unit: str | None = None
    turns: list[Turn] = []
    has_new_hint: bool = False
    can_reveal: bool = False
    just_now: Turn | None = None
    """How the question before this one ended."""
    just_finished: str | None = None
    """The milestone that this completed."""
    progress: Progress
