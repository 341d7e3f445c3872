"""REST routes that read across Projects, checking `read` on each."""

from learnmem.shapes import Listing, Paging
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing, windowed
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import (
    FoundAnywhere,
    InferenceQuery,
    LinkedState,
    Reach,
    RecordInfo,
    Sourced,
    WideSearchQuery,
)


@operation(Who.MEMBER)
def list_inferences(request: Call, query: Query[InferenceQuery]) -> Listing[Sourced]:
    """List what has been concluded, in every Project that you may read."""
    return windowed(request, service.list_inferences(request.auth, query), query)


@operation(Who.MEMBER)
def search_workspace(request: Call, query: Query[WideSearchQuery]) -> FoundAnywhere:
    """Find records in every Project that you may read, each with its source."""
    return service.search_workspace(request.auth, query)


@operation(Who.MEMBER)
def global_records(request: Call, paging: Query[Paging]) -> Listing[Sourced]:
    """List the workspace-wide preferences and teaching experience that you may read."""
    return listing(request, service.global_records(request.auth), paging)


@operation(needs(Grant.READ, Grant.MANAGE))
def set_reach(request: Call, project: str, record: str, body: Reach) -> RecordInfo:
    """Make a preference or a teaching experience workspace-wide, or local again."""
    return service.set_reach(request.auth, project, record, body)


@operation(needs(Grant.READ))
def linked_states(request: Call, project: str, paging: Query[Paging]) -> Listing[LinkedState]:
    """What linked Projects have seen of this one's goals. It sets no level here."""
    return listing(request, service.linked_states(request.auth, project), paging)
