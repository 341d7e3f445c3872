"""The memory service. Each function that acts for someone takes them first, and authorizes."""

from memory.correction import correct
from memory.erasure.forgetting import forget, preview_forgetting
from memory.erasure.projects import erase_project
from memory.erasure.receipts import get_erasure
from memory.intake.desk import Desk, desk
from memory.intake.observing import observe, observe_batch
from memory.intake.sessions import (
    close_idle_sessions,
    close_session,
    get_session,
    list_sessions,
    open_session,
)
from memory.retrieval.context import context
from memory.retrieval.goals import goal_state, goal_states, review
from memory.retrieval.records import activity_records, get_record, list_records, trace_record

__all__ = [
    "Desk",
    "activity_records",
    "close_idle_sessions",
    "close_session",
    "context",
    "correct",
    "desk",
    "erase_project",
    "forget",
    "get_erasure",
    "get_record",
    "get_session",
    "goal_state",
    "goal_states",
    "list_records",
    "list_sessions",
    "observe",
    "observe_batch",
    "open_session",
    "preview_forgetting",
    "review",
    "trace_record",
]
