"""REST operations for context, search, and what is shared between Projects."""

from django.http import HttpResponse

from learnmem.schemas import Listing, Paging
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory.judgments.schemas import LinkedState
from memory.records.schemas import RecordInfo
from memory.retrieval import markdown
from memory.retrieval.schemas.context import Context, ContextQuery, Reach
from memory.retrieval.schemas.search import (
    Found,
    FoundAnywhere,
    SearchQuery,
    Sourced,
    WideSearchQuery,
)
from memory.retrieval.services import across_projects, workspace_wide
from memory.retrieval.services import context as context_service
from memory.retrieval.services.search import search_project, search_projects

MARKDOWN = "text/markdown"


@operation(needs(Grant.READ), file=MARKDOWN, hot=True)
def context(
    request: ApiRequest, project: str, query: Query[ContextQuery]
) -> Context | HttpResponse:
    """What matters most now, within a budget of tokens."""
    package = context_service.context(request.auth, project, query)
    if query.format == "markdown":
        return HttpResponse(markdown.as_markdown(package), f"{MARKDOWN}; charset=utf-8")
    return package


@operation(needs(Grant.READ), hot=True)
def search(request: ApiRequest, project: str, query: Query[SearchQuery]) -> Found:
    """Find records by their words and meaning, best first."""
    return search_project(request.auth, project, query)


@operation(Who.MEMBER)
def search_workspace(request: ApiRequest, query: Query[WideSearchQuery]) -> FoundAnywhere:
    """Find records in every Project that you may read, each with its source."""
    return search_projects(request.auth, query)


@operation(Who.MEMBER)
def global_records(request: ApiRequest, paging: Query[Paging]) -> Listing[Sourced]:
    """List the workspace-wide preferences and teaching experience that you may read."""
    return listing(request, across_projects.global_records(request.auth), paging)


@operation(needs(Grant.READ, Grant.MANAGE))
def set_reach(request: ApiRequest, project: str, record: str, body: Reach) -> RecordInfo:
    """Make a preference or a teaching experience global, and say for whom. Or make it local."""
    return workspace_wide.set_reach(request.auth, project, record, body)


@operation(needs(Grant.READ))
def shared_records(request: ApiRequest, project: str, paging: Query[Paging]) -> Listing[Sourced]:
    """List the preferences and teaching experience that reach this Project from others."""
    return listing(request, across_projects.shared_records(request.auth, project), paging)


@operation(needs(Grant.READ))
def linked_states(request: ApiRequest, project: str, paging: Query[Paging]) -> Listing[LinkedState]:
    """What linked Projects have seen of this one's goals. It sets no level here."""
    return listing(request, across_projects.linked_states(request.auth, project), paging)
