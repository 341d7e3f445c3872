"""The context package, and what is read across Projects."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from learnmem.projects.kinds import GoalKind
from learnmem.shapes import Id, Input, JsonObject, Label, Paging, Shape
from memory.shapes.judgments import LinkedState, ReviewCandidate, State
from memory.shapes.records import RecordInfo, StepRecord
from memory.shapes.replies import Freshness
from memory.vocabulary import Assistance, Channel, Kind, Outcome, Provenance, Stage, Theme


class ContextQuery(Input):
    goal: Id | None = None
    q: str | None = Field(None, max_length=2000)
    """Records that hold these words come first."""
    mode: Label | None = None
    """Help that was given in this teaching mode comes first."""
    purpose: Label | None = None
    """`tutor`, `tutoring` and `learner` leave out all that is for adults only."""
    budget: int = Field(2000, ge=200, le=32_000)
    """In tokens."""
    wait: float = Field(0, ge=0, le=30)
    """Seconds to wait for pending jobs."""


class Excerpt(Shape):
    id: str | None
    """The record, or null for the Project's own background."""
    kind: Kind
    provenance: Provenance
    occurred_at: datetime
    text: str | None
    goals: list[str]
    outcome: Outcome | None
    assistance: Assistance | None
    stage: Stage | None
    project: str | None = None
    """Where it comes from, if not from this Project."""


class Unknown(Shape):
    goal: str
    not_seen: list[str]
    """Fields of the goal's state that have no evidence yet."""


class Context(Shape):
    background: list[Excerpt] = []
    goals: list[State] = []
    evidence: list[Excerpt] = []
    inferences: list[Excerpt] = []
    """Those that are still open."""
    summaries: list[Excerpt] = []
    """The profile, then sessions."""
    linked: list[LinkedState] = []
    workspace: list[Excerpt] = []
    """What was made workspace-wide in other Projects."""
    unknowns: list[Unknown] = []
    next: list[ReviewCandidate] = []
    work_state: JsonObject | None = None
    truncated: bool = False
    left_out: dict[str, int] = {}
    """How many entries of each part did not fit."""
    freshness: Freshness


class Briefing(Shape):
    """What a teaching policy reads. It holds nothing that is for adults only."""

    as_of: datetime
    kinds: dict[str, GoalKind]
    states: dict[str, State]
    due: list[ReviewCandidate]
    next_due_at: datetime | None
    misses: dict[str, int]
    """By goal, how many wrong answers have been observed."""
    settings: dict[str, list[str]]
    """By goal, those in which it has been tried."""
    misconceptions: list[RecordInfo]
    """Those that are still open."""
    examples_helped: list[RecordInfo]
    interests: list[RecordInfo]
    history: list[StepRecord]


class InferenceQuery(Paging):
    project: Id | None = None
    kind: Literal[Kind.INFERENCE, Kind.SUMMARY] | None = None
    """Inferences, by default."""
    theme: Theme | None = None
    stage: Stage | None = None
    channel: Channel | None = None
    disputed: bool = False
    rejected: bool = False
    """Those that were rejected, in place of those that stand."""


class Sourced(Shape):
    project: str
    project_title: str
    learner_name: str
    record: RecordInfo
