"""REST routes for people."""

from learnmem import inviting
from learnmem.shapes import Listing, Paging
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who
from learnmem.workspaces import people
from learnmem.workspaces.shapes import (
    InvitationInfo,
    IssuedLink,
    Me,
    NewInvitation,
    NewPerson,
    PersonInfo,
)


@operation(Who.MEMBER)
def me(request: Call) -> Me:
    """Who issued this token, and in which workspace."""
    return people.me(request.auth)


@operation(Who.ADULT)
def list_people(request: Call, paging: Query[Paging]) -> Listing[PersonInfo]:
    """List the workspace's people."""
    return listing(request, people.list_people(request.auth), paging)


@operation(Who.ADMIN, status=201)
def add_person(request: Call, body: NewPerson) -> PersonInfo:
    """Add a person."""
    return people.add_person(request.auth, body)


@operation(Who.ADULT)
def get_person(request: Call, person: str) -> PersonInfo:
    """Read a person."""
    return people.get_person(request.auth, person)


@operation(Who.ADMIN, status=201)
def reset_link(request: Call, person: str) -> IssuedLink:
    """Make a link with which a person chooses a new password."""
    return inviting.reset_link(request.auth, person)


@operation(Who.ADMIN)
def list_invitations(request: Call, paging: Query[Paging]) -> Listing[InvitationInfo]:
    """List the invitations that have not been used."""
    return listing(request, inviting.list_invitations(request.auth), paging)


@operation(Who.ADMIN, status=201)
def invite(request: Call, body: NewInvitation) -> IssuedLink:
    """Make a link by which one adult joins."""
    return inviting.invite(request.auth, body)


@operation(Who.ADMIN, status=204)
def withdraw_invitation(request: Call, invitation: str) -> None:
    """Withdraw an invitation."""
    inviting.withdraw_invitation(request.auth, invitation)
