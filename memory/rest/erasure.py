"""REST routes for forgetting."""

from ninja import Query

from learnmem.web.rest import Call, route
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import (
    ErasureReceipt,
    Extent,
    Forget,
    Forgotten,
    GoalExtent,
    PersonErasure,
    RetentionInfo,
    RetentionPeriod,
    Selection,
    WorkspaceErasure,
    WouldErase,
)


@route("POST", "/projects/{project}/memory/forget/preview", needs(Grant.FORGET))
def preview_forgetting(request: Call, project: str, body: Selection) -> WouldErase:
    """See what forgetting would erase."""
    return service.preview_forgetting(request.auth, project, body)


@route("POST", "/projects/{project}/memory/forget", needs(Grant.FORGET))
def forget(request: Call, project: str, body: Forget) -> Forgotten:
    """Erase records or a session, with all that was derived from them."""
    return service.forget(request.auth, project, body)


@route("GET", "/projects/{project}/extent", needs(Grant.FORGET, Grant.MANAGE))
def preview_project(request: Call, project: str) -> Extent:
    """See what erasing a Project would take."""
    return service.preview_project(request.auth, project)


@route("DELETE", "/projects/{project}", needs(Grant.FORGET, Grant.MANAGE))
def erase_project(request: Call, project: str) -> ErasureReceipt:
    """Erase a Project and everything in it."""
    return service.erase_project(request.auth, project)


@route("GET", "/projects/{project}/goals/{goal}/extent", needs(Grant.AUTHOR, Grant.FORGET))
def preview_goal(request: Call, project: str, goal: str) -> GoalExtent:
    """See what erasing a goal would take."""
    return service.preview_goal(request.auth, project, goal)


@route("DELETE", "/projects/{project}/goals/{goal}", needs(Grant.AUTHOR, Grant.FORGET))
def erase_goal(request: Call, project: str, goal: str) -> ErasureReceipt:
    """Erase a goal, with its titles, summaries and guesses. The work on it stays."""
    return service.erase_goal(request.auth, project, goal)


@route(
    "DELETE", "/projects/{project}/goals/{goal}/earlier-titles", needs(Grant.AUTHOR, Grant.FORGET)
)
def erase_earlier_titles(request: Call, project: str, goal: str) -> ErasureReceipt:
    """Erase the titles that a goal had before its present one."""
    return service.erase_earlier_titles(request.auth, project, goal)


@route("GET", "/learners/{learner}/extent", Who.ADULT)
def preview_learner(request: Call, learner: str) -> Extent:
    """See what forgetting a child would take."""
    return service.preview_learner(request.auth, learner)


@route("DELETE", "/learners/{learner}", Who.ADULT)
def erase_learner(request: Call, learner: str) -> ErasureReceipt:
    """Forget a child, with their Projects, their cards, and their words in others' Projects.

    It takes `forget` and `manage` on every Project of theirs.
    """
    return service.erase_learner(request.auth, learner)


@route("GET", "/erasures/{erasure}", Who.MEMBER)
def get_erasure(request: Call, erasure: str) -> ErasureReceipt:
    """Read the receipt for an erasure of yours, to see when it was verified."""
    return service.get_erasure(request.auth, erasure)


@route("GET", "/people/{person}/extent", Who.ADMIN)
def preview_person(request: Call, person: str, query: Query[PersonErasure]) -> Extent:
    """See what erasing a person would take."""
    return service.preview_person(request.auth, person, query)


@route("DELETE", "/people/{person}", Who.ADMIN)
def erase_person(request: Call, person: str, query: Query[PersonErasure]) -> ErasureReceipt:
    """Erase a person, with their tokens, their notes, and the Projects whose learner they are."""
    return service.erase_person(request.auth, person, query)


@route("GET", "/workspace/extent", Who.ADMIN)
def preview_workspace(request: Call) -> Extent:
    """See what erasing the workspace would take."""
    return service.preview_workspace(request.auth)


@route("POST", "/workspace/erase", Who.ADMIN)
def erase_workspace(request: Call, body: WorkspaceErasure) -> ErasureReceipt:
    """Erase the workspace, with all its people and Projects."""
    return service.erase_workspace(request.auth, body)


@route("GET", "/workspace/retention", Who.ADMIN)
def get_retention(request: Call) -> RetentionInfo:
    """Read how long records are kept."""
    return service.get_retention(request.auth)


@route("POST", "/workspace/retention/preview", Who.ADMIN)
def preview_retention(request: Call, body: RetentionPeriod) -> RetentionInfo:
    """See how many records a retention period would erase."""
    return service.get_retention(request.auth, body)


@route("POST", "/workspace/retention", Who.ADMIN)
def set_retention(request: Call, body: RetentionPeriod) -> RetentionInfo:
    """Set how long records are kept."""
    return service.set_retention(request.auth, body)
