"""What the memory service takes and returns. REST and OpenAPI are derived from these."""

from memory.shapes.changes import (
    Changes,
    Correction,
    ErasureReceipt,
    Forget,
    Forgotten,
    Selection,
    WouldErase,
)
from memory.shapes.judgments import Conflict, ReviewCandidate, ReviewQuery, State
from memory.shapes.records import Batch, Observation, RecordInfo, RecordQuery, Source, Trace
from memory.shapes.replies import Freshness, Receipt, Receipts, RecordPage, Review
from memory.shapes.retrieval import Context, ContextQuery, Excerpt, Unknown
from memory.shapes.sessions import ClosedSession, Closing, SessionInfo

__all__ = [
    "Batch",
    "Changes",
    "ClosedSession",
    "Closing",
    "Conflict",
    "Context",
    "ContextQuery",
    "Correction",
    "ErasureReceipt",
    "Excerpt",
    "Forget",
    "Forgotten",
    "Freshness",
    "Observation",
    "Receipt",
    "Receipts",
    "RecordInfo",
    "RecordPage",
    "RecordQuery",
    "Review",
    "ReviewCandidate",
    "ReviewQuery",
    "Selection",
    "SessionInfo",
    "Source",
    "State",
    "Trace",
    "Unknown",
    "WouldErase",
]
