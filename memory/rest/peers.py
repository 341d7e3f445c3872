"""REST routes for showing work to a peer, and for their critique."""

from django.http import HttpResponse

from learnmem.shapes import Listing, Paging
from learnmem.web.files import served
from learnmem.web.rest.operations import Call, Reply, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory import service
from memory.shapes import (
    Critique,
    CritiqueRuling,
    HeldCritique,
    NewShowing,
    Screened,
    ShowingInfo,
    ShownWork,
)

TO_SHOW = needs(Grant.READ, Grant.MANAGE)
LEARN = needs(Grant.LEARN)


@operation(TO_SHOW, status=201)
def show_to_peer(request: Call, project: str, body: NewShowing) -> ShowingInfo:
    """Ask another learner to critique an artifact.

    It also takes `manage` on their Project. They see that artifact alone, and no name.
    """
    return service.show_to_peer(request.auth, project, body)


@operation(TO_SHOW)
def list_showings(request: Call, project: str, paging: Query[Paging]) -> Listing[ShowingInfo]:
    """List who has been asked to critique this Project's work."""
    return listing(request, service.list_showings(request.auth, project), paging)


@operation(TO_SHOW, status=204)
def end_showing(request: Call, project: str, showing: str) -> None:
    """Withdraw the request."""
    service.end_showing(request.auth, project, showing)


@operation(LEARN)
def shown_to(request: Call, project: str, paging: Query[Paging]) -> Listing[ShownWork]:
    """Other learners' work that waits for this learner's critique."""
    return listing(request, service.shown_to(request.auth, project), paging)


@operation(LEARN, file="*/*")
def shown_file(request: Call, project: str, shown: str, peer_file: str) -> HttpResponse:
    """Download one of its files."""
    return served(request, service.shown_file(request.auth, project, shown, peer_file))


@operation(LEARN, status=(200, 204))
def critique(request: Call, project: str, shown: str, body: Critique) -> Reply[Screened | None]:
    """Give the critique. It moves no level.

    The reply has a body only if the words raised a concern.
    """
    screened = service.critique(request.auth, project, shown, body)
    return Reply(200, screened) if screened.concern else Reply(204, None)


@operation(TO_SHOW)
def held_critiques(request: Call, project: str, paging: Query[Paging]) -> Listing[HeldCritique]:
    """List the peers' critiques that wait for an adult to pass them on."""
    return listing(request, service.project_critiques(request.auth, project), paging)


@operation(TO_SHOW, status=204)
def rule_on_critique(request: Call, project: str, critique: str, body: CritiqueRuling) -> None:
    """Pass a critique on to the maker, or keep it back."""
    service.rule_on_critique(request.auth, project, critique, body)
