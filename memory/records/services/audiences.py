"""Authorizes a read of memory, and decides whether it gets the adults' or the learner's view."""

import threading
import time

from learnmem.admission import make_room
from learnmem.jobs.services.queue import backlog, wake_due_jobs
from learnmem.projects.services.access import Access, open_project
from learnmem.vocabulary import Audience
from learnmem.workspaces.principal import Grant, Principal
from memory.records.services.lookup import audience_of

POLL_SECONDS, NUDGE_SECONDS = 0.05, 0.25
ADULT_PURPOSES = ("", "plan", "planning", "report")
_waiters = threading.Semaphore(12)
"""Each waiting reader holds a thread. Any beyond these is answered without waiting."""


def audience_for(purpose: str | None, audience: Audience) -> Audience:
    """Returns the learner's view for any purpose that is not known to be an adult's."""
    return audience if (purpose or "").casefold() in ADULT_PURPOSES else Audience.EVERYONE


def open_to_read(
    actor: Principal, project_id: str, *, as_learner: bool = False, wait: float = 0
) -> tuple[Access, Audience]:
    """Authorizes, waits up to `wait` seconds for pending jobs, and returns the audience too."""
    grant = Grant.LEARN if as_learner else Grant.READ
    access = open_project(actor, project_id, grant)
    if wait and _waiters.acquire(blocking=False):
        try:
            _wait_for_jobs(project_id, wait)
        finally:
            _waiters.release()
        access = open_project(actor, project_id, grant)  # access may have ended meanwhile
    return access, Audience.EVERYONE if as_learner else audience_of(access)


def _wait_for_jobs(project_id: str, seconds: float) -> None:
    deadline, next_nudge = time.monotonic() + seconds, 0.0
    while backlog(project_id).pending and time.monotonic() < deadline:
        if time.monotonic() >= next_nudge:
            wake_due_jobs(project_id)
            next_nudge = time.monotonic() + NUDGE_SECONDS
        make_room()
        time.sleep(POLL_SECONDS)
