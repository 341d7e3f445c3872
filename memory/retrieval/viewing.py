"""Who is looking: an adult with `read`, or the learner at their own record."""

import time

from learnmem.jobs.queue import backlog, hurry
from learnmem.projects.access import Access, open_project
from learnmem.workspaces.principal import Grant, Principal
from memory.vocabulary import Audience

POLL_SECONDS, NUDGE_SECONDS = 0.05, 0.25
FOR_ADULTS = ("", "plan", "planning", "report")


def audience_for(purpose: str | None, audience: Audience) -> Audience:
    """A purpose that is not known to be an adult's is taken to face the learner."""
    return audience if (purpose or "").casefold() in FOR_ADULTS else Audience.EVERYONE


def open_to_read(
    actor: Principal, project_id: str, *, as_learner: bool = False, wait: float = 0
) -> tuple[Access, Audience]:
    grant, audience = (
        (Grant.LEARN, Audience.EVERYONE) if as_learner else (Grant.READ, Audience.ADULTS)
    )
    access = open_project(actor, project_id, grant)
    if wait:
        deadline, next_nudge = time.monotonic() + wait, 0.0
        while backlog(project_id).pending and time.monotonic() < deadline:
            if time.monotonic() >= next_nudge:
                hurry(project_id)
                next_nudge = time.monotonic() + NUDGE_SECONDS
            time.sleep(POLL_SECONDS)
        access = open_project(actor, project_id, grant)  # it may have gone in the meantime
    return access, audience
