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
    """Erase a person, with their tokens, their reports, and the Projects whose learner they are."""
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
