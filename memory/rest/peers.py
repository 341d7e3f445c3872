"""REST routes for showing work to a peer, and for their critique."""

from django.http import HttpResponse
from ninja import Query

from learnmem.shapes import Listing, Paging
from learnmem.web.files import served
from learnmem.web.rest import Call, listing, route
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import Critique, NewShowing, ShowingInfo, ShownWork

TO_SHOW = needs(Grant.READ, Grant.MANAGE)
LEARN = needs(Grant.LEARN)


@route("POST", "/projects/{project}/showings", TO_SHOW, status=201)
def show_to_peer(request: Call, project: str, body: NewShowing) -> ShowingInfo:
    """Ask another learner to critique an artifact.

    It also takes `manage` on their Project. They see that artifact alone, and no name.
    """
    return service.show_to_peer(request.auth, project, body)


@route("GET", "/projects/{project}/showings", TO_SHOW)
def list_showings(request: Call, project: str, paging: Query[Paging]) -> Listing[ShowingInfo]:
    """List who has been asked to critique this Project's work."""
    return listing(request, service.list_showings(request.auth, project), paging)


@route("DELETE", "/projects/{project}/showings/{showing}", TO_SHOW, status=204)
def end_showing(request: Call, project: str, showing: str) -> None:
    """Withdraw the request."""
    service.end_showing(request.auth, project, showing)


@route("GET", "/projects/{project}/own/peer-work", LEARN)
def shown_to(request: Call, project: str, paging: Query[Paging]) -> Listing[ShownWork]:
    """Other learners' work that waits for this learner's critique."""
    return listing(request, service.shown_to(request.auth, project), paging)


@route("GET", "/projects/{project}/own/peer-work/{shown}/files/{peer_file}", LEARN, file="*/*")
def shown_file(request: Call, project: str, shown: str, peer_file: str) -> HttpResponse:
    """Download one of its files."""
    return served(request, service.shown_file(request.auth, project, shown, peer_file))


@route("POST", "/projects/{project}/own/peer-work/{shown}/critique", LEARN, status=204)
def critique(request: Call, project: str, shown: str, body: Critique) -> None:
    """Give the critique. It moves no level."""
    service.critique(request.auth, project, shown, body)
