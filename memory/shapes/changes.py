"""Correcting and forgetting."""

from datetime import datetime
from typing import Annotated

from pydantic import Field, StrictBool, StrictInt, StringConstraints

from learnmem.shapes import Id, Input, Key, Label, Shape, Text, Time
from memory.shapes.records import MAX_BATCH
from memory.shapes.replies import Freshness
from memory.vocabulary import Assistance, Audience, Kind, Outcome


class Changes(Input):
    text: Text | None = None
    goals: list[Id] | None = Field(None, max_length=50)
    outcome: Outcome | None = None
    assistance: Assistance | None = None
    setting: Label | None = None
    occurred_at: Time | None = None
    audience: Audience | None = None


class Correction(Input):
    key: Key
    record: Id
    expected_version: StrictInt
    reason: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
    changes: Changes | None = None
    reject: StrictBool = False
    """In place of `changes`, for an inference or a summary."""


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
    """Null when the Project itself was erased."""
    forgotten: int
    """How many records went, derived ones included."""
    created_at: datetime
    verified_at: datetime | None
    """When a worker had checked the tables and cleared the database's own files."""


class Forgotten(ErasureReceipt):
    freshness: Freshness
