"""REST operations for invitations and password links."""

from learnmem.accounts.schemas import InvitationInfo, IssuedLink, NewInvitation
from learnmem.accounts.services import invitations
from learnmem.schemas import Listing, Paging
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who


@operation(Who.ADMIN, status=201)
def reset_link(request: ApiRequest, person: str) -> IssuedLink:
    """Make a link with which a person chooses a new password."""
    return invitations.reset_link(request.auth, person)


@operation(Who.ADMIN)
def list_invitations(request: ApiRequest, paging: Query[Paging]) -> Listing[InvitationInfo]:
    """List the invitations that have not been used."""
    return listing(request, invitations.list_invitations(request.auth), paging)


@operation(Who.ADMIN, status=201)
def invite(request: ApiRequest, body: NewInvitation) -> IssuedLink:
    """Make a link by which one adult joins."""
    return invitations.invite(request.auth, body)


@operation(Who.ADMIN, status=204)
def withdraw_invitation(request: ApiRequest, invitation: str) -> None:
    """Withdraw an invitation."""
    invitations.withdraw_invitation(request.auth, invitation)
