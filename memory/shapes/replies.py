"""Receipts, and the replies that say how fresh they are."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from learnmem.shapes import Listing, Shape
from memory.shapes.judgments import ReviewCandidate, State
from memory.shapes.records import RecordInfo
from memory.vocabulary import Provenance, Status


class Freshness(Shape):
    latest_seq: int
    indexed_seq: int
    consolidated_seq: int
    pending: int
    """This Project's jobs that are due, running or about to be tried again."""
    failed: int
    """Those whose last try failed."""
    updated_at: datetime


class Searched(Shape):
    by: list[Literal["words", "meaning"]]
    notice: str | None
    """Why some or all records could be found by words alone, if so."""


class Receipt(Shape):
    id: str
    seq: int
    version: int
    provenance: Provenance | None
    status: Status
    states: list[State]
    """Of the goals touched. Empty without `read`."""
    notice: str | None
    """Why it did not count as observed or unaided, or will not be kept, if so."""
    freshness: Freshness
    is_new: bool = Field(exclude=True)


class Receipts(Shape):
    receipts: list[Receipt]


class RecordPage(Listing[RecordInfo]):
    freshness: Freshness
    has_more: bool = Field(exclude=True)


class Review(Listing[ReviewCandidate]):
    freshness: Freshness
