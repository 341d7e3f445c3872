"""REST routes for the learner's view of their own record. Nothing for adults only is in it."""

from django.http import HttpResponse

from learnmem.shapes import Listing, Paging
from learnmem.web.files import served
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.rest.memory import with_next
from memory.shapes import RecordPage, RecordQuery, State, Trace, TryInfo

LEARN = needs(Grant.LEARN)


@operation(LEARN)
def own_states(request: Call, project: str, paging: Query[Paging]) -> Listing[State]:
    """The state of every goal, as the learner sees it."""
    return listing(request, service.goal_states(request.auth, project, as_learner=True), paging)


@operation(LEARN)
def own_attempts(request: Call, project: str, goal: str, paging: Query[Paging]) -> Listing[TryInfo]:
    """A goal's marked attempts, as the learner sees them."""
    return listing(
        request, service.goal_tries(request.auth, project, goal, as_learner=True), paging
    )


@operation(LEARN)
def own_records(request: Call, project: str, query: Query[RecordQuery]) -> RecordPage:
    """The records that the learner may see."""
    return with_next(request, service.list_records(request.auth, project, query, as_learner=True))


@operation(LEARN)
def own_record(request: Call, project: str, record: str) -> Trace:
    """One of them, with what it rests on."""
    return service.trace_record(request.auth, project, record, as_learner=True)


@operation(LEARN, file="*/*")
def own_file(request: Call, project: str, record: str, file: str) -> HttpResponse:
    """Download one of its files."""
    return served(
        request, service.record_file(request.auth, project, record, file, as_learner=True)
    )
