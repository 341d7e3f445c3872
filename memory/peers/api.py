"""REST operations for showing work to a peer, and for their critique."""

from django.http import HttpResponse

from learnmem.schemas import Listing, Paging, Screened
from learnmem.web.files import file_response
from learnmem.web.rest.operations import ApiRequest, Reply, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import needs
from learnmem.workspaces.principal import Grant
from memory.peers import services
from memory.peers.schemas import (
    Critique,
    CritiqueRuling,
    HeldCritique,
    NewShowing,
    ShowingInfo,
    ShownWork,
)

TO_SHOW = needs(Grant.READ, Grant.MANAGE)
LEARN = needs(Grant.LEARN)


@operation(TO_SHOW, status=201)
def show_to_peer(request: ApiRequest, project: str, body: NewShowing) -> ShowingInfo:
    """Ask another learner to critique an artifact.

    It also takes `manage` on their Project. They see that artifact alone, and no name.
    """
    return services.show_to_peer(request.auth, project, body)


@operation(TO_SHOW)
def list_showings(request: ApiRequest, project: str, paging: Query[Paging]) -> Listing[ShowingInfo]:
    """List who has been asked to critique this Project's work."""
    return listing(request, services.list_showings(request.auth, project), paging)


@operation(TO_SHOW, status=204)
def end_showing(request: ApiRequest, project: str, showing: str) -> None:
    """Withdraw the request."""
    services.end_showing(request.auth, project, showing)


@operation(LEARN)
def shown_to(request: ApiRequest, project: str, paging: Query[Paging]) -> Listing[ShownWork]:
    """Other learners' work that waits for this learner's critique."""
    return listing(request, services.shown_to(request.auth, project), paging)


@operation(LEARN, file="*/*")
def shown_file(request: ApiRequest, project: str, shown: str, peer_file: str) -> HttpResponse:
    """Download one of its files."""
    return file_response(request, services.shown_file(request.auth, project, shown, peer_file))


@operation(LEARN, status=(200, 204))
def critique(
    request: ApiRequest, project: str, shown: str, body: Critique
) -> Reply[Screened | None]:
    """Give the critique. It moves no level.

    The reply has a body only if the words raised a concern.
    """
    screened = services.critique(request.auth, project, shown, body)
    return Reply(200, screened) if screened.concern else Reply(204, None)


@operation(TO_SHOW)
def held_critiques(
    request: ApiRequest, project: str, paging: Query[Paging]
) -> Listing[HeldCritique]:
    """List the peers' critiques that wait for an adult to pass them on."""
    return listing(request, services.project_critiques(request.auth, project), paging)


@operation(TO_SHOW, status=204)
def rule_on_critique(
    request: ApiRequest, project: str, critique: str, body: CritiqueRuling
) -> None:
    """Pass a critique on to the maker, or keep it back."""
    services.rule_on_critique(request.auth, project, critique, body)
