"""The context package for an agent or a tutor."""

from datetime import datetime

from pydantic import Field

from learnmem.shapes import Id, Input, JsonObject, Label, Shape
from memory.shapes.judgments import ReviewCandidate, State
from memory.shapes.replies import Freshness
from memory.vocabulary import Assistance, Kind, Outcome, Provenance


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


class Unknown(Shape):
    goal: str
    not_seen: list[str]
    """Fields of the goal's state that have no evidence yet."""


class Context(Shape):
    background: list[Excerpt] = []
    goals: list[State] = []
    evidence: list[Excerpt] = []
    inferences: list[Excerpt] = []
    unknowns: list[Unknown] = []
    next: list[ReviewCandidate] = []
    work_state: JsonObject | None = None
    truncated: bool = False
    left_out: dict[str, int] = {}
    """How many entries of each part did not fit."""
    freshness: Freshness
