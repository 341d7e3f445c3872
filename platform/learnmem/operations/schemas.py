"""Failed jobs and use of the language model, as an admin sees them."""

from datetime import datetime

from learnmem.schemas import Shape


class FailedJob(Shape):
    id: str
    kind: str
    project: str | None
    error: str
    """The type of the failure. Its message is not kept, since that could quote a record."""
    attempts: int
    created_at: datetime
    next_try_at: datetime | None
    """Null once it has given up."""


class ProjectSpend(Shape):
    """Over the last 30 days."""

    project: str
    calls: int
    failed_calls: int
    tokens_in: int
    tokens_out: int
