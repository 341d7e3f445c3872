"""Sessions: one sitting each."""

from datetime import datetime

from learnmem.schemas import Input, JsonObject, Shape
from memory.records.schemas import Freshness


class SessionInfo(Shape):
    id: str
    activity: str | None
    opened_at: datetime
    closed_at: datetime | None
    work_state: JsonObject | None
    """Null without `read`."""


class Closing(Input):
    work_state: JsonObject | None = None
    """Whatever you need in order to go on next time. The context gives it back."""


class ClosedSession(SessionInfo):
    freshness: Freshness
