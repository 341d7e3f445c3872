"""Many Projects at a glance, and one Project over time."""

from datetime import datetime

from learnmem.shapes import JsonObject, Shape
from memory.shapes.judgments import State
from memory.shapes.records import StepRecord
from memory.vocabulary import Assistance, Level, Outcome, Result, Signal


class GoalGlance(Shape):
    goal: str
    title: str
    level: Level
    reported_level: Level | None
    """Given when a report is newer than anything observed."""
    is_stuck: bool
    """`not_yet`, and wrong twice in a row, or three times if they have met only one item."""
    leans_on_help: bool
    """Their latest successes, two at least, took help that is not fading."""
    is_due: bool


class Mistake(Shape):
    project: str
    goal: str
    name: str
    record: str


class OpenWork(Shape):
    project: str
    record: str
    goals: list[str]
    piece: str
    """The same for each member's copy of a team's product."""


class CallForHelp(Shape):
    project: str
    record: str
    question: str


class Week(Shape):
    sessions: int = 0
    answers: int = 0
    log_entries: int = 0
    log_minutes: int = 0


class Lately(Shape):
    week: Week
    summary: str | None
    """The id of the latest session's summary."""
    summary_text: str | None
    summary_at: datetime | None
    places: dict[str, JsonObject | None]
    """By activity, the work state of its latest session. The most recent comes last."""


class TryInfo(Shape):
    """One marked attempt at one goal, as the rules read it."""

    record: str
    goal: str
    at: datetime
    result: Result
    outcome: Outcome
    assistance: Assistance
    is_observed: bool


class Span(Shape):
    """What a Project holds of a period."""

    records: list[StepRecord]
    tries: list[TryInfo]
    states: list[State]
    """As they stood at the end of it."""


class Flag(Shape):
    id: str
    project: str
    name: str
    """The learner's, or else the Project's."""
    signal: Signal
    session: str | None
    message: str | None
    """The record of what the learner last wrote. Null where the words are private."""
    messages: list[str]
    """All that raised it, since an adult last saw one."""
    is_urgent: bool
    """Their life may be at risk."""
    raised_at: datetime


class Chat(Shape):
    session: str
    activity: str | None
    messages: int
    """The learner's."""
    last_at: datetime
