"""REST routes for forgetting."""

from learnmem.web.rest import Call, route
from learnmem.web.rules import Who, needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import ErasureReceipt, Forget, Forgotten, Selection, WouldErase


@route("POST", "/projects/{project}/memory/forget/preview", needs(Grant.FORGET))
def preview_forgetting(request: Call, project: str, body: Selection) -> WouldErase:
    """See what forgetting would erase."""
    return service.preview_forgetting(request.auth, project, body)


@route("POST", "/projects/{project}/memory/forget", needs(Grant.FORGET))
def forget(request: Call, project: str, body: Forget) -> Forgotten:
    """Erase records or a session, with all that was derived from them."""
    return service.forget(request.auth, project, body)


@route("DELETE", "/projects/{project}", needs(Grant.FORGET, Grant.MANAGE))
def erase_project(request: Call, project: str) -> ErasureReceipt:
    """Erase a Project and everything in it."""
    return service.erase_project(request.auth, project)


@route("GET", "/erasures/{erasure}", Who.MEMBER)
def get_erasure(request: Call, erasure: str) -> ErasureReceipt:
    """Read the receipt for an erasure of yours, to see when it was verified."""
    return service.get_erasure(request.auth, erasure)
