"""Correcting, disputing and forgetting."""

from datetime import datetime
from typing import Annotated

from pydantic import Field, StrictBool, StrictInt, StringConstraints

from learnmem.shapes import Day, Id, Input, Key, Label, Name, Shape, Text, Time
from memory.shapes.records import MAX_BATCH, LogDetails, RecordInfo
from memory.shapes.replies import Freshness
from memory.vocabulary import Assistance, Audience, Kind, Outcome

Remark = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


class Changes(Input):
    text: Text | None = None
    goals: list[Id] | None = Field(None, max_length=50)
    outcome: Outcome | None = None
    assistance: Assistance | None = None
    setting: Label | None = None
    occurred_at: Time | None = None
    day: Day | None = None
    """In place of `occurred_at`, where the time of day is not known."""
    audience: Audience | None = None
    log: LogDetails | None = None
    """It replaces all of the old details."""


class Correction(Input):
    key: Key
    record: Id
    expected_version: StrictInt
    reason: Remark
    changes: Changes | None = None
    reject: StrictBool = False
    """In place of `changes`, for an inference or a summary."""


class NewDispute(Input):
    key: Key
    text: Remark
    record: Id | None = None
    goal: Id | None = None
    """In place of `record`, to dispute this goal's level."""


class DisputeReply(Input):
    key: Key
    text: Remark


class DisputeInfo(Shape):
    project: str
    dispute: RecordInfo
    about: RecordInfo | None
    """Null when it is about the level of the dispute's goal."""


class Reach(Input):
    is_global: StrictBool


class Selection(Input):
    records: list[Id] = Field([], max_length=MAX_BATCH)
    session: Id | None = None


class Forget(Selection):
    key: Key


class WouldErase(Shape):
    records: list[str]
    """The selection, its corrections, and all that was derived from it."""
    kinds: dict[Kind, int]


class ErasureReceipt(Shape):
    id: str
    project: str | None
    """Null when whole Projects were erased."""
    forgotten: int
    """How many records went, derived ones included."""
    created_at: datetime
    verified_at: datetime | None
    """When a worker had checked the tables and cleared the database's own files."""
    backups_expire_at: datetime | None
    """When the last backup that may hold it expires. Null if there is none."""


class Forgotten(ErasureReceipt):
    freshness: Freshness


class Extent(Shape):
    """What erasing a Project, a person or a workspace would take."""

    people: int
    projects: list[str]
    records: int


class PersonErasure(Input):
    keep_reports: bool = False
    """Leave their notes and marks in other learners' Projects, without their name."""


class WorkspaceErasure(Input):
    name: Name
    """The workspace's name, to confirm."""


class RetentionPeriod(Input):
    days: StrictInt | None = Field(ge=1, le=36_500)
    """Null keeps records until someone deletes them."""


class RetentionInfo(Shape):
    days: int | None
    records_past_it: int
    """Those derived from them included. They go within the hour."""
